/** What all versions of the suspended run share: JSON with a part on each line, bytes in base64, and checksums. */

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import * as v from 'valibot';
import { InputError } from '../input/errors.js';
import { parseJson, versionOf, wholeNumber } from '../input/json.js';
import type { Volume } from '../media/volume.js';

/** Version 1 is a run on the built-in firmware, and version 2 one on the whole machine. */
const NEWEST_VERSION = 2;
const ENCODING_CHUNK = 0x2000;
const COUNT = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export const BYTES: v.GenericSchema<string, Uint8Array> = v.pipe(
  v.string(),
  v.check((text) => text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text), 'expected base64'),
  v.transform((text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0))),
);

export const VOLUME: v.GenericSchema<unknown, Volume> = v.object({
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

export function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

export function base64Of(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += ENCODING_CHUNK) {
    text += String.fromCharCode(...bytes.subarray(at, at + ENCODING_CHUNK));
  }
  return btoa(text);
}

export function storedVolume({ kind, description, freeSectors, files }: Volume): object {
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

export function formatRunFile(version: number, parts: Record<string, unknown>): string {
  const checksums = Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, checksumOf(part)]));
  const entries = Object.entries({ format: 'tanktics-run', version, ...parts, checksums });
  const lines = entries.flatMap(([name, value]) => (value ? `  "${name}": ${JSON.stringify(value)}` : []));
  return `{\n${lines.join(',\n')}\n}\n`;
}

export function parseRunFile(text: string): { version: number; data: unknown } {
  if (!/^\s*(\{|$)/.test(text)) {
    throw new InputError('line 1: this is not a suspended run, which is JSON written by `tanktics run`');
  }
  const data = parseJson(text);
  return { version: versionOf(data, 'run', NEWEST_VERSION), data };
}

/** No schema could tell a possible machine from an impossible one, so any change at all is refused. */
export function checkParts(data: unknown, names: readonly string[], checksums: Record<string, string>): void {
  for (const name of names.filter((key) => key !== 'checksums')) {
    if (checksums[name] !== checksumOf((data as Record<string, unknown>)[name])) {
      throw new InputError(`at ${name}: it does not match its checksum, so it has been changed; use another copy`);
    }
  }
}
