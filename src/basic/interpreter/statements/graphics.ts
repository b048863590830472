/** Statements for the screen, colours and sound. Drawing goes through channel 6, as on the Atari. */

import { writeWord } from '../../../cpu/words.js';
import { ATACHR, COLCRS, COLOR0, ROWCRS } from '../../../firmware/locations.js';
import type { Context } from '../context.js';
import { Fault, fail } from '../errors.js';
import { afterComma, byte, word } from '../expressions.js';
import { COLOR } from '../pointers.js';
import { deviceName, storeInNextVariable } from './channels.js';
import type { Statements } from './statement.js';

const SCREEN_CHANNEL = 6;
const SCREEN: Uint8Array = deviceName('S:');
const READ_AND_WRITE = 12;
const TEXT_WINDOW = 16;
const DRAW_COMMAND = 17;
const COLOUR_REGISTERS = 5;
const VOICES = 4;
const POKEY = { audf1: 0xd200, audc1: 0xd201, audctl: 0xd208, skctl: 0xd20f } as const;
const KEYBOARD_ONLY = 3;

function graphics(context: Context): void {
  const mode = word(context);
  const { cio } = context.os;
  cio.close(SCREEN_CHANNEL);
  // In BASIC adding 16 takes the text window away; to the handler it asks for one.
  cio.open(SCREEN_CHANNEL, SCREEN, (mode & 0xf0) ^ (TEXT_WINDOW | READ_AND_WRITE), mode & 0x0f);
}

function position(context: Context): void {
  const { journal, memory } = context;
  const column = word(context);
  // The handler moves the cursor on, and a statement that is run again must not put it back.
  if (!journal.isReplaying) writeWord(memory, COLCRS, column);
  const row = afterComma(context, byte);
  if (!journal.isReplaying) memory[ROWCRS] = row;
}

function plot(context: Context): void {
  position(context);
  context.os.cio.putByte(SCREEN_CHANNEL, context.memory[COLOR]);
}

function drawTo(context: Context): void {
  position(context);
  if (!context.journal.isReplaying) context.memory[ATACHR] = context.memory[COLOR];
  context.os.cio.special(SCREEN_CHANNEL, DRAW_COMMAND, SCREEN, READ_AND_WRITE, 0);
}

function locate(context: Context): void {
  position(context);
  storeInNextVariable(context, context.os.cio.getByte(SCREEN_CHANNEL));
}

function setColour(context: Context): void {
  const register = word(context);
  if (register >= COLOUR_REGISTERS) fail(Fault.VALUE);
  const hue = afterComma(context, word);
  context.memory[COLOR0 + register] = 16 * hue + afterComma(context, word);
}

function sound(context: Context): void {
  const { atari } = context.os;
  const voice = word(context);
  if (voice >= VOICES) fail(Fault.VALUE);
  const pitch = afterComma(context, word);
  const distortion = afterComma(context, word);
  const volume = afterComma(context, word);
  // The disk and the tape leave POKEY set for their own use.
  atari.poke(POKEY.audctl, 0);
  atari.poke(POKEY.skctl, KEYBOARD_ONLY);
  atari.poke(POKEY.audf1 + 2 * voice, pitch);
  atari.poke(POKEY.audc1 + 2 * voice, 16 * distortion + volume);
}

export const GRAPHICS_STATEMENTS: Statements = {
  GRAPHICS: graphics,
  POSITION: position,
  PLOT: plot,
  DRAWTO: drawTo,
  LOCATE: locate,
  COLOR: (context) => {
    context.memory[COLOR] = word(context);
  },
  SETCOLOR: setColour,
  SOUND: sound,
};
