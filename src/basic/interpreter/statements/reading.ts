/** INPUT and READ, which both take values from a line of text. */

import { readWord, writeWord } from '../../../cpu/words.js';
import { EOL } from '../../../firmware/atascii.js';
import { parseFloatAt } from '../../../firmware/float/index.js';
import { IMMEDIATE_LINE, statementToken, Token } from '../../tokens.js';
import type { Context } from '../context.js';
import { Fault, fail } from '../errors.js';
import { isText, numberTarget, storeNumber, textTarget } from '../expressions.js';
import { DATAD, DATALN, LBUFF } from '../pointers.js';
import { LINE_HEADER_BYTES } from '../program-area.js';
import { CYCLES } from '../timing.js';
import { channelNumber, iocbOfChannel } from './channels.js';
import type { Statements } from './statement.js';

const COMMA = 0x2c;
const LONGEST_RECORD = 255;
const DATA: number = statementToken('DATA');

/** Reads the next variable. Gives a function that stores the item at an address in it, and gives the item's end. */
function nextVariable(context: Context, commaEndsText: boolean): (item: number) => number {
  const { memory } = context;
  if (isText(context)) {
    const target = textTarget(context);
    return (address) => {
      const end = endOfItem(memory, address, commaEndsText);
      context.variables.assign(target, { address, length: end - address });
      return end;
    };
  }
  const target = numberTarget(context);
  return (address) => {
    const parsed = parseFloatAt(memory, address);
    if (!parsed || endOfItem(memory, parsed.end, true) !== parsed.end) fail(Fault.INPUT);
    context.cycles += CYCLES.numberText;
    storeNumber(context, target, parsed.value);
    return parsed.end;
  };
}

function endOfItem(memory: Uint8Array, start: number, commaEnds: boolean): number {
  let end = start;
  while (end - start < LONGEST_RECORD && memory[end] !== EOL && !(commaEnds && memory[end] === COMMA)) end++;
  return end;
}

export function readRecord({ os, memory }: Context, iocb: number): number {
  const length = os.cio.getRecord(iocb, LBUFF, LONGEST_RECORD);
  // The last line of a file may lack its EOL.
  const end = memory[LBUFF + length - 1] === EOL ? length - 1 : length;
  memory[LBUFF + end] = EOL;
  return end;
}

function input(context: Context): void {
  const { journal, memory } = context;
  const channel = context.memory[context.at] === Token.CHANNEL ? channelNumber(context) : 0;
  if (!context.acceptComma()) context.accept(Token.SEMICOLON);
  const NEEDS_LINE = 0;
  let item = NEEDS_LINE;
  do {
    if (item === NEEDS_LINE) {
      // Channel 16 is the editor too, without the question mark.
      if (channel === 0) journal.once(() => context.write(0, '?'));
      journal.once(() => readRecord(context, iocbOfChannel(channel)));
      item = LBUFF;
    }
    const store = nextVariable(context, false);
    item = journal.value(() => {
      const end = store(item);
      return memory[end] === COMMA ? end + 1 : NEEDS_LINE;
    });
  } while (context.acceptComma());
}

/** The address of the text of a line's DATA statement, which can only be its last. */
function dataIn(memory: Uint8Array, line: number): number | undefined {
  for (
    let offset = LINE_HEADER_BYTES;
    offset < memory[line + 2];
    offset = Math.max(offset + 1, memory[line + offset])
  ) {
    if (memory[line + offset + 1] === DATA) return line + offset + 2;
  }
  return undefined;
}

function nextDataItem(context: Context): number {
  const { memory, area } = context;
  const found = area.find(Math.min(readWord(memory, DATALN), IMMEDIATE_LINE));
  context.cycles += found.skipped * CYCLES.lineSkipped;
  for (let line = found.address; readWord(memory, line) < IMMEDIATE_LINE; line = area.lineAfter(line)) {
    writeWord(memory, DATALN, readWord(memory, line));
    let item = dataIn(memory, line);
    for (let taken = 0; item !== undefined && taken < memory[DATAD]; taken++) {
      const end = endOfItem(memory, item, true);
      item = memory[end] === COMMA ? end + 1 : undefined;
    }
    if (item !== undefined) return item;
    memory[DATAD] = 0;
  }
  writeWord(memory, DATALN, IMMEDIATE_LINE);
  return fail(Fault.OUT_OF_DATA);
}

function read(context: Context): void {
  do {
    const store = nextVariable(context, true);
    context.journal.once(() => {
      store(nextDataItem(context));
      // Only now, so that an item which could not be stored is read again.
      context.memory[DATAD]++;
    });
  } while (context.acceptComma());
}

export const READ_STATEMENTS: Statements = { INPUT: input, READ: read };
