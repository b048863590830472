/** Answers the 6502's visits to the operating system in a generated case. The port is then given the same answers. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { FLOAT_ENTRIES, type FloatEntry } from '../../firmware/float/entries.js';
import { LBUFF } from '../../firmware/float/host.js';
import type { ServiceRegisters, ServiceVisit } from '../recording/call.js';
import type { CaseStage } from '../replay/stage.js';
import type { RecordedRoutine } from '../routine/recorded-routine.js';

export type Answer = Pick<ServiceVisit, 'name' | 'changed' | 'exit'>;

/** The float package works in these two pages, and stores elsewhere only through `poke`. */
const FLOAT_PAGES = [0, LBUFF & 0xff00];

function runFloat({ name, run }: FloatEntry, stage: CaseStage, entry: ServiceRegisters): Answer | undefined {
  const { memory } = stage;
  const pages = FLOAT_PAGES.map((start) => memory.slice(start, start + 0x100));
  const changed = new Map<number, number>();
  const exit = { ...entry };
  const poke = (address: number, value: number): void => {
    if (stage.isRam(address % MEMORY_SIZE)) changed.set(address % MEMORY_SIZE, value);
  };
  let hasFailed = false;
  try {
    run({ memory, cpu: exit, poke });
  } catch {
    // Six bytes of noise need not be a float.
    hasFailed = true;
  }
  for (const [index, start] of FLOAT_PAGES.entries()) {
    for (let offset = 0; offset < 0x100; offset++) {
      if (memory[start + offset] !== pages[index][offset]) changed.set(start + offset, memory[start + offset]);
    }
    memory.set(pages[index], start);
  }
  return hasFailed ? undefined : { name, changed, exit };
}

/** CIO keeps the channel in X, so if the recorded visit left X alone, this one does too. */
function adapt({ name, entry, exit, changed }: ServiceVisit, { x }: ServiceRegisters): Answer {
  return { name, changed, exit: exit.x === entry.x ? { ...exit, x } : exit };
}

export class SystemAnswers {
  /** Gives the recorded answers even for the float package, whose scratch differs from one ROM to the next. */
  isReplaying = false;
  readonly #stage: CaseStage;
  readonly #names: Map<number, string>;
  readonly #lastVisits = new Map<string, ServiceVisit>();

  constructor({ samples, code }: RecordedRoutine, stage: CaseStage) {
    this.#names = new Map(code.services);
    this.#stage = stage;
    for (const { services } of samples) for (const visit of services) this.#lastVisits.set(visit.name, visit);
  }

  /** `nth` counts from 0. Nothing if no recorded call says what the system would do. Memory is left as it was. */
  answer(address: number, nth: number, entry: ServiceRegisters): Answer | undefined {
    const { services } = this.#stage.setting.call;
    // A device's routines are named from tables in the ROM, which the recording lacks.
    if (this.isReplaying && nth < services.length) this.#names.set(address, services[nth].name);
    const name = this.#names.get(address);
    const float = FLOAT_ENTRIES.get(address);
    const same = services[nth]?.name === name ? services[nth] : undefined;
    if (float && !(same && this.isReplaying)) return runFloat(float, this.#stage, entry);
    const visit = same ?? services.findLast((each) => each.name === name) ?? this.#lastVisits.get(name ?? '');
    return visit && adapt(visit, entry);
  }
}
