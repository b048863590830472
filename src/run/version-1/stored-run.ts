/**
 * Version 1 of the suspended run, which is only read. It comes from a machine with no chips, whose operating system
 * kept some of its state outside memory. Only the parts that still mean something are named here.
 */

import * as v from 'valibot';
import type { BasicSnapshot } from '../../basic/interpreter/index.js';
import { MEMORY_SIZE, type Registers } from '../../cpu/cpu.js';
import type { DiskChannels } from '../../firmware/dos/disk-device.js';
import type { DiskState } from '../../firmware/dos/file-store.js';
import { validate } from '../../input/json.js';
import type { Volume } from '../../media/volume.js';
import { BYTES, checkParts, isObject, VOLUME } from '../run-file.js';

export interface StoredCassette {
  /** The file that the next open for reading finds, counted from the one after the program. */
  readonly nextFile: number;
  /** The next byte of the file before it, while that is open. */
  readonly readPosition?: number;
  readonly isRecording: boolean;
  readonly recorded: readonly (readonly number[])[];
}

export interface StoredSystem {
  readonly processor: Registers & { readonly cycles: number };
  /** The time that passed outside the 6502. */
  readonly clock: { readonly otherCycles: number };
  readonly keyboard: { readonly queue: number[] };
  readonly allowsVerticalBlank: boolean;
  /** The bytes that a read had stored when it had to wait for a key. */
  readonly bytesBeforeWait: number;
  readonly devices: {
    /** Whether a line still lacks its RETURN, and what is left of the last one. */
    readonly editor: { readonly isTyping: boolean; readonly unread: number[] };
    readonly printed: readonly number[];
    readonly cassette: StoredCassette;
    readonly disk: DiskState;
    readonly diskChannels: DiskChannels;
  };
}

export interface StoredRun {
  readonly program: string;
  readonly volume: Volume;
  readonly disk?: Volume;
  readonly memory: Uint8Array;
  readonly os: StoredSystem;
  readonly basic: BasicSnapshot & { readonly isInCall: boolean };
}

const RUN = v.object({
  program: v.string(),
  volume: VOLUME,
  disk: v.optional(VOLUME),
  memory: v.pipe(
    BYTES,
    v.check((bytes) => bytes.length === MEMORY_SIZE, `expected ${MEMORY_SIZE} bytes`),
  ),
  os: v.custom<StoredRun['os']>(isObject, 'expected an object'),
  basic: v.custom<StoredRun['basic']>(isObject, 'expected an object'),
  checksums: v.record(v.string(), v.string()),
});

export function parseStoredRun(data: unknown): StoredRun {
  const { checksums, ...run } = validate(RUN, data);
  checkParts(data, Object.keys(RUN.entries), checksums);
  return run;
}
