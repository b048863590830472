/** How the bytes of an input or output are checked, shown and typed. What `format` shows, `parse` reads back. */

import { isOnBoard } from '../../../hex/geometry.js';
import { hexLabel, parseHex } from '../../../hex/labels.js';
import { InputError } from '../../../input/errors.js';
import { formatAddress, hexDigits, parseAddress, parseWholeNumber } from '../../../input/numbers.js';
import { quoted } from '../../../input/text.js';
import type { Bytes } from '../../../parity/cases/case.js';
import { BOARD, TERRAIN_CODES, TERRAINS, type Terrain, terrainOfCode } from '../terrain.js';

export type Shown = string | number;

/** What values there are, for the code that makes test cases. */
export type Domain =
  | { readonly kind: 'numbers'; readonly least: number; readonly most: number; readonly count: number }
  | { readonly kind: 'hexes' | 'units' | 'bytes'; readonly count: number }
  | { readonly kind: 'map' | 'address' };

export interface FieldType {
  readonly domain: Domain;
  /** In a few words, for help and the reference. */
  readonly syntax: string;
  isValid(bytes: Bytes): boolean;
  format(bytes: Bytes): Shown;
  parse(text: string, name: string): Bytes;
}

function items(text: string, name: string, most: number): string[] {
  const list = text.trim() === '' ? [] : text.split(',').map((item) => item.trim());
  if (list.length > most) throw new InputError(`${name} takes at most ${most} values, not ${list.length}`);
  return list;
}

/** The last item of a short list stands for all the rest. */
function filled(text: string, name: string, count: number): string[] {
  const list = items(text, name, count);
  return Array.from({ length: count }, (_, index) => list[index] ?? list.at(-1) ?? '');
}

function withoutRepeatedTail(list: string[]): string {
  const lastChange = list.findLastIndex((item) => item !== list.at(-1));
  return list.slice(0, lastChange + 2).join(',');
}

export function numbers(least: number, most: number, count: number = 1): FieldType {
  const decode = (byte: number): number => (least < 0 ? (byte << 24) >> 24 : byte);
  return {
    domain: { kind: 'numbers', least, most, count },
    syntax: count === 1 ? `${least} to ${most}` : `${count} numbers from ${least} to ${most}, with commas`,
    isValid(bytes: Bytes): boolean {
      for (let index = 0; index < count; index++) {
        if (decode(bytes[index]) < least || decode(bytes[index]) > most) return false;
      }
      return true;
    },
    format: (bytes: Bytes): Shown =>
      count === 1 ? decode(bytes[0]) : withoutRepeatedTail(Array.from(bytes, (byte) => String(decode(byte)))),
    parse: (text: string, name: string): Bytes =>
      filled(text, name, count).map((item) => parseWholeNumber(item, name, least, most) & 0xff),
  };
}

function labelAt(bytes: Bytes, index: number, count: number): string {
  const hex = { column: bytes[index], row: bytes[count + index] };
  return isOnBoard(hex, BOARD) ? hexLabel(hex) : `(${hex.column} ${hex.row})`;
}

/** Stored as all the columns, then all the rows. */
export function hexes(count: number): FieldType {
  return {
    domain: { kind: 'hexes', count },
    syntax: count === 1 ? 'a hex, A1 to FF24' : `${count} hexes, with commas`,
    isValid(bytes: Bytes): boolean {
      for (let index = 0; index < count; index++) {
        if (bytes[index] >= BOARD.columns || bytes[count + index] >= BOARD.rows) return false;
      }
      return true;
    },
    format: (bytes: Bytes): Shown =>
      withoutRepeatedTail(Array.from({ length: count }, (_, index) => labelAt(bytes, index, count))),
    parse(text: string, name: string): Bytes {
      const list = filled(text, name, count).map((label) => parseHex(label, BOARD));
      return [...list.map((hex) => hex.column), ...list.map((hex) => hex.row)];
    },
  };
}

/** Stored as hexes, then a 1 for each unit that lives. */
export function units(count: number): FieldType {
  const places = hexes(count);
  const empty = '-';
  return {
    domain: { kind: 'units', count },
    syntax: `up to ${count} hexes, with commas; -C4 is a wreck and - an empty slot`,
    isValid(bytes: Bytes): boolean {
      for (let index = 0; index < count; index++) if (bytes[2 * count + index] > 1) return false;
      return places.isValid(bytes);
    },
    format(bytes: Bytes): Shown {
      const list = Array.from({ length: count }, (_, index) => {
        const label = labelAt(bytes, index, count);
        return bytes[2 * count + index] ? label : `${empty}${label === 'A1' ? '' : label}`;
      });
      return list.slice(0, list.findLastIndex((item) => item !== empty) + 1).join(',') || empty;
    },
    parse(text: string, name: string): Bytes {
      const given = items(text, name, count);
      const list = Array.from({ length: count }, (_, index) => given[index] ?? empty);
      const labels = list.map((item) => (item.startsWith(empty) ? item.slice(1) || 'A1' : item));
      return [
        ...Array.from(places.parse(labels.join(), name)),
        ...list.map((item) => (item.startsWith(empty) ? 0 : 1)),
      ];
    },
  };
}

export function rawBytes(count: number): FieldType {
  return {
    domain: { kind: 'bytes', count },
    syntax: `up to ${count} bytes as pairs of hex digits; the rest are 0`,
    isValid: (): boolean => true,
    format: (bytes: Bytes): Shown =>
      Array.from(bytes, (byte) => hexDigits(byte, 2))
        .join('')
        .replace(/^((?:..)+?)(?:00)*$/, '$1'),
    parse(text: string, name: string): Bytes {
      if (!/^(?:[0-9a-f]{2})*$/i.test(text) || text.length > 2 * count) {
        throw new InputError(`${name} takes up to ${count} bytes as pairs of hex digits, not ${quoted(text)}`);
      }
      return Array.from({ length: count }, (_, index) =>
        Number.parseInt(text.slice(2 * index, 2 * index + 2) || '0', 16),
      );
    },
  };
}

export const ADDRESS: FieldType = {
  domain: { kind: 'address' },
  syntax: 'an address',
  isValid: (): boolean => true,
  format: (bytes: Bytes): Shown => formatAddress(bytes[0] | (bytes[1] << 8)),
  parse(text: string, name: string): Bytes {
    const address = parseAddress(text, name);
    return [address & 0xff, address >> 8];
  },
};

export function parseTerrain(text: string): Terrain {
  const terrain = TERRAINS.find((name) => name === text.toLowerCase());
  if (!terrain) throw new InputError(`${quoted(text)} is not a terrain: use ${TERRAINS.join(', ')}`);
  return terrain;
}

export const TERRAIN: FieldType = {
  domain: { kind: 'numbers', least: 0, most: 15, count: 1 },
  syntax: TERRAINS.map((terrain) => `${terrain} (${TERRAIN_CODES[terrain]})`).join(', '),
  isValid: (bytes: Bytes): boolean => terrainOfCode(bytes[0]) !== undefined,
  format: (bytes: Bytes): Shown => terrainOfCode(bytes[0]) ?? bytes[0],
  parse: (text: string): Bytes => [TERRAIN_CODES[parseTerrain(text)]],
};
