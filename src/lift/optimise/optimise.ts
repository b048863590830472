/** The order of the passes over a whole program. */

import { callsIn, type Procedure } from '../ir/graph.js';
import type { RoutineImage } from '../translate/routine-image.js';
import { boundCounters } from './counters.js';
import { removeDead } from './liveness.js';
import { inferResults } from './results.js';
import { convertDiamonds } from './selects.js';
import { simplify } from './simplify.js';
import { joinWordAccesses, reuseReads, wordsUsedBy } from './word-access.js';

/** Each round carries what is known of a result one call further out. */
const ROUNDS = 3;

export function reachedFrom(roots: readonly Procedure[]): Procedure[] {
  const reached = new Set(roots);
  for (const procedure of reached)
    for (const { callee } of callsIn(procedure)) if (callee.kind === 'procedure') reached.add(callee);
  return [...reached];
}

/** Gives the procedures that are left. */
export function optimise(
  roots: readonly Procedure[],
  image: RoutineImage,
  namedWords: ReadonlySet<number>,
): Procedure[] {
  const eachProcedure = (pass: (procedure: Procedure) => void): void => reachedFrom(roots).forEach(pass);
  for (let round = 0; round < ROUNDS; round++) {
    inferResults(reachedFrom(roots));
    eachProcedure(simplify);
  }
  for (let round = 0; round < ROUNDS; round++) {
    removeDead(reachedFrom(roots));
    const words = wordsUsedBy(reachedFrom(roots));
    const isWord = (address: number): boolean => namedWords.has(address) || words.has(address);
    eachProcedure((procedure) => {
      simplify(procedure);
      boundCounters(procedure);
      convertDiamonds(procedure, (address) => image.isPlainMemory(address));
      simplify(procedure);
      reuseReads(procedure);
      joinWordAccesses(procedure, { isWord, isVolatile: (address) => image.isVolatile(address) });
    });
  }
  removeDead(reachedFrom(roots));
  return reachedFrom(roots);
}
