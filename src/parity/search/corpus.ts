/** The cases that showed something new, each with the inputs that it read. Its size is bounded. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import type { CaseDice } from '../cases/case-dice.js';
import type { CaseRunner } from './case-runner.js';
import type { Dictionary } from './dictionary.js';
import { caseOn, type GeneratedCase } from './generated-case.js';
import type { CaseVariable } from './variables.js';

export interface CorpusEntry extends GeneratedCase {
  /** Arguments, registers, flags, hardware reads, and the bytes and words that are reached by their address. */
  readonly scalars: readonly CaseVariable[];
  /** The bytes that are reached through a pointer or an index, in the order read. */
  readonly data: readonly number[];
  readonly cycles: number;
}

/** What the strategies work with. Each is a generator that sets a case up on the stage, and yields to have it run. */
export interface SearchTools {
  readonly runner: CaseRunner;
  readonly dice: CaseDice;
  readonly dictionary: Dictionary;
  readonly corpus: Corpus;
}

/** It is told whether its case was set aside. */
export type SearchStrategy = Generator<void, void, boolean>;

const MOST_ENTRIES = 600;
const MOST_DATA = 1024;
const MOST_CHANGES = 4096;

/** Of the case that has just run. */
export function entryOf({ stage, referee: { log }, inputs, variables, emulated }: CaseRunner): CorpusEntry {
  const scalars = new Map<number, CaseVariable>();
  const data: number[] = [];
  for (const location of log.locations.subarray(0, log.count)) {
    if (!inputs.isInput(location)) continue;
    const variable = variables.at(location);
    if (inputs.isData(location) && variable.high === undefined) data.push(location);
    else scalars.set(variable.low, variable);
  }
  // The ends of a long block are where a slip shows.
  data.splice(MOST_DATA / 2, data.length - MOST_DATA);
  return { ...caseOn(stage), scalars: [...scalars.values()].slice(0, MOST_DATA), data, cycles: emulated.exit.cycles };
}

export function locationsOf(variables: readonly CaseVariable[]): number[] {
  return [...variables.map(({ low }) => low), ...variables.flatMap(({ high }) => high ?? [])];
}

/** Neighbouring bytes that may be the halves of a word, though nothing says so. */
export function likelyWords(locations: readonly number[]): CaseVariable[] {
  const all = new Set(locations);
  const isPair = (low: number): boolean => low !== MEMORY_SIZE - 1 && all.has(low + 1);
  return locations.filter(isPair).map((low) => ({ low, high: low + 1 }));
}

export class Corpus {
  readonly entries: CorpusEntry[] = [];
  /** The recorded calls, and the cases that first took an edge. */
  readonly pioneers: CorpusEntry[] = [];

  add(runner: CaseRunner, isPioneer: boolean): void {
    if (this.entries.length >= (isPioneer ? 2 : 1) * MOST_ENTRIES || runner.stage.changeCount > MOST_CHANGES) return;
    const entry = entryOf(runner);
    if (entry.scalars.length + entry.data.length === 0) return;
    this.entries.push(entry);
    if (isPioneer) this.pioneers.push(entry);
  }

  /** Favours the pioneers, and the quicker of two. */
  pick(dice: CaseDice): CorpusEntry {
    const from = this.pioneers.length > 0 && dice.roll(3) === 0 ? this.pioneers : this.entries;
    const first = dice.pick(from);
    const second = dice.pick(from);
    return first.cycles <= 2 * second.cycles ? first : second;
  }
}
