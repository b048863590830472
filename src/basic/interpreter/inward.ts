/** An *inward* statement touches nothing but BASIC's own memory, so it cannot tell when it is run. */

import { readWord } from '../../cpu/words.js';
import { FLOAT_BYTES } from '../../firmware/float/index.js';
import { functionToken, IMMEDIATE_LINE, STATEMENT_NAMES, Token, VALUE_BYTES, VariableBits } from '../tokens.js';
import { RUNSTK, STARP, STMTAB, TOPSTK, VVTP } from './pointers.js';

const [OUTWARD, WITHOUT_TOKENS, IF_ITS_FUNCTIONS_ARE] = [0, 1, 2];
const COMPUTING = /^(LET|IF|FOR|NEXT|GO ?TO|GOSUB|RETURN|ON|POP|READ|RESTORE|DIM|COM|TRAP|DEG|RAD|)$/;
const KINDS = Uint8Array.from({ length: 256 }, (_, token) => {
  const name: string = STATEMENT_NAMES[token] ?? 'none';
  return /^(REM|DATA)$/.test(name) ? WITHOUT_TOKENS : COMPUTING.test(name) ? IF_ITS_FUNCTIONS_ARE : OUTWARD;
});
const IS_OUTWARD_FUNCTION = new Uint8Array(256);
for (const name of ['USR', 'PEEK', 'RND', 'PADDLE', 'STICK', 'PTRIG', 'STRIG'] as const)
  IS_OUTWARD_FUNCTION[functionToken(name)] = 1;
/** Below this are the operating system's variables. */
const FIRST_FREE_BYTE = 0x700;

export function isInward(memory: Uint8Array, line: number, offset: number): boolean {
  const kind = KINDS[memory[line + offset + 1]];
  if (kind === OUTWARD || readWord(memory, line) >= IMMEDIATE_LINE) return false;
  const end = kind === WITHOUT_TOKENS ? 0 : line + memory[line + offset];
  for (let at = line + offset + 2; at < end; at++) {
    const token = memory[at];
    if (token === Token.NUMBER) at += FLOAT_BYTES;
    else if (token === Token.STRING) at += 1 + memory[at + 1];
    else if (IS_OUTWARD_FUNCTION[token]) return false;
  }
  return true;
}

/** Whether all its strings and arrays lie in its own memory, below `limit`. A program may POKE one onto anything. */
export function keepsToItself(memory: Uint8Array, limit: number): boolean {
  const start = readWord(memory, STARP);
  const room = readWord(memory, RUNSTK) - start;
  if (start < FIRST_FREE_BYTE || readWord(memory, TOPSTK) > limit) return false;
  for (let entry = readWord(memory, VVTP); entry < readWord(memory, STMTAB); entry += VALUE_BYTES) {
    const [offset, first, second] = [
      readWord(memory, entry + 2),
      readWord(memory, entry + 4),
      readWord(memory, entry + 6),
    ];
    const bytes = memory[entry] & VariableBits.STRING ? second : first * second * FLOAT_BYTES;
    if (memory[entry] & VariableBits.DIMENSIONED && offset + bytes > room) return false;
  }
  return true;
}
