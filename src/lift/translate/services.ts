/** Calls of the operating system. */

import type { CpuField } from '../../parity/routine/recorded-routine.js';
import type { BlockCursor } from './cursor.js';
import { setFlags } from './semantics.js';

/** The entries that do not come back. */
export const WAYS_OUT: readonly string[] = ['XITVBV', 'SYSVBV', 'WARMSV', 'COLDSV', 'BLKBDV'];

const ALL_REGISTERS: readonly CpuField[] = ['a', 'x', 'y'];
/** The entries that take nothing in a register, and leave none as it was. Others are given all three. */
const NEED_NO_REGISTERS = /^(SIOV|DSKINV|AFP|FASC|IFP|FPI|FADD|FSUB|FMUL|FDIV|EXP|EXP10|LOG|LOG10)$/;

export function visitSystem(cursor: BlockCursor, name: string): void {
  const registers = NEED_NO_REGISTERS.test(name) ? [] : ALL_REGISTERS;
  const given = registers.map((register) => cursor.registers[register]);
  const results = cursor.call({ kind: 'system', name, registers }, given, [...ALL_REGISTERS, 'p']);
  for (const [index, register] of ALL_REGISTERS.entries()) cursor.set(register, results[index]);
  setFlags(cursor, results[ALL_REGISTERS.length], ['negative', 'overflow', 'zero', 'carry']);
}
