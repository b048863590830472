/** The device handlers' vector tables, with the addresses that OS B gives them, and the list of devices in HATABS. */

import { readWord, writeWord } from '../../cpu/words.js';

export const OPERATIONS = ['open', 'close', 'get', 'put', 'status', 'special'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** Does one operation, and throws AtariError if it fails. A get gives its byte, plus IS_LAST at the end of a file. */
export type HandlerRoutine = (channel: number, byte: number) => number | undefined;
export const IS_LAST: number = 0x100;

/** A device lacks the operations that its table leaves to SUCCEED or REFUSE. */
export type Device = Partial<Record<Operation, ((channel: number, byte: number) => void) | HandlerRoutine>>;

export const SUCCEED: number = 0xf634;
export const REFUSE: number = 0xf63d;
/** The put-byte routine of a closed channel. */
export const PUT_WHEN_CLOSED: number = 0xe4c1;

export interface HandlerTable {
  readonly address: number;
  /** In the order of OPERATIONS. */
  readonly routines: readonly number[];
}

export type DeviceLetter = 'P' | 'C' | 'E' | 'S' | 'K' | 'D';

/** In the order of HATABS. DOS's lie in the 800's empty pages, where no program can overwrite them. */
export const HANDLER_TABLES: ReadonlyMap<DeviceLetter, HandlerTable> = new Map([
  ['P', { address: 0xe430, routines: [0xee9f, 0xeedc, 0xee9e, 0xeea7, 0xee81, 0xee9e] }],
  ['C', { address: 0xe440, routines: [0xef4c, 0xf02b, 0xefd6, 0xf010, 0xf028, 0xef4b] }],
  ['E', { address: 0xe400, routines: [0xf3fc, SUCCEED, 0xf63e, 0xf6a4, SUCCEED, REFUSE] }],
  ['S', { address: 0xe410, routines: [0xf3f6, SUCCEED, 0xf593, 0xf5b7, SUCCEED, 0xfcfc] }],
  ['K', { address: 0xe420, routines: [SUCCEED, SUCCEED, 0xf6e2, REFUSE, SUCCEED, REFUSE] }],
  ['D', { address: 0xce00, routines: [0xce11, 0xce12, 0xce13, 0xce14, 0xce15, 0xce16] }],
]);

/** Each entry is a letter and the address of a table. */
export const HATABS = { address: 0x31a, bytes: 36, entryBytes: 3 } as const;

/** Writes a device's vector table, and adds it to HATABS. */
export function installHandler(memory: Uint8Array, letter: DeviceLetter, { address, routines }: HandlerTable): void {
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

export function isHandler(entry: number): boolean {
  return entry < HATABS.bytes;
}

export function routineOf(memory: Uint8Array, entry: number, operation: Operation): number {
  const table = readWord(memory, HATABS.address + entry + 1);
  return (readWord(memory, table + 2 * OPERATIONS.indexOf(operation)) + 1) & 0xffff;
}
