/** A case is all that decides one call of a subject. A source makes cases, and knows which are simpler. */

import type { CaseDice } from './case-dice.js';

export type Bytes = ArrayLike<number>;

export interface Case {
  /** In the order of the subject's inputs. */
  readonly inputs: readonly Bytes[];
  readonly loadAddress: number;
  /** Seeds every byte, register and flag outside the inputs. With 0, those that the call may use start as 0. */
  readonly noise: number;
}

export const LARGEST_NOISE = 0x7fffffff;

export interface InputSpace {
  readonly size: number;
  /** `sampled` is a random case's inputs, for the bytes that are not walked. */
  inputsAt(index: number, sampled: readonly Bytes[]): Bytes[];
  /** If one input lies behind a pointer, the offset of the one byte of it that is walked. */
  walkedByteAt?(index: number): number;
}

/** `domainCases` makes one from a subject alone. A client that knows what its inputs mean can do better. */
export interface CaseSource {
  /** Only if every input can be walked. */
  readonly space?: InputSpace;
  /** Whether its cases load the block at other addresses. */
  readonly movesBlock: boolean;
  /** The error when no case can be drawn. */
  readonly whyNoCase: string;
  /** Mixed with the seed, for the dice of the batch that begins at this case. */
  streamAt(start: number): number;
  draw(dice: CaseDice): Case;
  /** Whether the case can be put in memory. */
  fits(testCase: Case): boolean;
  /** The cases one step simpler, boldest first. */
  simpler(testCase: Case): Iterable<Case>;
  /** As `name=value` words, for a report. */
  words(testCase: Case): string[];
}
