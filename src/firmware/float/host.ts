/** What the floating-point ROM's routines work on: the processor's registers, and their own places in memory. */

import { CARRY, NEGATIVE, ZERO } from '../../cpu/flags.js';
import { AtariError } from '../errors.js';

export interface FloatHost {
  readonly memory: Uint8Array;
  readonly cpu: { a: number; x: number; y: number; p: number };
  /** Used, if there is one, to store where the caller says, which may be ROM or a chip. */
  poke?(address: number, value: number): void;
}
export type FloatRoutine = (host: FloatHost) => void;

export const FR1: number = 0xe0;
/** The text being read is at INBUFF, and CIX is the offset of its next byte. */
export const CIX: number = 0xf2;
export const INBUFF: number = 0xf3;
export const FLPTR: number = 0xfc;
export const FPTR2: number = 0xfe;
export const LBUFF: number = 0x0580;
export const PLYARG: number = 0x05e0;

export function addressInXy({ cpu }: FloatHost): number {
  return cpu.x | (cpu.y << 8);
}

export function setCarry({ cpu }: FloatHost, isSet: boolean): void {
  cpu.p = isSet ? cpu.p | CARRY : cpu.p & ~CARRY;
}

/** Leaves a loop's counter in X or Y, and the flags as its last step set them. Callers branch on those. */
export function endCount({ cpu }: FloatHost, register: 'x' | 'y', count: number): void {
  cpu[register] = count;
  cpu.p = (cpu.p & ~(NEGATIVE | ZERO)) | (count === 0 ? ZERO : count & NEGATIVE);
}

/** The ROM reports failure in the carry flag. */
export function flagging(routine: FloatRoutine): FloatRoutine {
  return (host) => {
    try {
      routine(host);
      setCarry(host, false);
    } catch (error) {
      if (!(error instanceof AtariError)) throw error;
      setCarry(host, true);
    }
  };
}
