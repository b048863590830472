/** Runs the 6502 and the port on the case that is on the stage, and keeps count of how the cases went. */

import type { WholeCall } from '../recording/call.js';
import type { Disagreement, Guard } from '../recording/outcome.js';
import { type CallRules, rulesOf } from '../replay/expectation.js';
import type { Referee } from '../replay/referee.js';
import type { CaseStage } from '../replay/stage.js';
import type { RecordedRoutine } from '../routine/recorded-routine.js';
import type { RoutineFunction } from '../routine/routine-call.js';
import { CodeMap } from './code-map.js';
import { EmulatedSide, sharedMachine } from './emulated-side.js';
import { Feedback } from './feedback.js';
import { InputFinder } from './input-finder.js';
import { SET_ASIDE, type SetAsideReason } from './set-aside.js';
import { CaseVariables } from './variables.js';

/** Nothing if the two sides agreed. */
export type CaseResult = Disagreement | SetAsideReason | undefined;

const NOT_AS_RECORDED = 'the 6502 alone does not repeat what it did in the machine';
const EXIT_REGISTERS = ['a', 'x', 'y', 's', 'pc'] as const;

export class CaseRunner {
  readonly routine: RecordedRoutine;
  readonly referee: Referee = sharedMachine().referee;
  readonly stage: CaseStage = this.referee.stage;
  readonly map: CodeMap;
  readonly feedback: Feedback;
  readonly emulated: EmulatedSide;
  readonly inputs: InputFinder;
  readonly variables: CaseVariables;
  readonly #port: RoutineFunction | undefined;
  readonly #rules: CallRules;
  readonly #guard: Guard | undefined;

  /** With no port, only the 6502 runs, for its coverage. */
  constructor(routine: RecordedRoutine, port: RoutineFunction | undefined, guard?: Guard) {
    this.routine = routine;
    this.#port = port;
    this.#guard = guard;
    this.#rules = rulesOf(routine);
    this.map = new CodeMap(routine);
    this.feedback = new Feedback(this.map.instructions);
    this.emulated = new EmulatedSide(routine, this.map, this.feedback);
    this.inputs = new InputFinder(routine, this.map, this.referee, this.emulated.watcher.readers, port !== undefined);
    this.variables = new CaseVariables(routine.contract, this.stage);
    // A time limit may have cut the last check short.
    this.referee.log.clear();
    this.stage.reset();
  }

  /** Runs a call as it was recorded. All that it reaches is permitted in generated cases. */
  runRecorded(call: WholeCall): CaseResult | typeof NOT_AS_RECORDED {
    const { watcher, answers } = this.emulated;
    this.stage.load(call);
    watcher.isLearning = answers.isReplaying = true;
    const result = this.runOnce();
    watcher.isLearning = answers.isReplaying = false;
    const { exit, result: given } = this.emulated;
    const isAsRecorded =
      call.state.kind === 'usr'
        ? given === call.result
        : EXIT_REGISTERS.every((name) => exit[name] === call.state.exit[name]);
    if (typeof result !== 'string' && !isAsRecorded) return NOT_AS_RECORDED;
    this.#learnScratch();
    if (result === undefined) this.inputs.learn();
    return result;
  }

  run(): CaseResult {
    const result = this.runOnce();
    if (typeof result !== 'object') return result;
    // The case may have strayed onto scratch, or changed a table, that was not known to be one until now.
    if (this.#hasChangedTable()) return SET_ASIDE.scratch;
    return this.#learnScratch() ? this.runOnce() : result;
  }

  runOnce(): CaseResult {
    const setAside = this.emulated.run(this.stage.setting.call as WholeCall);
    if (setAside || !this.#port) return setAside;
    const { disagreement, uncheckedBecause } = this.referee.judge(this.#port, this.emulated, this.#rules, this.#guard);
    return uncheckedBecause ? SET_ASIDE.skipped : disagreement;
  }

  #learnScratch(): boolean {
    return (
      this.#port !== undefined && this.referee.scratch.filter((address) => this.map.addScratch(address)).length > 0
    );
  }

  #hasChangedTable(): boolean {
    const { stage, inputs } = this;
    return stage.changed
      .subarray(0, stage.changeCount)
      .some((at) => !inputs.isInput(at) && inputs.fixed.has(at) && stage.get(at) !== stage.recordedValue(at));
  }
}
