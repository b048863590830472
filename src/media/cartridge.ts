/** Cartridge images: CAR files, whose header names the kind, and raw dumps, whose kind has to be plain from the ROM. */

import { InputError } from '../input/errors.js';
import { hasSignature, wordAt } from './bytes.js';
import { cartridgeKind, cartridgeKinds } from './cartridge-kinds.js';
import type { CartridgeMedium } from './medium.js';

type Opened = CartridgeMedium & { readonly notes?: readonly string[] };

/** The last six bytes of a slot, which the operating system reads. */
export interface CartridgeTrailer {
  readonly start: number;
  readonly init: number;
  readonly bootsDisk: boolean;
  readonly isStarted: boolean;
  /** It is entered at `init` before the operating system has set anything up. */
  readonly isDiagnostic: boolean;
}

const CAR = { signature: 'CART\0\0', typeAt: 4, checksumAt: 8, headerBytes: 16 };
const FLAGS = { bootsDisk: 0x01, isStarted: 0x04, isDiagnostic: 0x80 };
const [KIB_2, KIB_4, KIB_8, KIB_16, MIB] = [0x800, 0x1000, 0x2000, 0x4000, 0x100000];
const [RIGHT_SLOT, LEFT_SLOT, SLOTS_END] = [0x8000, 0xa000, 0xc000];
const SAVE_FILE_POINTERS = [2, 4, 6, 8, 10, 12];

/** The types for a small ROM whose code is in the left slot, and in the right. */
const SMALL_TYPES: Record<number, readonly [left: number, right: number]> = {
  [KIB_2]: [57, 57],
  [KIB_4]: [58, 59],
  [KIB_8]: [1, 21],
  [KIB_16]: [2, 2],
};
const MIRRORED_4K = 46;
/** Each switched bank of an OSS cartridge ends with the port that selects it. M is the fixed bank, with the trailer. */
const OSS_TYPES: Record<string, number> = { '034M': 3, '043M': 45, M091: 15 };

/** The trailer that ends at `end`, if there is one. */
export function trailerOf(bytes: Uint8Array, end: number = bytes.length): CartridgeTrailer | undefined {
  if (bytes[end - 4] !== 0) return undefined;
  const flags = bytes[end - 3];
  return {
    start: wordAt(bytes, end - 6),
    init: wordAt(bytes, end - 2),
    bootsDisk: (flags & FLAGS.bootsDisk) !== 0,
    isStarted: (flags & FLAGS.isStarted) !== 0,
    isDiagnostic: (flags & FLAGS.isDiagnostic) !== 0,
  };
}

/** Where in the slots a trailer leads. Some leave their initialisation to an RTS in the operating system. */
function entryOf(bytes: Uint8Array, end: number): number | undefined {
  const trailer = trailerOf(bytes, end);
  if (!trailer) return undefined;
  const entry = trailer.isStarted && trailer.init >= SLOTS_END ? trailer.start : trailer.init;
  return entry >= RIGHT_SLOT && entry < SLOTS_END ? entry : undefined;
}

function ossType(bytes: Uint8Array): number | undefined {
  if (bytes.length !== KIB_16) return undefined;
  const fits = (mark: string, bank: number): boolean => {
    const end = (bank + 1) * KIB_4;
    return mark === 'M' ? (entryOf(bytes, end) ?? 0) >= LEFT_SLOT : bytes[end - 1] === Number(mark);
  };
  return Object.entries(OSS_TYPES).find(([marks]) => [...marks].every(fits))?.[1];
}

/** A SAVE file begins with two zeros and six pointers in rising order. */
function looksSaved(bytes: Uint8Array): boolean {
  const rises = SAVE_FILE_POINTERS.every((at) => wordAt(bytes, at) >= wordAt(bytes, at - 2));
  return wordAt(bytes, 0) === 0 && wordAt(bytes, 2) !== 0 && rises;
}

function isRawCartridge(bytes: Uint8Array): boolean {
  const { length } = bytes;
  if (length < KIB_2 || length > 2 * MIB || !Number.isInteger(Math.log2(length)) || looksSaved(bytes)) return false;
  const ends = length > KIB_16 ? [KIB_8, KIB_16, length] : [length];
  return ends.some((end) => entryOf(bytes, end) !== undefined) || ossType(bytes) !== undefined;
}

export function isCartridge(bytes: Uint8Array): boolean {
  return hasSignature(bytes, CAR.signature) || isRawCartridge(bytes);
}

function smallType(bytes: Uint8Array): number {
  const entry = entryOf(bytes, bytes.length) ?? LEFT_SLOT;
  if (bytes.length === KIB_4 && entry >= LEFT_SLOT && entry < LEFT_SLOT + KIB_4) return MIRRORED_4K;
  return SMALL_TYPES[bytes.length][entry < LEFT_SLOT ? 1 : 0];
}

/** Only XEGS starts from its last bank, but for the early Atarimax of 1 MiB. Many kinds start from their first. */
function bankedType(bytes: Uint8Array): number {
  const kinds = cartridgeKinds().filter((kind) => kind.bytes === bytes.length);
  const startsFromFirst = [KIB_8, KIB_16].some((end) => entryOf(bytes, end) !== undefined);
  const xegs = kinds.find(({ family }) => family === 'XEGS');
  if (xegs && !startsFromFirst && bytes.length < MIB) return xegs.type;
  const choices = kinds.map(({ family, type }) => `${family} is ${type}`).join(', ');
  throw new InputError(
    `this raw cartridge of ${bytes.length / 1024}K does not say how it switches banks: use a CAR file of it, whose header gives the type (${choices})`,
  );
}

function readCar(bytes: Uint8Array): Opened {
  if (bytes.length < CAR.headerBytes) throw new InputError('this cartridge ends inside its header: find a whole copy');
  const header = new DataView(bytes.buffer, bytes.byteOffset, CAR.headerBytes);
  const { type, name, bytes: size } = cartridgeKind(header.getUint32(CAR.typeAt));
  const held = bytes.length - CAR.headerBytes;
  if (held < size) {
    throw new InputError(`this ${name} cartridge is cut short, with ${held} of its ${size} bytes: find a whole copy`);
  }
  const rom = bytes.subarray(CAR.headerBytes, CAR.headerBytes + size);
  const notes: string[] = [];
  if (held > size) notes.push(`what follows the ${size} bytes of a ${name} cartridge is ignored`);
  else if (rom.reduce((sum, byte) => sum + byte, 0) !== header.getUint32(CAR.checksumAt)) {
    notes.push('the cartridge does not match its checksum, so it has been changed or damaged');
  }
  return { kind: 'cartridge', description: `CAR cartridge, ${name} (type ${type})`, type, rom, notes };
}

export function openCartridge(bytes: Uint8Array): Opened | undefined {
  if (hasSignature(bytes, CAR.signature)) return readCar(bytes);
  if (!isRawCartridge(bytes)) return undefined;
  const type = bytes.length > KIB_16 ? bankedType(bytes) : (ossType(bytes) ?? smallType(bytes));
  return { kind: 'cartridge', description: `raw cartridge, ${cartridgeKind(type).name}`, type, rom: bytes };
}
