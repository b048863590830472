/** The programs in fixtures/machine, each on its medium. All of them have settled on a still picture by `frames`. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assemble } from '../../tools/rom/dasm.js';
import { atx, tracksOf } from '../media/atx-images.js';
import { car, xex } from '../media/cartridge-images.js';
import { atr, cas, concat, dcm, pattern, tapeFile, xfd } from '../media/images.js';
import { ROOT } from './cli.js';

const FOLDER = join(ROOT, 'fixtures/machine');

function sourceOf(file) {
  return readFileSync(join(FOLDER, file), 'utf8').replace(/^ +include "(.+)"$/gm, (_, name) => sourceOf(name));
}

const segmentsOf = (name, prelude = '') => assemble(`${prelude}\n${sourceOf(`${name}.asm`)}`).segments;
const bytesOf = (name, prelude = '') => concat(...segmentsOf(name, prelude).map(({ bytes }) => bytes));

function bootSectors(count = 720) {
  const code = bytesOf('boot-disk');
  const sectors = Array.from({ length: count + 1 }, () => new Uint8Array(128));
  for (let at = 0; at < code.length; at += 128) sectors[1 + at / 128].set(code.subarray(at, at + 128));
  for (const number of [20, 21, 22, 23]) sectors[number].set(pattern(128, number));
  return sectors;
}

/** Sector 22 has a bad checksum, and 23 is missing. */
function protectedDisk() {
  const tracks = tracksOf(bootSectors());
  tracks[1] = tracks[1]
    .filter(({ number }) => number !== 5)
    .map((sector) => (sector.number === 4 ? { ...sector, status: 0x08 } : sector));
  return atx(tracks);
}

/** Every 2 KiB has its own mark, and the program, since any of them may be the one that starts. */
function cartridgeRom(kibibytes, top = 0xc000) {
  const segments = segmentsOf('cartridge', `TOP = ${top}`);
  const rom = new Uint8Array(kibibytes * 1024);
  for (let at = 0; at < rom.length; at += 0x800) {
    rom.fill(((at >> 12) * 37 + 1) & 255, at, at + 0x800);
    for (const { address, bytes } of segments) rom.set(bytes, at + (address % 0x800));
  }
  return rom;
}

const MACHINES = { pal: { pal: true }, 'xl-banking': { model: '800xl' }, 'xe-banking': { model: '130xe' } };
const EXECUTABLES = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.asm') && !/^(boot-|cartridge)/.test(file))
  .map((file) => file.replace('.asm', ''));

/** The name, the CAR type, the size in KiB, and where the slot ends if it is the right one. */
const CARTRIDGES: [string, number, number, number?][] = [
  ['small', 58, 4],
  ['right-slot', 21, 8, 0xa000],
  ['oss-034m', 3, 16],
  ['oss-043m', 45, 16],
  ['oss-one-chip', 15, 16],
  ['xegs', 13, 64],
  ['switchable-xegs', 35, 128],
  ['williams', 8, 64],
  ['express', 9, 64],
  ['diamond', 10, 64],
  ['spartados-x', 43, 128],
  ['megacart', 29, 128],
  ['atarimax-128', 41, 128],
  ['atarimax-1024', 42, 1024],
];

interface PictureProgram {
  readonly file: string;
  readonly frames: number;
  readonly model?: string;
  readonly pal?: boolean;
  readonly peerFlags?: readonly string[];
  image(): Uint8Array;
}

export const PICTURE_PROGRAMS: PictureProgram[] = [
  ...EXECUTABLES.map((name) => ({ file: `${name}.xex`, image: () => xex(segmentsOf(name)), ...MACHINES[name] })),
  { file: 'boot.atr', image: () => atr(bootSectors(1040)) },
  { file: 'boot.xfd', image: () => xfd(bootSectors()) },
  { file: 'boot.dcm', image: () => concat(...dcm(bootSectors()).passes) },
  // A drive sends a sector's data even after an error, which atari800 does only at the real speed.
  { file: 'protected.atx', image: protectedDisk, frames: 900, peerFlags: ['--slow-io'] },
  // On an 800, atari800 leaves the key after the beep to the user.
  {
    file: 'boot.cas',
    image: () => cas(...tapeFile(bytesOf('boot-tape'), 250)),
    frames: 1000,
    peerFlags: ['--input', '100-105:return'],
  },
  { file: 'raw-8k.rom', image: () => cartridgeRom(8) },
  { file: 'raw-16k.rom', image: () => cartridgeRom(16) },
  ...CARTRIDGES.map(([name, type, size, top]) => ({
    file: `${name}.car`,
    image: () => car(type, cartridgeRom(size, top)),
  })),
].map((program) => ({ frames: 120, ...program }));
