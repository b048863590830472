/** What share of a routine's own code its cases ran. */

import { formatByte } from '../../input/numbers.js';
import type { Subject } from '../subject.js';
import { instructionsOf } from './instructions.js';

/** For each byte of the block, how control left the instruction there: these two bits. */
export type Exits = Uint8Array;
export const FELL_THROUGH = 1;
export const WENT_ELSEWHERE = 2;

export interface Coverage {
  /** From 0 to 1. Each fork counts once for each way; a routine with none has full branch coverage. */
  readonly instructionCoverage: number;
  readonly branchCoverage: number;
  readonly uncovered: readonly string[];
}

export function coverageOf(subject: Subject, exits: Exits): Coverage {
  const instructions = instructionsOf(subject);
  const forks = instructions.filter(({ isFork }) => isFork);
  const unrun = instructions.filter(({ offset }) => exits[offset] === 0);
  const neverTaken = forks.filter(({ offset }) => (exits[offset] & WENT_ELSEWHERE) === 0);
  const alwaysTaken = forks.filter(({ offset }) => (exits[offset] & FELL_THROUGH) === 0);
  const describe = (list: typeof forks, what: string): string[] =>
    list
      .filter((instruction) => list === unrun || !unrun.includes(instruction))
      .map(({ offset }) => `${subject.name}+${formatByte(offset - (subject.code?.offset ?? 0))} ${what}`);
  return {
    instructionCoverage: 1 - unrun.length / Math.max(1, instructions.length),
    branchCoverage: 1 - (neverTaken.length + alwaysTaken.length) / Math.max(1, 2 * forks.length),
    uncovered: [
      ...describe(unrun, 'never ran'),
      ...describe(neverTaken, 'never branched'),
      ...describe(alwaysTaken, 'always branched'),
    ],
  };
}

/** Rounded down, so that 100% means all. */
export function formatShare(fraction: number): string {
  return `${Math.floor(100 * fraction)}%`;
}
