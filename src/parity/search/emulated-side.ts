/** Runs a routine's own code on the case that is on the stage, and gives the transcript that a port is held to. */

import type { Bus } from '../../cpu/bus.js';
import { MEMORY_SIZE } from '../../cpu/bus.js';
import { Cpu } from '../../cpu/cpu.js';
import { UNUSED } from '../../cpu/flags.js';
import { readWord } from '../../cpu/words.js';
import { FR0 } from '../../firmware/locations.js';
import { HARDWARE_END, HARDWARE_START } from '../../machine/registers.js';
import type { ServiceVisit, WholeCall } from '../recording/call.js';
import { READ_BY_6502, WRITTEN_BY_6502 } from '../replay/access-log.js';
import type { CallTranscript } from '../replay/expectation.js';
import { FIRST_FIELD, FLAG_BITS, stackAfterArguments } from '../replay/locations.js';
import { Referee } from '../replay/referee.js';
import type { RecordedRoutine } from '../routine/recorded-routine.js';
import { contains } from '../spans.js';
import type { CodeMap } from './code-map.js';
import type { Feedback } from './feedback.js';
import { RunWatcher } from './run-watcher.js';
import { SET_ASIDE, type SetAsideReason } from './set-aside.js';
import { SystemAnswers } from './system-answers.js';

/** A case may take this many times the cycles of the longest recorded call, and always as many as the least limit. */
const LIMIT_FACTOR = 16;
const LEAST_LIMIT = 250_000;
/** Once so many cases have used up the limit, it falls to twice what any that returned has taken. */
const PATIENT_CASES = 10;
const LEAST_LATER_LIMIT = 20_000;
const MOST_VISITS = 2000;
const VERTICAL_BLANK_EXITS = ['SYSVBV', 'XITVBV'];

let shared: { referee: Referee; cpu: Cpu } | undefined;

/** Every check takes its turn on one 6502, because the run loop is fastest while it is bound to one. */
export function sharedMachine(): { referee: Referee; cpu: Cpu } {
  if (shared) return shared;
  const referee = new Referee();
  const { stage, log } = referee;
  const bus: Bus = {
    get ramEnd(): number {
      return stage.setting.ramEnd;
    },
    ioStart: HARDWARE_START,
    ioEnd: HARDWARE_END,
    read: (address) => log.emulated.readHardware(address),
    write: (address, value) => {
      if (stage.isRam(address)) stage.memory[address] = value;
    },
  };
  shared = { referee, cpu: new Cpu(stage.memory, bus) };
  return shared;
}

export class EmulatedSide implements CallTranscript {
  readonly watcher: RunWatcher;
  readonly answers: SystemAnswers;
  readonly visits: ServiceVisit[] = [];
  readonly hardwareWrites: readonly number[] | undefined;
  /** The 6502 as the last case left it. */
  readonly exit: Cpu = sharedMachine().cpu;
  result = 0;
  readonly #referee = sharedMachine().referee;
  readonly #firstLimit: number;
  #longest = 0;
  #overruns = 0;
  readonly #exits: ReadonlySet<number>;

  constructor(routine: RecordedRoutine, map: CodeMap, feedback: Feedback) {
    const { code, samples, kind } = routine;
    this.watcher = new RunWatcher(code, map, feedback, this.#referee);
    this.answers = new SystemAnswers(routine, this.#referee.stage);
    this.hardwareWrites = kind === 'usr' ? undefined : this.watcher.hardwareWrites;
    this.#longest = Math.max(...samples.map(({ cycles }) => cycles));
    this.#firstLimit = Math.max(LEAST_LIMIT, LIMIT_FACTOR * this.#longest);
    const ways = [...code.services].filter(([, name]) => kind === 'interrupt' && VERTICAL_BLANK_EXITS.includes(name));
    this.#exits = new Set([...samples.map(({ state }) => state.exit.pc), ...ways.map(([address]) => address)]);
  }

  /** Gives the reason if the case is to be set aside. Leaves the stage as it was. */
  run(call: WholeCall): SetAsideReason | undefined {
    const { log, stage } = this.#referee;
    const returnLevel = stackAfterArguments(call) + (call.state.kind === 'interrupt' ? 3 : 2);
    log.clear();
    if (this.visits.length > 0) this.visits.length = 0;
    this.#enter(call);
    this.watcher.begin(returnLevel);
    const setAside = this.#runToEnd(call);
    if (!setAside) this.#longest = Math.max(this.#longest, this.exit.cycles);
    this.result = readWord(stage.memory, FR0);
    log.undo();
    const { fieldsRead, fieldsWritten } = this.watcher;
    for (let field = 0; field < FLAG_BITS.length; field++) {
      if (((fieldsRead >> field) & 1) !== 0) log.mark(FIRST_FIELD + field, READ_BY_6502);
      if (((fieldsWritten >> field) & 1) !== 0) log.mark(FIRST_FIELD + field, WRITTEN_BY_6502);
    }
    const isLost = call.state.kind === 'usr' && this.exit.pc !== call.state.exit.pc;
    return setAside ?? (isLost ? SET_ASIDE.leftCode : undefined);
  }

  #enter({ address, state }: WholeCall): void {
    const { stage } = this.#referee;
    const cpu = this.exit;
    cpu.a = stage.get(FIRST_FIELD);
    cpu.x = stage.get(FIRST_FIELD + 1);
    cpu.y = stage.get(FIRST_FIELD + 2);
    cpu.p = UNUSED;
    for (let field = 0; field < FLAG_BITS.length; field++) cpu.p |= FLAG_BITS[field] * stage.get(FIRST_FIELD + field);
    cpu.s = state.entry.s;
    cpu.pc = address;
    cpu.cycles = cpu.instructions = 0;
  }

  #runToEnd({ state }: WholeCall): SetAsideReason | undefined {
    const { exit: cpu, watcher } = this;
    const laterLimit = Math.min(this.#firstLimit, Math.max(LEAST_LATER_LIMIT, 2 * this.#longest));
    const limit = this.#overruns < PATIENT_CASES ? this.#firstLimit : laterLimit;
    for (;;) {
      const stop = cpu.run(limit - cpu.cycles, undefined, watcher);
      const hasReturned = watcher.settle(cpu);
      if (watcher.setAside || hasReturned) return watcher.setAside;
      if (stop === 'budget') this.#overruns++;
      if (stop === 'budget' || this.visits.length === MOST_VISITS) return SET_ASIDE.noReturn;
      if (this.#exits.has(cpu.pc) && !watcher.cameByJsr) return undefined;
      if (!state.system.some((span) => contains(span, cpu.pc))) return SET_ASIDE.leftCode;
      if (!this.#visit()) return SET_ASIDE.service;
      if (watcher.isBack(cpu.s, cpu.pc)) return undefined;
    }
  }

  /** Serves the visit and returns from it, if the answer is known. */
  #visit(): boolean {
    const { log, stage } = this.#referee;
    const cpu = this.exit;
    const entry = { a: cpu.a, x: cpu.x, y: cpu.y, p: cpu.p };
    const answer = this.answers.answer(cpu.pc, this.visits.length, entry);
    if (!answer) return false;
    const prepared = new Map<number, number>();
    for (const address of log.locations.subarray(0, log.count)) {
      if (address < MEMORY_SIZE && log.emulated.hasWritten(address))
        prepared.set(address, log.emulated.written[address]);
    }
    this.visits.push({ prepared, entry, ...answer });
    for (const [address, value] of answer.changed) {
      log.emulated.noteWrite(address, value);
      this.watcher.writers[address] = cpu.pc;
      stage.memory[address] = value;
    }
    this.watcher.fieldsWritten = -1;
    Object.assign(cpu, answer.exit);
    cpu.pc = ((cpu.pull() | (cpu.pull() << 8)) + 1) & 0xffff;
    return true;
  }
}
