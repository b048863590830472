/**
 * The coverage-guided search. The recorded calls seed a corpus, and four strategies take turns to make cases from it.
 * The cases depend only on the routine, the port and the seed, so a longer search begins with a shorter one's.
 */

import { CaseDice } from '../cases/case-dice.js';
import type { WholeCall } from '../recording/call.js';
import { CALL_LOCATIONS } from '../replay/locations.js';
import type { CaseResult, CaseRunner } from './case-runner.js';
import { Corpus, type CorpusEntry, type SearchStrategy, type SearchTools } from './corpus.js';
import type { Dictionary } from './dictionary.js';
import { Havoc } from './havoc.js';
import { knownValues } from './known-values.js';
import { Solver } from './solver.js';
import { sweeps } from './sweeps.js';

/** Where cases come from. After `setUp`, the case on the stage is run, and `take` is told how it went. */
export interface CaseMaker {
  /** Says whether there is another. */
  setUp(): boolean;
  take(result: CaseResult): void;
}

const CASES_FOR_EACH_TURN = 16;
const MOST_PROBES_OF_A_LOCATION = 2;
/** No more than one case in so many is a probe. */
const PROBE_RATION = 4;
/** A case is slow if it takes this many cycles more than twice the longest recorded call. */
const SLOW_CYCLES = 20_000;

interface Worker {
  readonly strategy: Iterator<unknown, void, boolean>;
  wasSetAside: boolean;
}

/** Gives each entry its turn, as they come. */
function* eachOf(
  entries: readonly CorpusEntry[],
  work: (entry: CorpusEntry) => SearchStrategy,
): Generator<unknown, void, boolean> {
  for (let index = 0; ; index++) {
    while (index === entries.length) yield 'idle';
    yield* work(entries[index]);
  }
}

export class GuidedSearch implements CaseMaker {
  readonly #runner: CaseRunner;
  readonly #dice: CaseDice;
  readonly #corpus = new Corpus();
  /** Havoc, which never runs dry, comes last. */
  readonly #workers: readonly Worker[];
  readonly #slowCycles: number;
  readonly #probes = new Uint8Array(CALL_LOCATIONS);
  /** Locations of the last case that are to be changed for the next. */
  readonly #suspects: number[] = [];
  #current: Worker | undefined;
  #cases = 0;
  #probeCount = 0;

  constructor(runner: CaseRunner, seeds: readonly WholeCall[], dictionary: Dictionary, seed: number) {
    this.#runner = runner;
    this.#dice = new CaseDice(seed);
    for (const call of seeds) {
      runner.runRecorded(call);
      runner.feedback.commit();
      this.#corpus.add(runner, true);
    }
    this.#slowCycles = SLOW_CYCLES + 2 * Math.max(0, ...seeds.map(({ cycles }) => cycles));
    const tools: SearchTools = { runner, dice: this.#dice, dictionary, corpus: this.#corpus };
    const { entries, pioneers } = this.#corpus;
    const solver = new Solver(tools);
    this.#workers = [
      eachOf(entries, (entry) => solver.solve(entry)),
      eachOf(pioneers, (entry) => knownValues(tools, entry)),
      eachOf(pioneers, (entry) => sweeps(tools, entry)),
      new Havoc(tools).cases(),
    ].map((strategy) => ({ strategy, wasSetAside: false }));
  }

  get hasInputs(): boolean {
    return this.#corpus.entries.length > 0;
  }

  setUp(): boolean {
    if (!this.hasInputs) return false;
    this.#cases++;
    if (this.#suspects.length > 0) return this.#probe();
    const turn = Math.floor(this.#cases / CASES_FOR_EACH_TURN) % this.#workers.length;
    for (let index = turn; ; index++) {
      const worker = this.#workers[index];
      this.#current = worker;
      if (worker.strategy.next(worker.wasSetAside).value !== 'idle') return true;
    }
  }

  take(result: CaseResult): void {
    const runner = this.#runner;
    const isSetAside = result !== undefined;
    runner.variables.blame(isSetAside || runner.emulated.exit.cycles > this.#slowCycles);
    if (this.#current) this.#current.wasSetAside = isSetAside;
    if (isSetAside) return;
    const news = runner.feedback.commit();
    if (news) {
      runner.inputs.learn();
      this.#corpus.add(runner, news === 'new edge');
    }
    if (this.#current && PROBE_RATION * this.#probeCount <= this.#cases) this.#findSuspects();
  }

  /** Unused memory is mostly zeros, so a port that reads or writes the wrong byte often agrees by luck. */
  #findSuspects(): void {
    const { inputs, referee } = this.#runner;
    const { locations, count } = referee.log;
    for (let index = 0; index < count; index++) {
      const location = locations[index];
      if (this.#probes[location] === MOST_PROBES_OF_A_LOCATION || !inputs.isLopsided(location)) continue;
      this.#probes[location]++;
      if (inputs.isInput(location)) this.#suspects.push(location);
    }
  }

  #probe(): boolean {
    const { stage, variables } = this.#runner;
    this.#current = undefined;
    this.#probeCount++;
    for (const location of this.#suspects.splice(0)) {
      variables.setByte(location, stage.get(location) ^ (2 * this.#dice.roll(128) + 1));
    }
    return true;
  }
}
