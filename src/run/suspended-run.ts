/**
 * Version 1 of the suspended run: the built-in firmware's whole state and the media, so that it goes on in any later
 * release and without the files that it began from.
 */

import * as v from 'valibot';
import { MEMORY_SIZE } from '../cpu/cpu.js';
import type { OsSnapshot } from '../firmware/os/index.js';
import { validate } from '../input/json.js';
import type { Volume } from '../media/volume.js';
import type { OldBasicSnapshot as BasicSnapshot } from './old-basic.js';
import { BYTES, base64Of, checkParts, formatRunFile, isObject, storedVolume, VOLUME } from './run-file.js';

export interface SuspendedRun {
  readonly program: string;
  readonly volume: Volume;
  readonly disk?: Volume;
  readonly memory: Uint8Array;
  readonly os: OsSnapshot;
  readonly basic: BasicSnapshot;
}

const RUN_VERSION = 1;

const RUN = v.object({
  program: v.string(),
  volume: VOLUME,
  disk: v.optional(VOLUME),
  memory: v.pipe(
    BYTES,
    v.check((bytes) => bytes.length === MEMORY_SIZE, `expected ${MEMORY_SIZE} bytes`),
  ),
  os: v.custom<OsSnapshot>(isObject, 'expected an object'),
  basic: v.custom<BasicSnapshot>(isObject, 'expected an object'),
  checksums: v.record(v.string(), v.string()),
});

export function formatSuspendedRun({ program, volume, disk, memory, os, basic }: SuspendedRun): string {
  const parts = {
    program,
    volume: storedVolume(volume),
    disk: disk && disk !== volume ? storedVolume(disk) : undefined,
    memory: base64Of(memory),
    os,
    basic,
  };
  return formatRunFile(RUN_VERSION, parts);
}

export function parseSuspendedRun(data: unknown): SuspendedRun {
  const { checksums, ...run } = validate(RUN, data);
  checkParts(data, Object.keys(RUN.entries), checksums);
  return run;
}
