/** Makes a ROM set from a running original. It knows the link block and the map's size, and nothing of our layout. */

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { listProgram } from '../../basic/text/index.js';
import type { Program } from '../../basic/tokens.js';
import { SAVMSC } from '../../firmware/locations.js';
import type { Volume } from '../../media/volume.js';
import { readCalls } from '../../parity/recording/reader.js';
import { NAMES_VERSION } from '../../parity/routine/naming/names-file.js';
import type { Span } from '../../parity/spans.js';
import { MachineRunner } from '../../run/machine/machine-runner.js';
import { camelCase } from '../parity/port.js';
import { listBlock } from '../routines/block-listing.js';
import { linkAddress, ROUTINE_NAMES, type RoutineName } from '../routines/contracts/contract.js';
import type { Layout } from '../routines/layout.js';
import { makeRomSet, romSetFiles } from '../routines/rom-files.js';
import type { RomSet } from '../routines/rom-set.js';
import { MAP_BYTES } from '../routines/terrain.js';
import { type FoundBlock, findBlock } from './block-extent.js';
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
  /** Of the block. If the map lay apart, this is its length before the code. */
  readonly loadAddress: number;
  readonly mapAddress: number;
  readonly warnings: readonly string[];
  readonly calls: number;
  readonly unseen: readonly RoutineName[];
  /** Why the last run went no further. */
  readonly ending: string;
  readonly map: MapReading;
}

export const CALLS_FILE: string = 'calls.jsonl';
export const NAMES_FILE: string = 'names.json';

/** Each of the sixteen is named where BASIC calls it, or else where the other routines do. */
function namesText(recording: string): string {
  const called = new Set([...readCalls([new TextEncoder().encode(recording)])].map(({ address }) => address));
  const routines = ROUTINE_NAMES.map((name) => [
    camelCase(name),
    linkAddress(name) + Number(!called.has(linkAddress(name))),
  ]);
  const file = {
    format: 'tanktics-names',
    version: NAMES_VERSION,
    routines: Object.fromEntries(routines),
    variables: {},
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function hashOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

function romSetOf(name: string, exploration: Exploration): { rom: RomSet; block: FoundBlock } {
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
      ...(block.map.pointer !== undefined && { mapPointer: block.map.pointer }),
      ...(survey.inputs.has(SAVMSC) && { screenPointer: SAVMSC }),
    },
    tables,
    files: Object.fromEntries(Object.entries(files).map(([file, { address }]) => [file, address])),
    jumps: block.jumps.map((address) => address - block.address).sort((first, second) => first - second),
  };
  const contents = Object.fromEntries(Object.entries(files).map(([file, span]) => [file, bytesOf(span)]));
  const bytes = bytesOf(block);
  bytes.set(bytesOf({ address: block.map.address, bytes: MAP_BYTES }));
  return { rom: makeRomSet(bytes, layout, contents), block };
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
  const { rom, block } = romSetOf(options.name, exploration);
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
      [CALLS_FILE]: encoder.encode(exploration.recording),
      [NAMES_FILE]: encoder.encode(namesText(exploration.recording)),
    },
    sources: Object.fromEntries([...volume.files, ...(loose ?? [])].map(({ name, bytes }) => [name, hashOf(bytes)])),
    loadAddress: block.address,
    mapAddress: block.map.address,
    warnings: block.warnings,
    calls: survey.calls,
    unseen: ROUTINE_NAMES.filter((name) => survey.timesRun(name) === 0),
    ending,
    map: map.reading,
  };
}
