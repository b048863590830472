/** What a cold start of OS B, with or without DOS 2, adds to memory for programs to PEEK. */

import { writeWord } from '../../cpu/words.js';
import { MEMLO } from '../locations.js';
import { JAM } from '../power-up.js';
import { drawCharacterSet } from './character-set.js';
import { findHandler, PUT_WHEN_CLOSED, routineOf } from './handler-tables.js';
import { CHANNELS, CLOSED, ICAX1, ICDNO, ICHID, ICPTL, ICSTA, iocbOf, READ, WRITE } from './iocb.js';
import { SUCCESS } from './status.js';

export const DOS_MENU: number = 0x179f;
export const DOS_INITIALISE: number = 0x1540;
export const MEMO_PAD: number = 0xf223;
export const FIRST_BYTE_AFTER_DOS: number = 0x1cfc;

const BOOT = 9;
const DOSVEC = 10;
const DOSINI = 12;

/** VDSLST to VIMIRQ. Programs save and replace these, but only the vertical blank ever interrupts. */
const FIRST_INTERRUPT_VECTOR = 0x200;
const INTERRUPT_VECTORS = [
  0xe790, 0xe78f, 0xe78f, 0xe78f, 0xffbe, 0xeb0f, 0xea90, 0xeacf, 0xe78f, 0xe78f, 0xe78f, 0xe706,
];

const BYTES: Record<string, readonly [address: number, value: number]> = {
  TRAMSZ: [6, 1],
  POKMSK: [16, 0xc0],
  BRKKEY: [17, 0xff],
  SOUNDR: [65, 3],
  DRKMSK: [78, 0xfe],
  SSKCTL: [562, 3],
  CH1: [754, 0xff],
  // Programs tell which machine they are on by these bytes of ROM.
  basicRevision: [43234, 234],
  cartridgePresent: [49148, 0],
  osRevision: [58383, 0],
  osChecksumLow: [65528, 243],
  osChecksumHigh: [65529, 230],
};

export function boot(memory: Uint8Array, hasDos: boolean): void {
  for (const [address, value] of Object.values(BYTES)) memory[address] = value;
  for (const [index, vector] of INTERRUPT_VECTORS.entries())
    writeWord(memory, FIRST_INTERRUPT_VECTOR + 2 * index, vector);
  for (let channel = 0; channel < CHANNELS; channel++) markClosed(memory, iocbOf(channel));
  drawCharacterSet(memory);
  writeWord(memory, DOSVEC, hasDos ? DOS_MENU : MEMO_PAD);
  if (!hasDos) return;
  memory[BOOT] = 1;
  writeWord(memory, DOSINI, DOS_INITIALISE);
  writeWord(memory, MEMLO, FIRST_BYTE_AFTER_DOS);
  memory[DOS_MENU] = JAM;
  memory[DOS_INITIALISE] = JAM;
}

export function markClosed(memory: Uint8Array, iocb: number): void {
  memory[iocb + ICHID] = CLOSED;
  writeWord(memory, iocb + ICPTL, PUT_WHEN_CLOSED - 1);
}

export function markOpen(memory: Uint8Array, iocb: number, handler: number, unit: number): void {
  memory[iocb + ICHID] = handler;
  memory[iocb + ICDNO] = unit;
  writeWord(memory, iocb + ICPTL, routineOf(memory, handler, 'put') - 1);
}

/** Gives channel 0 to the editor, which has had the screen since power-up. */
export function openEditorChannel(memory: Uint8Array): void {
  const iocb = iocbOf(0);
  markOpen(memory, iocb, findHandler(memory, 'E') ?? CLOSED, 1);
  memory[iocb + ICSTA] = SUCCESS;
  memory[iocb + ICAX1] = READ | WRITE;
}
