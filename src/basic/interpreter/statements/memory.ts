/** Statements that put values in variables and memory. */

import { writeWord } from '../../../cpu/words.js';
import { Token } from '../../tokens.js';
import type { Context } from '../context.js';
import { Fault, fail } from '../errors.js';
import {
  afterComma,
  byte,
  isText,
  lineNumber,
  number,
  numberTarget,
  storeNumber,
  text,
  textTarget,
  word,
} from '../expressions.js';
import { DATAD, DATALN, RADFLG } from '../pointers.js';
import { CYCLES } from '../timing.js';
import type { Statements } from './statement.js';

const DEGREES = 6;

function assign(context: Context): void {
  if (isText(context)) {
    const target = textTarget(context);
    context.expect(Token.ASSIGN_STRING);
    const copied = context.variables.assign(target, text(context));
    context.cycles += copied * CYCLES.stringByte;
    return;
  }
  const address = numberTarget(context);
  context.expect(Token.ASSIGN_NUMBER);
  context.cycles += CYCLES.operand;
  storeNumber(context, address, number(context));
}

function dimension(context: Context): void {
  if (context.isAtEndOfStatement) return;
  do {
    const entry = context.variables.entryOf(context.memory[context.at++]);
    if (!context.accept(Token.OPEN_DIM_ARRAY) && !context.accept(Token.OPEN_DIM_STRING)) fail(Fault.GARBAGE);
    const first = word(context);
    const second = context.acceptComma() ? word(context) : 0;
    context.expect(Token.CLOSE);
    context.journal.once(() => context.variables.dimension(entry, first, second));
  } while (context.acceptComma() && !context.isAtEndOfStatement);
}

function restoreData({ memory }: Context, line: number): void {
  writeWord(memory, DATALN, line);
  memory[DATAD] = 0;
}

export function clearVariables(context: Context): void {
  context.variables.clear();
  restoreData(context, 0);
}

export const MEMORY_STATEMENTS: Statements = {
  LET: assign,
  '': assign,
  DIM: dimension,
  COM: dimension,
  CLR: clearVariables,
  RESTORE: (context) => restoreData(context, context.isAtEndOfStatement ? 0 : lineNumber(context)),
  POKE: (context) => context.os.atari.poke(word(context), afterComma(context, byte)),
  DEG: ({ memory }) => {
    memory[RADFLG] = DEGREES;
  },
  RAD: ({ memory }) => {
    memory[RADFLG] = 0;
  },
};
