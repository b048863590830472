/** The kinds of cartridge, by the numbers that the CAR format gives them. */

import { InputError } from '../input/errors.js';
import type { Banking, Scheme } from './cartridge-banking.js';
import * as schemes from './cartridge-banking.js';

export interface CartridgeKind {
  readonly type: number;
  readonly family: string;
  /** With its size: `XEGS 64K`. */
  readonly name: string;
  readonly bytes: number;
  readonly banking: Banking;
}

const KIB = 1024;

/** Each with its types, and their sizes in KiB. */
const FAMILIES: readonly (readonly [family: string, scheme: Scheme, sizes: Record<number, number>])[] = [
  ['standard', schemes.standard, { 1: 8, 2: 16, 57: 2, 58: 4 }],
  ['right-slot', schemes.rightSlot, { 21: 8, 59: 4 }],
  ['low-bank', schemes.rightSlot, { 53: 8 }],
  ['OSS 034M', schemes.oss034m, { 3: 16 }],
  ['OSS 043M', schemes.oss043m, { 45: 16 }],
  ['OSS one-chip', schemes.ossOneChip, { 15: 16, 44: 8 }],
  ['DB', schemes.db, { 5: 32 }],
  ['XEGS', schemes.xegs, { 12: 32, 13: 64, 14: 128, 23: 256, 24: 512, 25: 1024 }],
  ['XEGS (banks 8-15)', schemes.xegsUpperBanks, { 67: 64 }],
  ['switchable XEGS', schemes.switchableXegs, { 33: 32, 34: 64, 35: 128, 36: 256, 37: 512, 38: 1024 }],
  ['Williams', schemes.williams, { 8: 64, 22: 32 }],
  ['Express', schemes.express, { 9: 64 }],
  ['Diamond', schemes.diamond, { 10: 64 }],
  ['SpartaDOS X', schemes.spartaDosX, { 11: 64, 43: 128 }],
  ['decoded Atrax', schemes.atrax, { 17: 128 }],
  ['MegaCart', schemes.megaCart, { 26: 16, 27: 32, 28: 64, 29: 128, 30: 256, 31: 512, 32: 1024, 64: 2048 }],
  ['MegaMax', schemes.megaMax, { 61: 2048 }],
  ['Atarimax', schemes.atarimax128, { 41: 128 }],
  ['Atarimax', schemes.atarimax, { 75: 1024 }],
  ['early Atarimax', schemes.oldAtarimax, { 42: 1024 }],
  ['Turbosoft', schemes.turbosoft, { 50: 64, 51: 128 }],
  ['Phoenix', schemes.phoenix, { 39: 8 }],
  ['Blizzard', schemes.blizzard4, { 46: 4 }],
  ['Blizzard', schemes.blizzard16, { 40: 16 }],
  ['Blizzard', schemes.blizzard32, { 60: 32 }],
  ['Ultracart', schemes.ultracart, { 52: 32 }],
  ['SIC!', schemes.sic, { 54: 128, 55: 256, 56: 512 }],
];

const FOR_THE_5200 = [4, 6, 7, 16, 19, 20, 71, 72, 73, 74];
const NOT_MODELLED: readonly (readonly [family: string, types: readonly number[]])[] = [
  ['Bounty Bob Strikes Back', [18]],
  ['AST', [47]],
  ['Atrax SDX', [48, 49]],
  ['The!Cart', [62, 65, 66]],
  ['Flash MegaCart', [63]],
  ['undecoded Atrax', [68]],
  ['aDawliah', [69, 70]],
  ['Ram-Cart', [76, 77, 78, 79, 80, 81, 82, 83, 84]],
  ['SiDiCar', [85]],
];

export function cartridgeKinds(): CartridgeKind[] {
  return FAMILIES.flatMap(([family, scheme, sizes]) =>
    Object.entries(sizes).map(([type, size]) => ({
      type: Number(type),
      family,
      name: `${family} ${size}K`,
      bytes: size * KIB,
      banking: scheme(size * KIB),
    })),
  );
}

/** Refuses, by name, a kind that the machine cannot take. */
export function cartridgeKind(type: number): CartridgeKind {
  const kind = cartridgeKinds().find((candidate) => candidate.type === type);
  if (kind) return kind;
  if (FOR_THE_5200.includes(type)) {
    throw new InputError(
      `this cartridge (CAR type ${type}) is for the Atari 5200 console: look for the version for Atari's computers`,
    );
  }
  const [family] = NOT_MODELLED.find(([, types]) => types.includes(type)) ?? [];
  const what = family ? `of the kind "${family}" (CAR type ${type})` : `of an unknown kind (CAR type ${type})`;
  throw new InputError(`this cartridge is ${what}, which tanktics does not run: look for a disk or XEX of the program`);
}
