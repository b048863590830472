/** How a device handler's routine that TypeScript serves goes back to its caller. */

import type { Cpu } from '../../cpu/cpu.js';
import { CARRY, NEGATIVE, ZERO } from '../../cpu/flags.js';
import { returnFromSubroutine } from '../../cpu/subroutines.js';
import { AtariError } from '../errors.js';
import { IS_LAST } from './handler-tables.js';
import { LAST_BYTE_READ, SUCCESS } from './status.js';

/** The status that goes with what a routine gave. */
export function statusOf(result: number): number {
  return result & IS_LAST ? LAST_BYTE_READ : SUCCESS;
}

/** Returns as CIO and its handlers do: the status of `work`, or the number of its error, in Y and the flags. */
export function returnWithStatus(cpu: Cpu, work: () => number): void {
  try {
    cpu.y = work();
  } catch (error) {
    if (!(error instanceof AtariError)) throw error;
    cpu.y = error.code;
  }
  cpu.p = (cpu.p & ~(NEGATIVE | ZERO)) | (cpu.y & NEGATIVE) | CARRY;
  returnFromSubroutine(cpu);
}
