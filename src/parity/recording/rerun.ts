/**
 * Runs a recorded call again on a 6502 with no machine around it. What the hardware, interrupts and the operating
 * system gave the call comes from the recording. Its memory and registers may be changed before it is `run`.
 */

import { Cpu, MEMORY_SIZE, type Observer } from '../../cpu/cpu.js';
import { combineObservers } from '../../cpu/observers.js';
import { FLOAT_ENTRIES, type FloatEntry } from '../../firmware/float/entries.js';
import { HARDWARE_END, HARDWARE_START } from '../../machine/registers.js';
import { contains } from '../spans.js';
import { isHardware } from './address-space.js';
import type { ServiceVisit, WholeCall } from './call.js';
import { ENDED_ELSEWHERE, Frames } from './frames.js';
import { changesIn } from './memory-changes.js';
import { RecordedInputs } from './recorded-inputs.js';
import { serviceNameAt } from './service-names.js';
import { stackedWord, type Transfer, transferAt } from './transfer.js';

/** 'left' is a handler's jump to the operating system, and 'unrecorded' a visit that the recording does not have. */
export type RerunStop = 'returned' | 'left' | 'unrecorded' | 'jammed' | 'limit';

export interface RerunOptions {
  readonly observer?: Observer;
  /** Told of each visit, while `cpu.pc` is the system's entry and before its changes are made. */
  readonly onVisit?: (visit: ServiceVisit, cpu: Cpu) => void;
  readonly afterVisit?: () => void;
  /** Whether floating point is worked out afresh, as a call with other inputs needs. */
  readonly computesFloats?: boolean;
  readonly cycleLimit?: number;
}

const SPARE_CYCLES = 10_000_000;
const BRK = 0x00;

function floatVisit({ name, run }: FloatEntry, { memory, a, x, y, p }: Cpu): ServiceVisit {
  const [after, exit] = [memory.slice(), { a, x, y, p }];
  const poke = (address: number, value: number): void => {
    after[address] = value;
  };
  run({ memory: after, cpu: exit, poke });
  return { name, prepared: new Map(), entry: { a, x, y, p }, changed: changesIn(memory, after), exit };
}

export class Rerun {
  /** As the call began, until it is run. Its `cycles` are the routine's own. */
  readonly cpu: Cpu;
  readonly inputs: RecordedInputs;
  readonly #call: WholeCall;
  readonly #frames = new Frames<never>();
  #visits = 0;

  constructor(call: WholeCall) {
    const { entry, readOnly } = call.state;
    const memory = call.state.memory.copyTo(new Uint8Array(MEMORY_SIZE));
    this.#call = call;
    this.inputs = new RecordedInputs(call, memory);
    this.cpu = new Cpu(memory, {
      ramEnd: Math.min(HARDWARE_START, ...readOnly.map(({ address }) => address)),
      ioStart: HARDWARE_START,
      ioEnd: HARDWARE_END,
      read: (address) => this.inputs.readHardware(address),
      write(address: number, value: number): void {
        if (!isHardware(address) && !readOnly.some((span) => contains(span, address))) memory[address] = value;
      },
    });
    Object.assign(this.cpu, entry);
  }

  run(options: RerunOptions = {}): RerunStop {
    const { observer, cycleLimit = this.#call.cycles + SPARE_CYCLES } = options;
    const { cpu, inputs } = this;
    const { kind, entry, exit } = this.#call.state;
    const watching = combineObservers(inputs, observer);
    const returnsTo = kind === 'jsr' ? stackedWord(cpu.memory, cpu.s) + 1 : undefined;
    this.#frames.push({ address: cpu.pc, s: kind === 'usr' ? ENDED_ELSEWHERE : cpu.s, returnsTo });
    while (cpu.cycles < cycleLimit) {
      inputs.prepare();
      const { pc } = cpu;
      const transfer = transferAt(cpu);
      if (cpu.memory[pc] === BRK || cpu.step(watching) === 'unknown-opcode') return 'jammed';
      if (transfer) this.#follow(transfer, pc);
      while (this.#frames.open.length > 0 && this.#isInSystem) {
        const isLastJump = kind === 'interrupt' || (cpu.pc === exit.pc && !this.#nextVisit);
        if (isLastJump && transfer?.by === 'jmp' && cpu.s >= entry.s) return 'left';
        if (!this.#visit(options)) return 'unrecorded';
      }
      if (this.#frames.open.length === 0 || (kind === 'usr' && cpu.pc === exit.pc)) return 'returned';
    }
    return 'limit';
  }

  get #isInSystem(): boolean {
    return this.#call.state.system.some((span) => contains(span, this.cpu.pc));
  }

  get #nextVisit(): ServiceVisit | undefined {
    return this.#call.services.at(this.#visits);
  }

  /** The next, or for a call that has gone another way, the last of the same name. */
  get #recordedVisit(): ServiceVisit | undefined {
    const { memory, pc, x } = this.cpu;
    const name = serviceNameAt(memory, pc);
    // A device's routines are named from tables in the ROM, which the recording lacks.
    const fits = (each: ServiceVisit): boolean => each.name === name || (name[0] === '$' && each.name.includes(': '));
    const next = this.#nextVisit;
    const visit = next && fits(next) ? next : this.#call.services.findLast(fits);
    // CIO keeps the channel in X.
    return visit && visit.exit.x === visit.entry.x ? { ...visit, exit: { ...visit.exit, x } } : visit;
  }

  #follow(transfer: Transfer, from: number): void {
    const { by, after } = transfer;
    if (by === 'jsr') this.#frames.open.push({ address: after.pc, s: after.s, returnsTo: from + 3 });
    else this.#frames.endedBy(transfer);
  }

  #visit({ onVisit, afterVisit, computesFloats }: RerunOptions): boolean {
    const { cpu } = this;
    const float = computesFloats ? FLOAT_ENTRIES.get(cpu.pc) : undefined;
    const visit = float ? floatVisit(float, cpu) : this.#recordedVisit;
    if (!visit) return false;
    this.#visits++;
    onVisit?.(visit, cpu);
    for (const [address, value] of visit.changed) this.inputs.store(address, value);
    Object.assign(cpu, visit.exit, { pc: (stackedWord(cpu.memory, cpu.s) + 1) & 0xffff, s: (cpu.s + 2) & 0xff });
    this.#frames.unwindTo(cpu.s);
    afterVisit?.();
    return true;
  }
}

export function rerunCall(call: WholeCall, options?: RerunOptions): { stop: RerunStop; cpu: Cpu } {
  const rerun = new Rerun(call);
  return { stop: rerun.run(options), cpu: rerun.cpu };
}
