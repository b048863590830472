/**
 * What BASIC does between programs. Lines still come from a file being ENTERed, and from the screen when a program
 * has POKEd 842,13 to have it read without a key: the usual way for a program to add lines to itself.
 */

import { readWord } from '../../cpu/words.js';
import { EOL, SPACE } from '../../firmware/atascii.js';
import { listLine, tokeniseLine, variableNames } from '../text/index.js';
import { IMMEDIATE_LINE, statementToken } from '../tokens.js';
import type { Context } from './context.js';
import { LBUFF } from './pointers.js';
import { LINE_HEADER_BYTES } from './program-area.js';
import { readRecord } from './statements/reading.js';
import { CYCLES } from './timing.js';

const EDITOR_AUX1 = 842;
const FORCED_READ = 1;
const NEW_LINE: string = String.fromCharCode(EOL);

function nextLine(context: Context): Uint8Array | undefined {
  const entered = context.entering.shift();
  if (entered || (context.memory[EDITOR_AUX1] & FORCED_READ) === 0) return entered;
  if (context.owesPrompt) context.write(0, `${NEW_LINE}READY${NEW_LINE}`);
  context.owesPrompt = false;
  return context.bytesOf({ address: LBUFF, length: readRecord(context, 0) });
}

/** Stores or starts the next line. Gives false if there is none, and BASIC would wait for someone to type. */
export function obeyNextLine(context: Context): boolean {
  const { area, memory } = context;
  const typed = nextLine(context);
  if (!typed) return false;
  context.cycles += CYCLES.operand * (typed.length + 1);
  if (typed.every((character) => character === SPACE)) return true;
  context.line = area.find(IMMEDIATE_LINE).address;
  const line = tokeniseLine(typed, area);
  const address = area.store(line);
  context.line = area.find(IMMEDIATE_LINE).address;
  if (line[LINE_HEADER_BYTES + 1] === statementToken('ERROR-')) {
    context.write(0, `${String.fromCharCode(...listLine(memory, address, variableNames(area.program)))}${NEW_LINE}`);
  } else if (readWord(line, 0) === IMMEDIATE_LINE) {
    context.enterLine(address);
    context.isRunning = true;
  }
  return true;
}
