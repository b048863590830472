/** The device handlers' vector tables, and the list of devices in HATABS. */

import { writeWord } from '../../cpu/words.js';

export const OPERATIONS = ['open', 'close', 'get', 'put', 'status', 'special'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** Does one operation, and throws AtariError if it fails. A get gives its byte, plus IS_LAST at the end of a file. */
export type HandlerRoutine = (channel: number, byte: number) => number | undefined;
export const IS_LAST: number = 0x100;

/** An operation that a device lacks succeeds, and does nothing. */
export type Device = Partial<Record<Operation, ((channel: number, byte: number) => void) | HandlerRoutine>>;

export interface HandlerTable {
  readonly address: number;
  /** In the order of OPERATIONS. */
  readonly routines: readonly number[];
}

/** By device. They lie in the same place in every operating system. */
export const ROM_TABLES = { P: 0xe430, C: 0xe440, E: 0xe400, S: 0xe410, K: 0xe420 } as const;

/** Each entry is a letter and the address of a table. */
export const HATABS = { address: 0x31a, bytes: 36, entryBytes: 3 } as const;

/** Writes a device's vector table, and adds it to HATABS. */
export function installHandler(memory: Uint8Array, letter: string, { address, routines }: HandlerTable): void {
  // A vector is pushed and then reached by RTS, which adds one.
  for (const [index, routine] of routines.entries()) writeWord(memory, address + 2 * index, routine - 1);
  let entry: number = HATABS.address;
  while (memory[entry] !== 0) entry += HATABS.entryBytes;
  memory[entry] = letter.charCodeAt(0);
  writeWord(memory, entry + 1, address);
}

/** A device's place in HATABS. The search runs backwards, so a program's own handler hides the built-in one. */
export function findHandler(memory: Uint8Array, name: string): number | undefined {
  for (let entry = HATABS.bytes - HATABS.entryBytes; entry >= 0; entry -= HATABS.entryBytes) {
    if (memory[HATABS.address + entry] !== 0 && memory[HATABS.address + entry] === name.charCodeAt(0)) return entry;
  }
  return undefined;
}
