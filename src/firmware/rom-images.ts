/** The user's ROM images: what each is for is told by its size, and which revision it is by its checksum. */

import { InputError } from '../input/errors.js';
import { grouped } from '../input/numbers.js';
import { MODELS, type ModelName } from '../machine/models.js';
import { crc32 } from '../media/unpack.js';

export interface RomImage {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const BASIC_BYTES = 0x2000;
const OS_800_BYTES = 0x2800;
const OS_XL_BYTES = 0x4000;
/** The XE Game System's one chip: a game, then BASIC, then the operating system. */
const XEGS_BYTES = 0x8000;

const KINDS: ReadonlyMap<number, string> = new Map([
  [BASIC_BYTES, 'BASIC'],
  [OS_800_BYTES, '400/800 OS'],
  [OS_XL_BYTES, 'XL/XE OS'],
]);

/** By CRC-32, from appendix F of the Altirra Hardware Reference Manual. */
const KNOWN: ReadonlyMap<number, string> = new Map([
  [0xc1b3bb02, 'Atari 400/800 OS A (NTSC)'],
  [0x0e86d61d, 'Atari 400/800 OS B (NTSC)'],
  [0x3e28a1fe, 'Atari 400/800 OS B (NTSC, as patched for Xformer)'],
  [0xc5c11546, 'Atari 1200XL OS'],
  [0x1f9cd270, 'Atari XL/XE OS revision 2'],
  [0x29f133f7, 'Atari XL/XE OS revision 3'],
  [0x1eaf4002, 'Atari XEGS OS revision 4'],
  [0x4bec4de2, 'Atari BASIC revision A'],
  [0xf0202fb3, 'Atari BASIC revision B'],
  [0x7d684184, 'Atari BASIC revision C'],
]);

function named(bytes: Uint8Array): RomImage {
  const checksum = crc32(bytes);
  const digits = checksum.toString(16).toUpperCase().padStart(8, '0');
  return { name: KNOWN.get(checksum) ?? `${KINDS.get(bytes.length)} with CRC-32 ${digits}`, bytes };
}

function wrongSize(wanted: string, sizes: string, { length }: Uint8Array): InputError {
  const kind = KINDS.get(length);
  const hint = kind === undefined ? '' : `, like a ROM for ${kind === 'BASIC' ? '--basic-rom' : '--os'}`;
  return new InputError(`${wanted} ROM has ${sizes} bytes, but the one given has ${grouped(length)}${hint}`);
}

export function osImage(bytes: Uint8Array): RomImage {
  if (bytes.length === XEGS_BYTES) return named(bytes.subarray(-OS_XL_BYTES));
  if (bytes.length === OS_800_BYTES || bytes.length === OS_XL_BYTES) return named(bytes);
  throw wrongSize('an OS', `${grouped(OS_800_BYTES)} (400/800) or ${grouped(OS_XL_BYTES)} (XL/XE)`, bytes);
}

export function basicImage(bytes: Uint8Array): RomImage {
  if (bytes.length === XEGS_BYTES) return named(bytes.subarray(BASIC_BYTES, 2 * BASIC_BYTES));
  if (bytes.length === BASIC_BYTES) return named(bytes);
  throw wrongSize('a BASIC', grouped(BASIC_BYTES), bytes);
}

/** The model that is asked for, if it can take this OS, or else the plainest that can. */
export function modelFor(os: RomImage, asked: ModelName | undefined): ModelName {
  const isXl = os.bytes.length === OS_XL_BYTES;
  if (asked === undefined) return isXl ? '800xl' : '800';
  if (MODELS[asked].isXl === isXl) return asked;
  const [models, size] = isXl ? ['800xl or 130xe', '10 KiB 400/800'] : ['800', '16 KiB XL/XE'];
  throw new InputError(`the ROM (${os.name}) does not fit the ${asked}: give --model ${models}, or a ${size} OS`);
}
