/**
 * Runs a port on the call that is on the stage, and holds it to what the 6502 did. Recorded calls and generated cases
 * are judged alike: the 6502's part is in the log and in a transcript.
 */

import type { Registers } from '../../cpu/state.js';
import { FR0 } from '../../firmware/locations.js';
import { formatAddress, formatByte } from '../../input/numbers.js';
import { quoted } from '../../input/text.js';
import { runPort } from '../port-run.js';
import type { CallOutcome, Guard, RegisterDifference } from '../recording/outcome.js';
import { failure } from '../recording/outcome.js';
import { serviceNameAt } from '../recording/service-names.js';
import { CPU_FIELDS, type CpuField } from '../routine/recorded-routine.js';
import type { RoutineCall, RoutineFunction } from '../routine/routine-call.js';
import { AccessLog, DECLARED_SCRATCH } from './access-log.js';
import { MemoryComparison } from './differences.js';
import type { CallRules, CallTranscript } from './expectation.js';
import { FIRST_FIELD, fieldOf } from './locations.js';
import { PortMachine } from './port-machine.js';
import { portViewOf } from './port-view.js';
import { CaseStage } from './stage.js';

const AGREED: CallOutcome = {};
const NONE: readonly never[] = [];

export class Referee {
  readonly stage: CaseStage = new CaseStage();
  readonly log: AccessLog = new AccessLog(this.stage);
  readonly comparison: MemoryComparison = new MemoryComparison(this.stage, this.log);
  readonly #machine = new PortMachine(this.stage, this.log, this.comparison);
  readonly #view: RoutineCall = portViewOf(this.#machine, this.stage);

  /** Leaves the stage as it was. */
  judge(port: RoutineFunction, transcript: CallTranscript, rules: CallRules, guard?: Guard): CallOutcome {
    const { state } = this.stage.setting.call;
    this.comparison.stackTop = state && transcript.exit ? Math.max(state.entry.s, transcript.exit.s) : -1;
    this.comparison.exempt = rules.exempt ?? NONE;
    this.#machine.begin(transcript);
    const work = (): unknown => port(this.#view);
    const { returned, fault } = runPort('the port', guard ? () => guard(work) : work);
    const complaint = fault ?? this.#machine.omission;
    const outcome =
      this.#machine.stopped ??
      (complaint === undefined ? this.#compare(returned, transcript, rules) : failure(complaint));
    this.log.undo();
    return outcome;
  }

  /** What the port last judged declared as scratch. */
  get scratch(): number[] {
    const { locations, count, marks } = this.log;
    return [...locations.subarray(0, count)].filter((location) => (marks[location] & DECLARED_SCRATCH) !== 0);
  }

  #compare(returned: unknown, { exit, result }: CallTranscript, rules: CallRules): CallOutcome {
    const { state } = this.stage.setting.call;
    if (!state || !exit || state.kind === 'usr') return this.#compareUsr(returned, result);
    const fault = this.#wrongExit(exit, state.kind === 'interrupt', rules);
    const isRti = state.kind === 'interrupt' && this.#machine.leftFor === undefined;
    const registers = this.#wrongFields(exit, rules.liveAtExit ?? (isRti ? CPU_FIELDS : this.#fieldsSet()));
    const differences = this.comparison.differences();
    if (fault !== undefined) return failure(fault, differences);
    return registers || differences.length > 0 ? { disagreement: { registers, differences } } : AGREED;
  }

  #compareUsr(returned: unknown, recorded: number): CallOutcome {
    if (returned !== undefined && typeof returned !== 'number') {
      return failure(`the port returned a ${typeof returned}, where USR gives a number`);
    }
    const { memory } = this.stage;
    const port = returned ?? memory[FR0] | (memory[FR0 + 1] << 8);
    const result = port === recorded || this.comparison.isExempt(FR0) ? undefined : { recorded, port };
    // The result is compared as a whole, and not again as two bytes.
    for (let address = FR0; address <= FR0 + 1; address++) {
      this.log.emulated.noteWrite(address, 0);
      this.log.port.noteWrite(address, 0);
    }
    const differences = this.comparison.differences();
    return result || differences.length > 0 ? { disagreement: { result, differences } } : AGREED;
  }

  /** Does the port's RTS or RTI, unless it left by a jump. */
  #wrongExit(exit: Readonly<Registers>, isInterrupt: boolean, { services }: CallRules): string | undefined {
    const machine = this.#machine;
    const { leftFor } = machine;
    const exitName = (): string => services?.get(exit.pc) ?? serviceNameAt(this.stage.memory, exit.pc);
    if (leftFor === undefined) {
      if (isInterrupt) machine.setFlags(machine.pull());
      const pc = ((machine.pull() | (machine.pull() << 8)) + (isInterrupt ? 0 : 1)) & 0xffff;
      if (pc !== exit.pc) return `the port returned to ${formatAddress(pc)}, but the 6502 went to ${exitName()}`;
    } else if (leftFor !== exitName() && leftFor !== formatAddress(exit.pc)) {
      return `the port left for ${quoted(leftFor)}, but the 6502 went to ${exitName()}`;
    }
    if (machine.s === exit.s) return undefined;
    return `the port left the stack pointer at ${formatByte(machine.s)}, and the 6502 at ${formatByte(exit.s)}`;
  }

  #fieldsSet(): CpuField[] {
    return CPU_FIELDS.filter((_, field) => this.log.port.hasWritten(FIRST_FIELD + field));
  }

  #wrongFields(exit: Readonly<Registers>, live: readonly CpuField[]): RegisterDifference[] | undefined {
    let wrong: RegisterDifference[] | undefined;
    for (const name of live) {
      const field = CPU_FIELDS.indexOf(name);
      const recorded = fieldOf(exit, field);
      const port = this.#machine.fields[field];
      if (recorded === port) continue;
      wrong ??= [];
      wrong.push({ name, before: this.stage.get(FIRST_FIELD + field), recorded, port });
    }
    return wrong;
  }
}
