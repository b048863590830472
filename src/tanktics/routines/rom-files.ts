/** A ROM set as the files of its folder. */

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, concatBytes } from '@noble/hashes/utils';
import { RAM_END } from '../../firmware/locations.js';
import { InputError } from '../../input/errors.js';
import { decodeText, within } from '../../input/text.js';
import { ROUTINE_NAMES } from './contracts/contract.js';
import type { Layout } from './layout.js';
import { checkLayout } from './layout-check.js';
import { formatLayout, parseLayout } from './layout-file.js';
import type { RomSet } from './rom-set.js';
import { MAP_BYTES } from './terrain.js';
import { VARIABLE_BYTES, VARIABLES } from './variables.js';

const LARGEST_BLOCK = 8192;

export function makeRomSet(block: Uint8Array, layout: Layout, files: Record<string, Uint8Array>): RomSet {
  if (block.length <= MAP_BYTES || block.length > LARGEST_BLOCK) {
    throw new InputError(
      `block.bin has ${block.length} bytes; it must hold the ${MAP_BYTES} of the map and then the code, ${LARGEST_BLOCK} at most`,
    );
  }
  const outside = ROUTINE_NAMES.find(
    (name) => layout.entries[name].offset + Math.max(1, layout.entries[name].bytes) > block.length,
  );
  if (outside)
    throw new InputError(`block.bin ends after ${block.length} bytes, before layout.json's entry for ${outside} does`);
  const pastRam =
    Object.keys(layout.files).find((name) => layout.files[name] + files[name].length > RAM_END) ??
    VARIABLES.find((name) => (layout.variables[name] ?? 0) + VARIABLE_BYTES[name] > RAM_END);
  if (pastRam) throw new InputError(`layout.json puts ${pastRam} past the end of RAM`);
  return { block, layout, files, hash: bytesToHex(sha256(concatBytes(block, ...Object.values(files)))) };
}

/** `read` gives the bytes of a file in the set's folder. */
export function readRomSet(read: (name: string) => Uint8Array): RomSet {
  const text = decodeText(read('layout.json'));
  const layout = within('layout.json', () => parseLayout(text));
  const rom = makeRomSet(
    read('block.bin'),
    layout,
    Object.fromEntries(Object.keys(layout.files).map((name) => [name, read(name)])),
  );
  checkLayout(rom);
  return rom;
}

export function romSetFiles(rom: RomSet): Record<string, Uint8Array> {
  return { 'block.bin': rom.block, 'layout.json': new TextEncoder().encode(formatLayout(rom.layout)), ...rom.files };
}
