/** Makes a ROM set from a running original. It knows the link block and the map's size, and nothing of our layout. */

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { listProgram } from '../../basic/text/index.js';
import type { Program } from '../../basic/tokens.js';
import { SAVMSC } from '../../firmware/locations.js';
import type { Volume } from '../../media/volume.js';
import type { Span } from '../../parity/spans.js';
import { MachineRunner } from '../../run/machine/machine-runner.js';
import { listBlock } from '../routines/block-listing.js';
import { ROUTINE_NAMES, type RoutineName } from '../routines/contracts/contract.js';
import type { Layout } from '../routines/layout.js';
import { makeRomSet, romSetFiles } from '../routines/rom-files.js';
import type { RomSet } from '../routines/rom-set.js';
import { MAP_BYTES } from '../routines/terrain.js';
import { findBlock } from './block-extent.js';
import { type Exploration, explore } from './explore.js';
import { type MapOptions, type MapReading, readMap } from './map-file.js';
import { findTables } from './tables.js';
import { seenOf, temporariesOf } from './usage.js';

export interface ImportOptions extends MapOptions {
  /** The ROM set's name. */
  readonly name: string;
  /** The loader, where it is not the one that `run` would choose. */
  readonly program?: string;
  /** D: for a loose file. */
  readonly disk?: Volume;
  /** ATASCII, typed before the importer's own keys. */
  readonly keys?: readonly number[];
}

export interface Imported {
  readonly rom: RomSet;
  /** Everything to write, by file name. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** The SHA-256 of each file on the volume, and of each loose one that was run. */
  readonly sources: Readonly<Record<string, string>>;
  readonly loadAddress: number;
  readonly calls: number;
  readonly unseen: readonly RoutineName[];
  /** Why the last run went no further. */
  readonly ending: string;
  readonly map: MapReading;
}

export function hashOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

function romSetOf(name: string, exploration: Exploration): { rom: RomSet; loadAddress: number } {
  const { memory, survey } = exploration;
  const block = findBlock(exploration);
  const { tables, files } = findTables(block, exploration);
  const bytesOf = ({ address, bytes }: Span): Uint8Array => memory.slice(address, address + bytes);
  const entries = ROUTINE_NAMES.map((routine) => [
    routine,
    {
      offset: block.routines[routine].address - block.address,
      bytes: block.routines[routine].bytes,
      temporaries: temporariesOf(routine, block, survey),
      seen: seenOf(routine, block, survey),
    },
  ]);
  const layout: Layout = {
    name,
    entries: Object.fromEntries(entries),
    variables: {
      ...(block.mapPointer !== undefined && { mapPointer: block.mapPointer }),
      ...(survey.inputs.has(SAVMSC) && { screenPointer: SAVMSC }),
    },
    tables,
    files: Object.fromEntries(Object.entries(files).map(([file, { address }]) => [file, address])),
    jumps: block.jumps.map((address) => address - block.address).sort((first, second) => first - second),
  };
  const contents = Object.fromEntries(Object.entries(files).map(([file, span]) => [file, bytesOf(span)]));
  return { rom: makeRomSet(bytesOf(block), layout, contents), loadAddress: block.address };
}

/** Named by their order, since a tape's programs have no names and a disk's may be anything. */
function listingsOf(programs: ReadonlyMap<string, Program>): Record<string, Uint8Array> {
  const listings = [...programs.values()].map((program) => listProgram(program, 'text'));
  const distinct = new Map(listings.map((listing) => [hashOf(listing), listing]));
  return Object.fromEntries([...distinct.values()].map((listing, index) => [`basic-${index + 1}.lst`, listing]));
}

export function importOriginal(volume: Volume, options: ImportOptions): Imported {
  const exploration = explore(
    () => new MachineRunner(volume, { program: options.program, disk: options.disk }),
    options.keys ?? [],
  );
  const { survey, programs, ending } = exploration;
  const { rom, loadAddress } = romSetOf(options.name, exploration);
  const map = readMap(rom.block.subarray(0, MAP_BYTES), options);
  const loose = options.disk?.files.filter(({ name }) => [...programs.keys()].some((run) => run.endsWith(`:${name}`)));
  const encoder = new TextEncoder();
  return {
    rom,
    files: {
      ...romSetFiles(rom),
      'block.asm': encoder.encode(listBlock(rom).source),
      'map.txt': encoder.encode(map.text),
      ...listingsOf(programs),
    },
    sources: Object.fromEntries([...volume.files, ...(loose ?? [])].map(({ name, bytes }) => [name, hashOf(bytes)])),
    loadAddress,
    calls: survey.calls,
    unseen: ROUTINE_NAMES.filter((name) => survey.timesRun(name) === 0),
    ending,
    map: map.reading,
  };
}
