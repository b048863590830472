/**
 * A run kept for later: the machine's whole state and the media, so that it goes on in any later release and without
 * the files that it began from.
 */

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import * as v from 'valibot';
import type { BasicSnapshot } from '../basic/interpreter/index.js';
import { MEMORY_SIZE } from '../cpu/cpu.js';
import type { OsSnapshot } from '../firmware/os/index.js';
import { InputError } from '../input/errors.js';
import { parseJson, validate, versionOf, wholeNumber } from '../input/json.js';
import type { Volume } from '../media/volume.js';

export interface SuspendedRun {
  readonly program: string;
  readonly volume: Volume;
  readonly disk?: Volume;
  readonly memory: Uint8Array;
  readonly os: OsSnapshot;
  readonly basic: BasicSnapshot;
}

const RUN_VERSION = 1;
const ENCODING_CHUNK = 0x2000;
const COUNT = wholeNumber(0, Number.MAX_SAFE_INTEGER);

const BYTES = v.pipe(
  v.string(),
  v.check((text) => text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text), 'expected base64'),
  v.transform((text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0))),
);

const VOLUME = v.object({
  kind: v.picklist(['disk', 'tape', 'file']),
  description: v.string(),
  freeSectors: v.optional(COUNT),
  files: v.array(
    v.object({
      name: v.string(),
      bytes: BYTES,
      locked: v.optional(v.boolean()),
      damage: v.optional(v.string()),
      sectors: v.optional(v.array(v.object({ number: COUNT, bytes: COUNT }))),
    }),
  ),
});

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

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

function base64Of(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += ENCODING_CHUNK) {
    text += String.fromCharCode(...bytes.subarray(at, at + ENCODING_CHUNK));
  }
  return btoa(text);
}

function storedVolume({ kind, description, freeSectors, files }: Volume): object {
  return {
    kind,
    description,
    freeSectors,
    files: files.map(({ name, bytes, locked, damage, sectors }) => ({
      name,
      bytes: base64Of(bytes),
      locked,
      damage,
      sectors,
    })),
  };
}

/** Neither spacing nor the order of keys counts, so a file that a JSON tool has tidied still opens. */
function checksumOf(part: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    isObject(value) && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value as object).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(part ?? null, sorted))));
}

export function formatSuspendedRun({ program, volume, disk, memory, os, basic }: SuspendedRun): string {
  const parts = {
    program,
    volume: storedVolume(volume),
    disk: disk && disk !== volume ? storedVolume(disk) : undefined,
    memory: base64Of(memory),
    os,
    basic,
  };
  const checksums = Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, checksumOf(part)]));
  const entries = Object.entries({ format: 'tanktics-run', version: RUN_VERSION, ...parts, checksums });
  const lines = entries.flatMap(([name, value]) => (value ? `  "${name}": ${JSON.stringify(value)}` : []));
  return `{\n${lines.join(',\n')}\n}\n`;
}

export function parseSuspendedRun(text: string): SuspendedRun {
  if (!/^\s*(\{|$)/.test(text)) {
    throw new InputError('line 1: this is not a suspended run, which is JSON written by `tanktics run`');
  }
  const data = parseJson(text);
  versionOf(data, 'run', RUN_VERSION);
  const { checksums, ...run } = validate(RUN, data);
  // No schema could tell a possible machine from an impossible one, so any change at all is refused.
  for (const name of Object.keys(RUN.entries).filter((key) => key !== 'checksums')) {
    if (checksums[name] !== checksumOf((data as Record<string, unknown>)[name])) {
      throw new InputError(`at ${name}: it does not match its checksum, so it has been changed; use another copy`);
    }
  }
  return run;
}
