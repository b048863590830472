/** Statements that start, load, save and list whole programs. */

import { readWord, writeWord } from '../../../cpu/words.js';
import { EOL } from '../../../firmware/atascii.js';
import { AtariError } from '../../../firmware/errors.js';
import { DSPFLG } from '../../../firmware/locations.js';
import { InputError } from '../../../input/errors.js';
import { printable } from '../../../input/text.js';
import { isSaveFile, listingLines, listLine, parseSaveFile, saveFileOf, variableNames } from '../../text/index.js';
import { LARGEST_LISTING } from '../../text/listing-lines.js';
import { sourceOf } from '../../text/source.js';
import { IMMEDIATE_LINE, type Program } from '../../tokens.js';
import type { Context } from '../context.js';
import { Fault, fail } from '../errors.js';
import { isText, lineNumber, text } from '../expressions.js';
import { RADFLG, STMTAB, STOPLN, TRAPLN } from '../pointers.js';
import { BORROWED_CHANNEL, ChannelAccess, deviceName, withFile } from './channels.js';
import { clearVariables } from './memory.js';
import type { Statements } from './statement.js';

const TAPE: Uint8Array = deviceName('C:');
const SHORT_GAPS = 128;
/** With the places in it of the tables' first and last addresses. */
const SAVE_HEADER = { bytes: 14, start: 2, end: 12 } as const;
/** A device such as S: never ends. The extra byte shows that a listing is too long. */
const LARGEST_FILE = LARGEST_LISTING + 1;
const NO_PROGRAM: Program = {
  nameTable: Uint8Array.of(0),
  valueTable: new Uint8Array(),
  statementTable: new Uint8Array(),
};

function fileName(context: Context): Uint8Array {
  return context.bytesOf(text(context));
}

function readFile(context: Context, name: Uint8Array, aux2: number, read: () => readonly number[]): Uint8Array {
  return Uint8Array.from(withFile(context, name, ChannelAccess.READ, aux2, read));
}

/** Reads no further than the header says, as a tape may have no end record. */
function readSaveFile({ os: { cio } }: Context): readonly number[] {
  const header = Uint8Array.from(cio.readUpTo(BORROWED_CHANNEL, SAVE_HEADER.bytes).slice(0, SAVE_HEADER.bytes));
  if (header.length < SAVE_HEADER.bytes || readWord(header, 0) !== 0) fail(Fault.NOT_A_SAVE_FILE);
  const tables = readWord(header, SAVE_HEADER.end) - readWord(header, SAVE_HEADER.start);
  if (tables <= 0) fail(Fault.NOT_A_SAVE_FILE);
  return cio.readUpTo(BORROWED_CHANNEL, SAVE_HEADER.bytes + tables);
}

/** Turns an InputError from one of our file readers into an Atari error, which a program can TRAP. */
function asAtariError<Result>(code: Fault, name: Uint8Array, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new AtariError(code, `${printable(sourceOf(name))}: ${error.message}`);
  }
}

export function install(context: Context, program: Program): void {
  context.area.load(program);
  context.enterLine(context.area.find(IMMEDIATE_LINE).address);
  clearVariables(context);
  context.halt(true);
}

export function eraseProgram(context: Context): void {
  install(context, NO_PROGRAM);
}

export function startProgram(context: Context): void {
  context.closeChannels();
  clearVariables(context);
  context.memory[RADFLG] = 0;
  writeWord(context.memory, STOPLN, 0);
  writeWord(context.memory, TRAPLN, IMMEDIATE_LINE);
  context.runFrom(context.area.pointer(STMTAB));
}

function load(context: Context, name: Uint8Array, aux2: number = 0): void {
  const bytes = readFile(context, name, aux2, () => readSaveFile(context));
  if (!isSaveFile(bytes)) fail(Fault.NOT_A_SAVE_FILE);
  const program = asAtariError(Fault.NOT_A_SAVE_FILE, name, () => parseSaveFile(bytes));
  install(context, program);
  context.onLoad?.(program, String.fromCharCode(...name));
}

function save(context: Context, name: Uint8Array, aux2: number = 0): void {
  withFile(context, name, ChannelAccess.WRITE, aux2, () =>
    context.os.cio.writeBlocks(BORROWED_CHANNEL, saveFileOf(context.area.program)),
  );
}

function run(context: Context): void {
  if (!context.isAtEndOfStatement) load(context, fileName(context));
  startProgram(context);
}

/** The program stops, and goes on only if the file has an unnumbered line that tells it to. */
function enter(context: Context): void {
  const name = fileName(context);
  const bytes = readFile(context, name, 0, () => context.os.cio.readUpTo(BORROWED_CHANNEL, LARGEST_FILE));
  context.entering = asAtariError(Fault.GARBAGE, name, () => listingLines(bytes));
  context.halt(true);
}

function list(context: Context): void {
  const { area, memory } = context;
  const name = isText(context) ? fileName(context) : undefined;
  if (name) context.acceptComma();
  const isWhole = context.isAtEndOfStatement;
  const first = isWhole ? 0 : lineNumber(context);
  const last = isWhole ? IMMEDIATE_LINE - 1 : context.acceptComma() ? lineNumber(context) : first;
  const listTo = (channel: number): void => {
    let names: string[] | undefined;
    for (let line = area.find(first).address; readWord(memory, line) <= last; line = area.lineAfter(line)) {
      context.journal.once(() => {
        names ??= variableNames(area.program);
        context.os.cio.putBytes(channel, [...listLine(memory, line, names), EOL]);
      });
    }
  };
  context.os.cio.putByte(0, EOL);
  // Control characters in the listing are shown, not obeyed.
  memory[DSPFLG] = 1;
  if (name) withFile(context, name, ChannelAccess.WRITE, 0, () => listTo(BORROWED_CHANNEL));
  else listTo(0);
  memory[DSPFLG] = 0;
}

export const PROGRAM_STATEMENTS: Statements = {
  RUN: run,
  LOAD: (context) => load(context, fileName(context)),
  CLOAD: (context) => load(context, TAPE, SHORT_GAPS),
  SAVE: (context) => save(context, fileName(context)),
  CSAVE: (context) => save(context, TAPE, SHORT_GAPS),
  ENTER: enter,
  LIST: list,
  NEW: (context) => {
    eraseProgram(context);
    context.end();
  },
};
