/** `import.json`: where a ROM set came from, and what was written, so that a later import can tell the owner's edits. */

import * as v from 'valibot';
import { InputError } from '../../input/errors.js';
import { parseJson, validate, versionOf } from '../../input/json.js';
import { decodeText, within } from '../../input/text.js';
import { hashOf, type Imported } from './import-original.js';

export interface Delivery {
  /** In the order to write them. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** Files that the owner has edited. The new version of each has `.new` after its name. */
  readonly kept: readonly string[];
}

const MANIFEST_NAME = 'import.json';
const MANIFEST_VERSION = 1;
const MANIFEST = v.object({ written: v.record(v.string(), v.string()) });

function writtenBefore(manifest: Uint8Array | undefined): Record<string, string> {
  if (!manifest) return {};
  return within(MANIFEST_NAME, () => {
    const data = parseJson(decodeText(manifest));
    versionOf(data, 'import', MANIFEST_VERSION);
    return validate(MANIFEST, data).written;
  });
}

/** What to write into a folder. `existing` gives a file that is there already. */
export function deliveryOf(
  imported: Pick<Imported, 'files' | 'sources'>,
  existing: (name: string) => Uint8Array | undefined,
): Delivery {
  const before = writtenBefore(existing(MANIFEST_NAME));
  const written = Object.fromEntries(Object.entries(imported.files).map(([name, bytes]) => [name, hashOf(bytes)]));
  const holdsOtherThan = (name: string, ...hashes: string[]): boolean => {
    const bytes = existing(name);
    return bytes !== undefined && !hashes.includes(hashOf(bytes));
  };
  if (holdsOtherThan('block.bin', written['block.bin'])) {
    throw new InputError('it holds a ROM set with another block.bin: give --out a new folder');
  }
  const kept = Object.keys(written).filter((name) => holdsOtherThan(name, written[name], before[name]));
  const manifest = { format: 'tanktics-import', version: MANIFEST_VERSION, sources: imported.sources, written };
  const files = Object.entries(imported.files).map(([name, bytes]) => [
    kept.includes(name) ? `${name}.new` : name,
    bytes,
  ]);
  const manifestBytes = new TextEncoder().encode(`${JSON.stringify(manifest, null, 2)}\n`);
  return { files: { ...Object.fromEntries(files), [MANIFEST_NAME]: manifestBytes }, kept };
}
