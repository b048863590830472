/** The kinds of row that ANTIC can show, and the graphics modes, which are built from them. */

import { AtariError } from '../errors.js';
import type { ScreenHost } from './screen-host.js';

const BAD_SCREEN_MODE = 145;

/** The parts of a display list's instructions. */
export const ROW_KIND: number = 0x0f;
export const JUMP: number = 0x01;
export const LOAD_ADDRESS: number = 0x40;
export const JUMP_AND_WAIT: number = 0x41;

export const SCAN_LINES: number = 192;
/** ANTIC's address counter wraps within a block of this size. */
export const ANTIC_BLOCK: number = 0x1000;
export const CHARACTER_BITS: number = 8;

export interface RowKind {
  readonly bytes: number;
  readonly scanLines: number;
  /** For each pixel, or CHARACTER_BITS in a row of text. */
  readonly bits: number;
}

const ROW_KINDS: readonly (readonly [bytes: number, scanLines: number, bits: number])[] = [
  [40, 8, 8],
  [40, 10, 8],
  [40, 8, 8],
  [40, 16, 8],
  [20, 8, 8],
  [20, 16, 8],
  [10, 8, 2],
  [10, 4, 1],
  [20, 4, 2],
  [20, 2, 1],
  [20, 1, 1],
  [40, 2, 2],
  [40, 1, 2],
  [40, 1, 1],
];
export const TEXT_ROW: number = 2;

/** For an instruction that shows a row: those below TEXT_ROW are blank lines and jumps. */
export function rowKindOf(instruction: number): RowKind {
  const [bytes, scanLines, bits] = ROW_KINDS[(instruction & ROW_KIND) - TEXT_ROW];
  return { bytes, scanLines, bits };
}

export interface GraphicsMode extends RowKind {
  readonly instruction: number;
  readonly columns: number;
  readonly rows: number;
  /** How far below RAMTOP its screen memory starts. */
  readonly depth: number;
  /** Its bits in GPRIOR. */
  readonly gtia: number;
}

const GTIA_PIXEL_BITS = 4;

function mode(instruction: number, depth: number, gtia: number = 0): GraphicsMode {
  const kind = rowKindOf(instruction);
  const bits = gtia === 0 ? kind.bits : GTIA_PIXEL_BITS;
  return {
    ...kind,
    bits,
    instruction,
    columns: (kind.bytes * 8) / bits,
    rows: SCAN_LINES / kind.scanLines,
    depth,
    gtia,
  };
}

const MODES = [
  mode(0x2, 960),
  mode(0x6, 640),
  mode(0x7, 400),
  mode(0x8, 400),
  mode(0x9, 640),
  mode(0xa, 1120),
  mode(0xb, 2080),
  mode(0xd, 4000),
  mode(0xf, 7856),
  mode(0xf, 7856, 0x40),
  mode(0xf, 7856, 0x80),
  mode(0xf, 7856, 0xc0),
  mode(0x4, 1120),
  mode(0x5, 640),
  mode(0xc, 4000),
  mode(0xe, 7856),
];
const MODES_OF_THE_800 = 12;

export function graphicsMode(number: number, { isXl }: ScreenHost): GraphicsMode {
  if (number < (isXl ? MODES.length : MODES_OF_THE_800)) return MODES[number];
  throw new AtariError(BAD_SCREEN_MODE, `an Atari 800 has no GRAPHICS ${number}: modes 12 to 15 came with the XL`);
}
