/** Programs often finish with `100 GOTO 100`, to keep READY off their last screen. This recognises such a loop. */

import { STMTAB } from '../basic/interpreter/pointers.js';
import { IMMEDIATE_LINE, statementToken, Token } from '../basic/tokens.js';
import { readWord } from '../cpu/words.js';
import { FLOAT_BYTES, readFloat } from '../firmware/float/index.js';
import { RAM_END } from '../firmware/locations.js';
import { CYCLES_PER_SECOND } from '../machine/clock.js';

/** Below this lie the clock and timers, which change whatever a program does. */
export const FIRST_PROGRAM_BYTE: number = 0x0400;

/** Offsets within a stored line. */
const LINE_LENGTH = 2;
const FIRST_STATEMENT_END = 3;
const FIRST_TOKEN = 4;
const FIRST_OPERAND = 5;
const PLAIN_JUMP_END = FIRST_OPERAND + 1 + FLOAT_BYTES + 1;
const JUMPS: readonly number[] = [statementToken('GOTO'), statementToken('GO TO')];
const REMARK = statementToken('REM');
const LONGEST_LOOP = 8;

function addressOfLine(memory: Uint8Array, line: number): number | undefined {
  let at = readWord(memory, STMTAB);
  while (at < RAM_END && readWord(memory, at) < line && memory[at + LINE_LENGTH] > 0) at += memory[at + LINE_LENGTH];
  return line < IMMEDIATE_LINE && readWord(memory, at) === line ? at : undefined;
}

/** Where a line leads, if it does nothing else. */
function successorOf(memory: Uint8Array, line: number): number | undefined {
  const at = addressOfLine(memory, line);
  if (at === undefined) return undefined;
  if (memory[at + FIRST_TOKEN] === REMARK) return readWord(memory, at + memory[at + LINE_LENGTH]);
  const isPlainJump =
    JUMPS.includes(memory[at + FIRST_TOKEN]) &&
    memory[at + FIRST_OPERAND] === Token.NUMBER &&
    memory[at + FIRST_STATEMENT_END] === PLAIN_JUMP_END;
  return isPlainJump ? readFloat(memory, at + FIRST_OPERAND + 1) : undefined;
}

/** Whether a line of the program in memory leads back to itself through nothing but GOTO and REM. */
export function isIdleLoop(memory: Uint8Array, line: number): boolean {
  let next = successorOf(memory, line);
  for (let steps = 1; steps < LONGEST_LOOP && next !== undefined && next !== line; steps++) {
    next = successorOf(memory, next);
  }
  return next === line;
}

/** Memory is watched for a second as well, since a vertical-blank routine may be at work behind the loop. */
export class IdleLoopWatch {
  hasStoodStill = false;
  readonly #memory: Uint8Array;
  readonly #workspace: Uint8Array;
  #still: { readonly since: number; readonly memory: Uint8Array } | undefined;

  constructor(memory: Uint8Array, workspace: Uint8Array) {
    this.#memory = memory;
    this.#workspace = workspace;
  }

  /** Gives `hasStoodStill`. */
  check(line: number | undefined, cycles: number): boolean {
    const before = this.#still;
    const now = this.#workspace;
    if (line === undefined || !isIdleLoop(this.#memory, line)) this.#still = undefined;
    else if (!before?.memory.every((byte, index) => byte === now[index])) {
      this.#still = { since: cycles, memory: now.slice() };
    }
    this.hasStoodStill = this.#still !== undefined && cycles - this.#still.since >= CYCLES_PER_SECOND;
    return this.hasStoodStill;
  }
}
