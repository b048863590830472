/** What `disasm` and `exec` both take: a raw binary, its place in memory, and names for addresses. */

import { Option } from 'commander';
import { MEMORY_SIZE } from '../../cpu/bus.js';
import type { Extent } from '../../cpu/listing/program.js';
import { InputError } from '../../input/errors.js';
import { formatAddress, parseAddress, readNumber } from '../../input/numbers.js';
import { printable, quoted } from '../../input/text.js';
import { isXex } from '../../media/foreign.js';
import { type Label, parseLabelList } from '../../trace/labels.js';
import { note } from '../process/output.js';
import { readBytes, readText } from './index.js';

export type Labels = readonly Label[];

export function loadOption(): Option {
  return new Option('--load <addr>', 'the address of the first byte').argParser((text) => parseAddress(text, '--load'));
}

export function labelsOption(): Option {
  return new Option('--labels <file>', 'names for addresses, from ld65, VICE or MADS');
}

export function readLabels(path: string | undefined): Labels {
  return path === undefined ? [] : readText(path, parseLabelList);
}

/** A number, or the name of a label. */
export function parsePlace(text: string, what: string, labels: readonly Omit<Label, 'bytes'>[]): number {
  if (labels.length === 0 || readNumber(text) !== undefined) return parseAddress(text, what);
  const label =
    labels.find(({ name }) => name === text) ?? labels.find(({ name }) => name.toLowerCase() === text.toLowerCase());
  return label?.address ?? parseAddress(text, `${what}, unless it is a label,`);
}

/** Two places, both included. */
export function parseRange(text: string, labels: Labels): Extent {
  const ends = text.split(/-|\.\./);
  const [first, last] =
    ends.length === 2 ? ends.map((end) => parsePlace(end.trim(), 'each end of --range', labels)) : [];
  if (first <= last) return { address: first, bytes: last - first + 1 };
  throw new InputError(`--range must be a first and a last address, like 0x600-0x6ff, not ${quoted(text)}`);
}

export function checkFits(what: string, bytes: number, address: number): void {
  if (address + bytes <= MEMORY_SIZE) return;
  throw new InputError(
    `${printable(what)} has ${bytes} bytes, which from ${formatAddress(address)} would pass $FFFF: give a --load of ${formatAddress(MEMORY_SIZE - bytes)} or less`,
  );
}

export function readBinary(path: string, address: number): Uint8Array {
  const bytes = readBytes(path, MEMORY_SIZE);
  if (bytes.length === 0) throw new InputError(`${printable(path)} is empty: is it the right file?`);
  checkFits(path, bytes.length, address);
  if (isXex(bytes)) note(`tanktics: warning: ${printable(path)} looks like an XEX, and its headers are taken as code`);
  return bytes;
}
