/** Holds a port to a recorded routine: on the recorded calls that stand for it, and then on cases made from them. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import type { NamedSpan } from '../names.js';
import { nameOf } from '../names.js';
import type { WholeCall } from '../recording/call.js';
import type { CallMismatch, Guard } from '../recording/outcome.js';
import { FIRST_FIELD } from '../replay/locations.js';
import { CPU_FIELDS, type RecordedRoutine } from '../routine/recorded-routine.js';
import type { RoutineFunction } from '../routine/routine-call.js';
import { formatSpan, spansOf } from '../spans.js';
import type { Coverage } from '../verify/coverage.js';
import { HARDER, type MutationReport } from '../verify/mutation.js';
import { USUAL_CASES, USUAL_SEED } from '../verify/verdict.js';
import { reportCase, withNames } from './case-report.js';
import { CaseRunner } from './case-runner.js';
import { codeCoverageOf } from './code-coverage.js';
import { dictionaryOf } from './dictionary.js';
import { MutantTrials } from './mutant-trials.js';
import { type CaseMaker, GuidedSearch } from './search.js';
import { finish, type Steps } from './steps.js';
import { Walk } from './walk.js';

export interface SearchPlan {
  /** How many cases to generate. Unless given, none; or 2,000 with `exhaustive` or `mutate`. */
  readonly cases?: number;
  readonly seed?: number;
  /** Tries every input, if there are at most 2²⁴. If there are more, it searches. */
  readonly exhaustive?: boolean;
  readonly mutate?: boolean;
  /** The text of the port's module. Its numbers are tried as inputs, after those of the function itself. */
  readonly source?: string;
}

export interface RoutineCheckOptions extends SearchPlan {
  readonly names?: readonly NamedSpan[];
  readonly guard?: Guard;
}

export interface CaseFindings extends Coverage {
  /** Generated, those set aside included. */
  readonly cases: number;
  /** How many of them, by reason. */
  readonly setAside: Readonly<Record<string, number>>;
  /** Most were set aside. */
  readonly littleWasChecked?: boolean;
  /** A walk was asked for, and a search made instead. */
  readonly tooLargeToWalk?: boolean;
  /** What was read, but was the same in every generated case. */
  readonly fixed: readonly string[];
  readonly mismatch?: CallMismatch;
  readonly mutation?: MutationReport;
}

export interface RecordedRoutineVerdict extends CaseFindings {
  readonly status: 'agreed' | 'sampled' | 'proved' | 'failed' | 'unchecked';
  readonly uncheckedBecause?: string;
}

export function wantsCases({ cases, exhaustive, mutate }: SearchPlan): boolean {
  return cases === undefined ? exhaustive === true || mutate === true : cases > 0 || exhaustive === true;
}

class RoutineCheck {
  readonly #runner: CaseRunner;
  readonly #port: RoutineFunction | undefined;
  readonly #options: RoutineCheckOptions;
  readonly #names: readonly NamedSpan[];
  readonly #seeds: WholeCall[] = [];
  #mutants: MutantTrials | undefined;
  #setAside: Record<string, number> = {};
  #cases = 0;
  #judged = 0;
  #hasVisited = false;
  #mismatch: CallMismatch | undefined;
  #uncheckedBecause: string | undefined;

  constructor(routine: RecordedRoutine, port: RoutineFunction | undefined, options: RoutineCheckOptions) {
    this.#runner = new CaseRunner(routine, port, options.guard);
    this.#port = port;
    this.#options = options;
    this.#names = options.names ?? [];
  }

  *run(): Steps<RecordedRoutineVerdict> {
    const { cases = USUAL_CASES, exhaustive, mutate } = this.#options;
    this.#runSamples();
    if (this.#mismatch || !wantsCases(this.#options) || this.#seeds.length === 0) return this.#verdict(false);
    if (mutate && this.#port) this.#startMutants();
    let search = this.#newSearch();
    // With nothing to vary, the walk is one case long.
    const walk = exhaustive || !search.hasInputs ? new Walk(this.#runner, this.#seeds) : undefined;
    if (walk) yield* this.#runCases(walk, Number.POSITIVE_INFINITY);
    const isWalked = walk !== undefined && !walk.isTooLarge;
    if (!isWalked && !this.#mismatch) {
      if (walk) search = this.#startAgain();
      yield* this.#runCases(search, this.#cases + cases);
    }
    const verdict = this.#verdict(isWalked && exhaustive === true);
    if (!this.#mutants || this.#mismatch) return verdict;
    this.#mutants.beginSecondLook();
    if (!isWalked && this.#mutants.aliveCount > 0) yield* this.#runCases(search, HARDER * this.#cases);
    return this.#mismatch
      ? this.#verdict(false)
      : { ...verdict, mutation: this.#mutants.report(this.#cases, this.#names) };
  }

  #runSamples(): void {
    const runner = this.#runner;
    for (const call of runner.routine.samples) {
      const result = call.incomplete ? 'it was not recorded whole' : runner.runRecorded(call);
      if (!call.incomplete) runner.feedback.commit();
      if (result === undefined) this.#seeds.push(call);
      else if (typeof result === 'string')
        this.#uncheckedBecause ??= `no case can be made from call ${call.number}: ${result}`;
      else
        this.#mismatch ??= {
          call: call.number,
          line: call.line,
          args: call.args,
          ...withNames(runner, result, this.#names),
        };
    }
  }

  #startMutants(): void {
    this.#mutants = new MutantTrials(this.#runner);
    for (const call of this.#seeds) {
      this.#runner.stage.load(call);
      if (this.#runner.run() === undefined) this.#mutants.tryCase();
    }
  }

  #newSearch(): GuidedSearch {
    const { seed = USUAL_SEED, source = '' } = this.#options;
    const dictionary = dictionaryOf(this.#runner.map.instructions, [String(this.#port ?? ''), source]);
    return new GuidedSearch(this.#runner, this.#seeds, dictionary, seed);
  }

  /** Forgets a walk that had to be given up, since it held the tables fixed and took the news of what it covered. */
  #startAgain(): GuidedSearch {
    this.#runner.inputs.fixed.clear();
    this.#runner.feedback.forget();
    this.#cases = this.#judged = 0;
    this.#setAside = {};
    return this.#newSearch();
  }

  *#runCases(maker: CaseMaker, until: number): Steps<void> {
    const runner = this.#runner;
    while (this.#cases < until && maker.setUp()) {
      const result = runner.run();
      this.#cases++;
      if (typeof result === 'object') {
        runner.feedback.commit();
        this.#mismatch = reportCase(runner, result, this.#cases, this.#names);
        return;
      }
      if (result === undefined) this.#judged++;
      else this.#setAside[result] = (this.#setAside[result] ?? 0) + 1;
      this.#hasVisited ||= runner.emulated.visits.length > 0;
      maker.take(result);
      if (result === undefined) this.#mutants?.tryCase();
      yield this.#cases;
    }
  }

  #verdict(isWalked: boolean): RecordedRoutineVerdict {
    const status = this.#status(isWalked);
    return {
      status,
      cases: this.#cases,
      setAside: { ...this.#setAside },
      littleWasChecked: (!this.#mismatch && 2 * this.#judged < this.#cases) || undefined,
      tooLargeToWalk: (this.#options.exhaustive && this.#cases > 0 && !isWalked && !this.#mismatch) || undefined,
      fixed: this.#cases > 0 ? this.#fixed() : [],
      ...codeCoverageOf(this.#runner, this.#names),
      mismatch: this.#mismatch,
      uncheckedBecause: !this.#port
        ? 'the port has no function'
        : this.#seeds.length === 0 && !this.#mismatch
          ? this.#uncheckedBecause
          : undefined,
    };
  }

  #status(isWalked: boolean): RecordedRoutineVerdict['status'] {
    if (this.#mismatch) return 'failed';
    if (!this.#port || this.#seeds.length === 0) return 'unchecked';
    if (this.#judged === 0) return 'agreed';
    // What the system reads and answers is not walked.
    return isWalked && this.#judged === this.#cases && !this.#hasVisited ? 'proved' : 'sampled';
  }

  #fixed(): string[] {
    const { inputs, routine } = this.#runner;
    const locations = [...inputs.fixed];
    const spans = spansOf(locations.filter((location) => location < MEMORY_SIZE));
    return [
      ...spans.map((span) => [nameOf(this.#names, span.address), formatSpan(span)].filter(Boolean).join(' at ')),
      ...locations.filter((location) => location >= FIRST_FIELD).map((location) => CPU_FIELDS[location - FIRST_FIELD]),
      ...(routine.samples.some(({ changes }) => changes.length > 0) ? ['changes by interrupts'] : []),
      ...(this.#hasVisited ? ["the system's answers"] : []),
    ];
  }
}

/** For a caller that shows progress, or puts a time limit on each step. */
export function routineCheckSteps(
  routine: RecordedRoutine,
  port: RoutineFunction | undefined,
  options: RoutineCheckOptions = {},
): Steps<RecordedRoutineVerdict> {
  const { cases = 0 } = options;
  if (!Number.isInteger(cases) || cases < 0) throw new RangeError(`cases must be a whole number, not ${cases}`);
  return new RoutineCheck(routine, port, options).run();
}

/** With no port, the verdict is `unchecked`, and gives the coverage that the cases reach. */
export function checkRoutine(
  routine: RecordedRoutine,
  port: RoutineFunction | undefined,
  options: RoutineCheckOptions = {},
): RecordedRoutineVerdict {
  return finish(routineCheckSteps(routine, port, options));
}
