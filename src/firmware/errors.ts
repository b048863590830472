/** Errors that the Atari's operating system reports by number, which a BASIC program may TRAP. */

import { ProgramError } from '../input/errors.js';

export const CURSOR_OUT_OF_RANGE: number = 141;
export const NO_MEMORY_FOR_SCREEN: number = 147;

export class AtariError extends ProgramError {
  override readonly name: string = 'AtariError';
  /** The Atari error number. */
  readonly code: number;

  constructor(code: number, cause: string) {
    // Programs TRAP these in their inner loops, and V8 spends more on a stack trace than on the rest of the statement.
    const engine = Error as { stackTraceLimit?: number };
    const usualLimit = engine.stackTraceLimit;
    engine.stackTraceLimit = 0;
    super(`error ${code}: ${cause}`);
    engine.stackTraceLimit = usualLimit;
    this.code = code;
  }
}
