/** One build of the routines, and how it is put into an Atari as the loader would put it. */

import { Atari } from '../../firmware/atari.js';
import { RAM_END, RAMTOP } from '../../firmware/locations.js';
import { InputError } from '../../input/errors.js';
import type { Span } from '../../parity/spans.js';
import type { MemoryImage } from '../../parity/subject.js';
import { loadImage } from '../../parity/subject.js';
import { linkAddress, ROUTINE_NAMES, type RoutineName } from './contracts/contract.js';
import type { Layout } from './layout.js';
import { MAP_BYTES, type TerrainMap, terrainOfCode, unpackCodes } from './terrain.js';
import { Workspace } from './workspace.js';

export interface RomSet {
  /** The map, then the code. */
  readonly block: Uint8Array;
  readonly layout: Layout;
  /** The contents of the layout's `files`. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** SHA-256 of the block and then those files. */
  readonly hash: string;
}

/** An Atari with a ROM set in it. */
export interface Rig {
  readonly rom: RomSet;
  readonly atari: Atari;
  readonly workspace: Workspace;
}

const PLA = 0x68;
const JMP = 0x4c;
const PAGE = 256;
/** Atari's own OS wipes up to 800 bytes above RAMTOP when it clears or scrolls the screen. */
export const SPARE_PAGES = 4;

/** The block takes the last whole pages of RAM. */
export function usualLoadAddress(rom: RomSet): number {
  return RAM_END - Math.ceil(rom.block.length / PAGE) * PAGE;
}

export function createRig(rom: RomSet): Rig {
  const atari = new Atari();
  const rig = { rom, atari, workspace: new Workspace(atari.cpu, rom.layout) };
  atari.poke(RAMTOP, usualLoadAddress(rom) / PAGE - SPARE_PAGES);
  atari.editor.open();
  loadBlock(rig, usualLoadAddress(rom));
  return rig;
}

/** The block and its tables, with the link block and `mapPointer` pointing at it. */
export function imageOf(rom: RomSet): MemoryImage {
  const { entries, files, variables } = rom.layout;
  return {
    block: { address: usualLoadAddress(rom), bytes: rom.block },
    fixed: [
      ...Object.entries(files).map(([name, address]) => ({ address, bytes: rom.files[name] })),
      ...ROUTINE_NAMES.map((name) => ({ address: linkAddress(name), bytes: Uint8Array.of(PLA, JMP) })),
    ],
    pointers: [
      ...ROUTINE_NAMES.map((name) => ({ address: linkAddress(name) + 2, offset: entries[name].offset })),
      ...(variables.mapPointer === undefined ? [] : [{ address: variables.mapPointer, offset: 0 }]),
    ],
  };
}

export function loadBlock({ rom, atari }: Rig, address: number): void {
  loadImage(atari.memory, imageOf(rom), address);
}

export function fileSpans({ layout, files }: RomSet): Span[] {
  return Object.entries(layout.files).map(([name, address]) => ({ address, bytes: files[name].length }));
}

/** What any routine may read, and none may write. */
export function constantSpans(rom: RomSet): Span[] {
  return [...Object.values(rom.layout.tables), ...fileSpans(rom)];
}

/** The routine whose code lies at an offset in the block. */
export function routineAt({ entries }: Layout, offset: number): RoutineName | undefined {
  return ROUTINE_NAMES.find(
    (name) => offset >= entries[name].offset && offset < entries[name].offset + entries[name].bytes,
  );
}

export function mapOf(rom: RomSet): TerrainMap {
  return unpackCodes(rom.block.subarray(0, MAP_BYTES)).map((code) => {
    const terrain = terrainOfCode(code);
    if (terrain) return terrain;
    throw new InputError(
      `the ROM set's map has the terrain code ${code}, which is not one of ours: give a map with --map`,
    );
  });
}
