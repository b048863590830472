/** The machine code of an XEX, a cartridge, a boot disk or a boot tape, as a listing. */

import { basename } from 'node:path';
import { type Listing, listCode } from '../../cpu/listing/listing.js';
import { covers, type Extent, extentOf, overlapOf } from '../../cpu/listing/program.js';
import { listSegments } from '../../cpu/listing/segments.js';
import { OS_NAMES } from '../../firmware/os-names.js';
import { InputError } from '../../input/errors.js';
import { formatAddress, formatExtent, grouped, parseWholeNumber } from '../../input/numbers.js';
import { quoted } from '../../input/text.js';
import { cartridgeKind } from '../../media/cartridge-kinds.js';
import { type LoadedSegment, machineCodeOf } from '../../media/machine-code.js';
import type { Medium } from '../../media/medium.js';
import type { Labels } from './raw-binary.js';

export interface MediumListingOptions {
  readonly entries: readonly number[];
  readonly range?: Extent;
  /** As it was typed. */
  readonly bank?: string;
  readonly labels: Labels;
  readonly osNames: boolean;
}

const MOST_BYTES = 2 ** 20;
const MOST_PLACES_SHOWN = 8;
/** A segment this small sets the operating system's variables, whose names then still apply. */
const LARGEST_SETTING = 16;

function parseBank(medium: Medium, text: string): number {
  const banks = medium.kind === 'cartridge' ? cartridgeKind(medium.type).banking.banks : 1;
  if (banks === 1) throw new InputError('--bank is for a cartridge that switches banks: leave it out');
  return parseWholeNumber(text, '--bank', 0, banks - 1);
}

export function checkInside(what: string, wanted: Extent, extents: readonly Extent[]): void {
  if (extents.some((extent) => overlapOf(extent, wanted))) return;
  const places = extents.slice(0, MOST_PLACES_SHOWN).map(formatExtent).join(', ');
  const more = extents.length > MOST_PLACES_SHOWN ? ' and more' : '';
  throw new InputError(`${what} ${formatExtent(wanted)} is outside the code, which lies at ${places}${more}`);
}

/** INIT is called as soon as it is loaded. All else waits for the last segment, and only the last RUN counts. */
function withEntries(segments: readonly LoadedSegment[], given: readonly number[]) {
  const all = segments.flatMap(({ entries }) => entries);
  const run = all.findLast(({ name }) => name === 'run')?.address;
  const atEnd = [...given, ...(run === undefined ? [] : [run]), ...(all.length === 0 ? [segments[0].address] : [])];
  return segments.map((segment, index) => ({
    ...segment,
    entries: [
      ...segment.entries.filter(({ name }) => name !== 'run').map(({ address }) => address),
      ...(index === segments.length - 1 ? atEnd : []),
    ],
  }));
}

export function listMedium(medium: Medium, options: MediumListingOptions): Listing {
  const { entries, range, bank, labels, osNames } = options;
  const loaded = machineCodeOf(medium, bank === undefined ? undefined : parseBank(medium, bank));
  if (loaded.length === 0) {
    throw new InputError(
      medium.kind === 'file'
        ? '--file needs the address of its first byte, unless it is an XEX, a cartridge or boots: add --load ADDR'
        : `this ${medium.kind} has no boot code: take a file out of it with "tanktics extract", and list that`,
    );
  }
  const extents = loaded.map(extentOf);
  if (extents.reduce((sum, { bytes }) => sum + bytes, 0) > MOST_BYTES) {
    throw new InputError(`this XEX loads more than ${grouped(MOST_BYTES)} bytes, which is the limit for a listing`);
  }
  for (const address of entries) checkInside('--entry', { address, bytes: 1 }, extents);
  if (range) checkInside('--range', range, extents);

  const points = loaded.flatMap((segment) => segment.entries);
  const occupied = extents.filter(({ bytes }) => bytes > LARGEST_SETTING);
  const symbols = [
    ...labels,
    ...points
      .filter(({ address }) => extents.some((extent) => covers(extent, address)))
      .map((point) => ({ ...point, bytes: 1 })),
    ...(osNames ? OS_NAMES.filter((name) => !occupied.some((extent) => overlapOf(extent, name))) : []),
  ];
  const title = [
    `${quoted(basename(medium.name))}: ${medium.description}`,
    ...points.map(({ name, address }) => `  ${name.toUpperCase()} ${formatAddress(address)}`),
  ];
  const segments = withEntries(loaded, entries);
  if (medium.kind === 'executable') return listSegments({ segments, title, symbols, part: range });
  const [only] = segments;
  const headers = new Map([[only.address, [only.name]]]);
  return listCode({ ...only, title, symbols, headers, part: range && overlapOf(range, extents[0]) });
}
