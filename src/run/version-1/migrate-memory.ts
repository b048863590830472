/** Puts a version 1 run's RAM into a machine that has just booted. Its addresses in ROM still hold, but for D:'s. */

import { LOMEM } from '../../basic/interpreter/pointers.js';
import { readWord, writeWord } from '../../cpu/words.js';
import { HATABS } from '../../firmware/cio/handler-tables.js';
import { CHANNELS, ICBAL, ICPTL, iocbOf, LONGEST_NAME } from '../../firmware/cio/iocb.js';
import { RAM_END, SDLSTL, SDMCTL } from '../../firmware/locations.js';
import { JAM } from '../../firmware/power-up.js';
import type { Machine } from '../../machine/machine.js';
import { NMIEN } from '../../machine/registers.js';
import { DRIVE_TABLE } from '../machine/file-drive.js';
import type { StoredRun } from './stored-run.js';

/** Where version 1 had D:'s table, its first routine, and the name of the last file opened. */
const OLD = { table: 0xce00, firstRoutine: 0xce11, name: 0xcf00 };
/** PTIMOT, DSKTIM and CBAUD, which version 1 left as 0. */
const NEVER_SET = [
  [0x1c, 0x1d],
  [0x246, 0x247],
  [0x2ee, 0x2f0],
];
const DOS_START = 0x700;
const POKMSK = 0x10;
const [IRQEN, DMACTL, DLISTL] = [0xd20e, 0xd400, 0xd402];
const VERTICAL_BLANK_ONLY = 0x40;

/** Any address but one of D:'s routines stays as it is. */
export function movedRoutine(address: number): number {
  return DRIVE_TABLE.routines[address - OLD.firstRoutine] ?? address;
}

export function migrateMemory(machine: Machine, { memory: old, os }: StoredRun): void {
  const { memory } = machine;
  const booted = memory.slice();
  memory.set(old.subarray(0, RAM_END));
  // It had no code for DOS either, only JAM at its entries. With no DOS, BASIC's memory begins there.
  const dos = [DOS_START, Math.min(readWord(booted, LOMEM), readWord(old, LOMEM))];
  for (const [start, end] of [...NEVER_SET, dos]) {
    for (let at = start; at < end; at++) if (booted[at] !== 0 && [0, JAM].includes(old[at])) memory[at] = booted[at];
  }
  for (let entry = HATABS.address; entry < HATABS.address + HATABS.bytes; entry += HATABS.entryBytes) {
    if (readWord(memory, entry + 1) === OLD.table) writeWord(memory, entry + 1, DRIVE_TABLE.address);
  }
  for (let channel = 0; channel < CHANNELS; channel++) migrateIocb(memory, old, iocbOf(channel));
  machine.poke(IRQEN, memory[POKMSK]);
  machine.poke(NMIEN, os.allowsVerticalBlank ? VERTICAL_BLANK_ONLY : 0);
  machine.poke(DMACTL, memory[SDMCTL]);
  for (const half of [0, 1]) machine.poke(DLISTL + half, memory[SDLSTL + half]);
}

function migrateIocb(memory: Uint8Array, old: Uint8Array, iocb: number): void {
  writeWord(memory, iocb + ICPTL, movedRoutine(readWord(memory, iocb + ICPTL) + 1) - 1);
  if (readWord(memory, iocb + ICBAL) !== OLD.name) return;
  // STATUS on a closed channel asks about the last name, which BASIC now keeps at LOMEM.
  const buffer = readWord(memory, LOMEM);
  memory.set(old.subarray(OLD.name, OLD.name + LONGEST_NAME), buffer);
  writeWord(memory, iocb + ICBAL, buffer);
}
