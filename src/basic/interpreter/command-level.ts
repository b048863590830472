/**
 * What BASIC does between programs. Lines come from a file being ENTERed, or from the screen. A program that has POKEd
 * 842,13 has that read without a key, which is the usual way for one to add lines to itself.
 */

import { readWord } from '../../cpu/words.js';
import { EOL, SPACE } from '../../firmware/atascii.js';
import { AtariError } from '../../firmware/errors.js';
import { listLine, tokeniseLine, variableNames } from '../text/index.js';
import { sourceOf } from '../text/source.js';
import { IMMEDIATE_LINE, statementToken } from '../tokens.js';
import { type Context, LAST_CHANNEL } from './context.js';
import { LBUFF } from './pointers.js';
import { LINE_HEADER_BYTES } from './program-area.js';
import { readRecord } from './statements/reading.js';
import { CYCLES } from './timing.js';

const EDITOR_AUX1 = 842;
const FORCED_READ = 1;
const NEW_LINE: string = String.fromCharCode(EOL);
/** AUDF1 to AUDC4. */
const VOICE_REGISTERS = { first: 0xd200, count: 8 };

export function wouldWaitForTyping({ chores, entering, memory }: Context): boolean {
  return chores.length === 0 && entering.length === 0 && (memory[EDITOR_AUX1] & FORCED_READ) === 0;
}

function closeAll({ os }: Context): void {
  for (let index = 0; index < VOICE_REGISTERS.count; index++) os.atari.poke(VOICE_REGISTERS.first + index, 0);
  for (let channel = 1; channel <= LAST_CHANNEL; channel++) os.cio.release(channel);
}

export function doChore(context: Context): void {
  const [chore] = context.chores;
  try {
    if (chore === 'close') closeAll(context);
    else context.write(0, chore.message);
  } catch (error) {
    // A screen that cannot show a message cannot show its error either.
    if (!(error instanceof AtariError)) throw error;
  }
  context.chores.shift();
}

/** Says READY if that is due, or else stores or starts the next line. */
export function obeyNextLine(context: Context): void {
  const { area, memory } = context;
  if (context.owesPrompt && context.entering.length === 0) {
    context.owesPrompt = false;
    context.say(`${NEW_LINE}READY${NEW_LINE}`);
    return;
  }
  context.line = area.find(IMMEDIATE_LINE).address;
  const typed = context.entering.shift() ?? context.bytesOf({ address: LBUFF, length: readRecord(context, 0) });
  context.cycles += CYCLES.operand * (typed.length + 1);
  if (typed.every((character) => character === SPACE)) return;
  const line = tokeniseLine(typed, area);
  const address = area.store(line);
  context.line = area.find(IMMEDIATE_LINE).address;
  const isImmediate = readWord(line, 0) === IMMEDIATE_LINE;
  if (line[LINE_HEADER_BYTES + 1] === statementToken('ERROR-')) {
    const listed = sourceOf(Uint8Array.from(listLine(memory, address, variableNames(area.program))));
    context.say((isImmediate ? listed.slice(listed.indexOf(' ') + 1) : listed) + NEW_LINE);
  } else if (isImmediate) {
    context.enterLine(address);
    context.isRunning = true;
  }
}
