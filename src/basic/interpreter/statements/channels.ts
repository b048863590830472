/** Statements that work on an I/O channel. */

import { Token } from '../../tokens.js';
import { type Context, LAST_CHANNEL } from '../context.js';
import { Fault, fail } from '../errors.js';
import { afterComma, numberTarget, storeNumber, text, word } from '../expressions.js';
import type { Statements } from './statement.js';

/** BASIC borrows this one for LOAD, SAVE, LIST, ENTER and LPRINT. */
export const BORROWED_CHANNEL = 7;
export const ChannelAccess = { READ: 4, WRITE: 8 } as const;

export function deviceName(name: string): Uint8Array {
  return Uint8Array.from(name, (letter) => letter.charCodeAt(0));
}

export function channelNumber(context: Context): number {
  context.expect(Token.CHANNEL);
  return word(context) & 0xff;
}

/** BASIC multiplies the number by 16 in one byte, so channel 16 wraps round to channel 0. */
export function iocbOfChannel(channel: number): number {
  return (channel & 15) > LAST_CHANNEL ? fail(Fault.CHANNEL) : channel & 15;
}

function channel(context: Context): number {
  const number = channelNumber(context);
  return number === 0 ? fail(Fault.CHANNEL) : iocbOfChannel(number);
}

/** Reads the two auxiliary bytes and the name, with which both OPEN and XIO end. */
function specification(context: Context): [Uint8Array, number, number] {
  const aux1 = afterComma(context, word) & 0xff;
  const aux2 = afterComma(context, word) & 0xff;
  return [context.bytesOf(afterComma(context, text)), aux1, aux2];
}

export function storeInNextVariable(context: Context, value: number): void {
  storeNumber(context, afterComma(context, numberTarget), value);
}

function note(context: Context): void {
  const { sector, byte } = context.os.cio.note(channel(context));
  storeInNextVariable(context, sector);
  storeInNextVariable(context, byte);
}

function special(context: Context): void {
  const command = word(context) & 0xff;
  context.os.cio.special(afterComma(context, channel), command, ...specification(context));
}

/** Opens the borrowed channel for as long as `use` takes. */
export function withFile<Result>(
  context: Context,
  name: Uint8Array,
  access: number,
  aux2: number,
  use: () => Result,
): Result {
  const { cio } = context.os;
  cio.release(BORROWED_CHANNEL);
  cio.open(BORROWED_CHANNEL, name, access, aux2);
  const result = use();
  cio.close(BORROWED_CHANNEL);
  return result;
}

export const CHANNEL_STATEMENTS: Statements = {
  OPEN: (context) => context.os.cio.open(channel(context), ...specification(context)),
  CLOSE: (context) => context.os.cio.close(channel(context)),
  GET: (context) => storeInNextVariable(context, context.os.cio.getByte(channel(context))),
  PUT: (context) => context.os.cio.putByte(channel(context), afterComma(context, word) & 0xff),
  STATUS: (context) => storeInNextVariable(context, context.os.cio.status(channel(context))),
  NOTE: note,
  POINT: (context) =>
    context.os.cio.point(channel(context), afterComma(context, word), afterComma(context, word) & 0xff),
  XIO: special,
};
