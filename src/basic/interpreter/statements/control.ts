/** Statements that decide what runs next. */

import { readWord, writeWord } from '../../../cpu/words.js';
import { EOL } from '../../../firmware/atascii.js';
import { add, readFloat, writeFloat } from '../../../firmware/float/index.js';
import { IMMEDIATE_LINE, statementToken, Token } from '../../tokens.js';
import { type Context, LAST_CHANNEL } from '../context.js';
import { Fault, fail } from '../errors.js';
import { byte, lineNumber, number, numberTarget, word } from '../expressions.js';
import { STOPLN, TRAPLN } from '../pointers.js';
import { GOSUB_FRAME, StackFrame } from '../runtime-stack.js';
import { CYCLES } from '../timing.js';
import type { Statement, Statements } from './statement.js';

const FOR: number = statementToken('FOR');
const GOSUB: number = statementToken('GOSUB');
const ON: number = statementToken('ON');

function goTo(context: Context): void {
  context.jump(lineNumber(context));
}

function goSub(context: Context): void {
  const target = lineNumber(context);
  // The frame is pushed before the jump, so a TRAP for a missing line can RETURN.
  context.stack.pushGosub(context.lineNumber, context.statement + 1);
  context.jump(target);
}

/** Goes on after the statement that made a frame, which must still be where it was. */
function goBack(context: Context, head: number): void {
  const { memory } = context;
  const line = context.addressOf(readWord(memory, head + StackFrame.LINE), Fault.LINE_DELETED);
  const at = line + memory[head + StackFrame.OFFSET];
  const isThere = memory[head] === GOSUB_FRAME ? memory[at] === GOSUB || memory[at] === ON : memory[at] === FOR;
  if (!isThere) fail(Fault.LINE_DELETED);
  context.enterLine(line, memory[at - 1]);
}

function ifThen(context: Context): void {
  const isTrue = number(context) !== 0;
  context.expect(Token.THEN);
  if (!isTrue) context.next = context.memory[context.line + 2];
  // A statement after THEN is stored as the next statement; only a line number is part of this one.
  else if (context.at < context.line + context.next) goTo(context);
}

function on(context: Context): void {
  const choice = byte(context);
  const go = context.memory[context.at++] === Token.GOSUB ? goSub : goTo;
  if (choice === 0) return;
  for (let passed = 1; passed < choice; passed++) {
    number(context);
    if (!context.acceptComma()) return;
  }
  go(context);
}

function beginLoop(context: Context): void {
  const { memory, stack } = context;
  const variable = memory[context.at];
  const address = numberTarget(context);
  context.expect(Token.ASSIGN_NUMBER);
  const start = number(context);
  context.journal.once(() => writeFloat(memory, address, start));
  context.expect(Token.TO);
  const limit = number(context);
  const step = context.accept(Token.STEP) ? number(context) : 1;
  // A loop that was left by GOTO and is entered again takes its old frame's place.
  const abandoned = stack.find(variable);
  if (abandoned !== undefined) stack.drop(abandoned);
  stack.pushLoop(variable, context.lineNumber, context.statement + 1, limit, step);
}

function repeatLoop(context: Context): void {
  const { memory, stack } = context;
  const head = stack.find(memory[context.at]) ?? fail(Fault.NO_FOR);
  const address = numberTarget(context);
  const step = readFloat(memory, head + StackFrame.STEP);
  const limit = readFloat(memory, head + StackFrame.LIMIT);
  const value = add(readFloat(memory, address), step);
  writeFloat(memory, address, value);
  context.cycles += CYCLES.next;
  if (step < 0 ? value < limit : value > limit) stack.drop(head);
  else {
    stack.dropAbove(head);
    goBack(context, head);
  }
}

function returnFromSubroutine(context: Context): void {
  const head = context.stack.find(GOSUB_FRAME) ?? fail(Fault.NO_GOSUB);
  context.stack.drop(head);
  goBack(context, head);
}

/** Prints why the program stopped, and notes the line for CONT. */
export function stopWith(context: Context, message: string): void {
  const line = context.lineNumber;
  const newLine = String.fromCharCode(EOL);
  if (line < IMMEDIATE_LINE) writeWord(context.memory, STOPLN, line);
  context.entering = [];
  context.halt(false);
  context.say(`${newLine}${message}${line < IMMEDIATE_LINE ? ` AT LINE ${line}` : ''}${newLine}`);
}

export function stop(context: Context): void {
  stopWith(context, 'STOPPED ');
}

function end(context: Context): void {
  if (context.lineNumber < IMMEDIATE_LINE) writeWord(context.memory, STOPLN, context.lineNumber);
  context.end();
}

function leaveFor(place: 'DOS' | 'BYE'): Statement {
  return (context) => {
    if (context.os.canLeave()) {
      for (let channel = 1; channel <= LAST_CHANNEL; channel++) context.os.cio.release(channel);
      context.halt(true);
      context.os.leaveFor(place);
    } else end(context);
  };
}

/** Goes on with the line after the one that stopped. In a program it does nothing. */
function carryOn(context: Context): void {
  if (context.lineNumber < IMMEDIATE_LINE) return;
  const stopped = Math.min(readWord(context.memory, STOPLN), IMMEDIATE_LINE - 1);
  context.runFrom(context.area.find(stopped + 1).address);
}

export const CONTROL_STATEMENTS: Statements = {
  GOTO: goTo,
  'GO TO': goTo,
  GOSUB: goSub,
  RETURN: returnFromSubroutine,
  IF: ifThen,
  ON: on,
  FOR: beginLoop,
  NEXT: repeatLoop,
  POP: ({ stack }) => stack.pop(),
  TRAP: (context) => writeWord(context.memory, TRAPLN, word(context)),
  STOP: stop,
  END: end,
  BYE: leaveFor('BYE'),
  DOS: leaveFor('DOS'),
  CONT: carryOn,
  REM: () => {},
  DATA: () => {},
};
