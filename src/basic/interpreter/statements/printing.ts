/** PRINT and LPRINT. */

import { EOL } from '../../../firmware/atascii.js';
import { Token } from '../../tokens.js';
import type { Context } from '../context.js';
import { textOrNumber } from '../expressions.js';
import { numberText } from '../functions.js';
import { PTABW } from '../pointers.js';
import { BORROWED_CHANNEL, ChannelAccess, channelNumber, deviceName, iocbOfChannel, withFile } from './channels.js';
import type { Statements } from './statement.js';

const LEAST_GAP = 2;

/** A comma counts columns from the start of the statement's own output, wherever the cursor was. */
function printItems(context: Context, channel: number): void {
  const { memory, os } = context;
  let column = 0;
  let endsLine = true;
  while (!context.isAtEndOfStatement) {
    endsLine = false;
    if (context.accept(Token.SEMICOLON)) continue;
    if (context.accept(Token.COMMA)) {
      const width = Math.max(1, memory[PTABW]);
      const gap = Math.ceil((column + LEAST_GAP) / width) * width - column;
      context.write(channel, ' '.repeat(gap));
      column += gap;
      continue;
    }
    const item = textOrNumber(context);
    const { address, length } = typeof item === 'number' ? numberText(context, item) : item;
    os.cio.putBytes(channel, memory.subarray(address, address + length));
    column += length;
    endsLine = true;
  }
  if (endsLine) os.cio.putByte(channel, EOL);
}

function print(context: Context): void {
  printItems(context, context.memory[context.at] === Token.CHANNEL ? iocbOfChannel(channelNumber(context)) : 0);
}

export const PRINT_STATEMENTS: Statements = {
  PRINT: print,
  '?': print,
  LPRINT: (context) =>
    withFile(context, deviceName('P:'), ChannelAccess.WRITE, 0, () => printItems(context, BORROWED_CHANNEL)),
};
