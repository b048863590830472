/** Lays out a graphics mode below RAMTOP: the display list, the screen's addresses and the video registers' shadows. */

import { readWord, writeWord } from '../../cpu/words.js';
import { AtariError, NO_MEMORY_FOR_SCREEN } from '../errors.js';
import * as os from '../locations.js';
import { SCREEN_COLUMNS, SCREEN_ROWS, WINDOW_ROWS } from '../screen.js';
import { ANTIC_BLOCK, type GraphicsMode, graphicsMode, JUMP_AND_WAIT, LOAD_ADDRESS, TEXT_ROW } from './modes.js';
import type { ScreenHost } from './screen-host.js';

const TOP_BORDER = [0x70, 0x70, 0x70];
const WINDOW_SCAN_LINES = 32;
const JUMP_BYTES = 3;
const PAGE = 256;
/** The row of GRAPHICS 8 that starts a new block of memory, and so needs its address. */
const SECOND_BLOCK_ROW = 94;

const COLOURS = [0x28, 0xca, 0x94, 0x46, 0x00];
const GTIA_BITS = 0xc0;
/** GRAPHICS 11 takes its one brightness from the background. */
const HUES_BRIGHTNESS = 6;
const NORMAL_PLAYFIELD = 0x22;
const SHOW_INVERSE = 2;
const FONT_PAGE = 0xe0;

/** Changes nothing if the mode does not fit. Screen memory and the cursors are left to the caller. */
export function layOutScreen(memory: Uint8Array, host: ScreenHost, modeNumber: number, hasWindow: boolean): void {
  const mode = graphicsMode(modeNumber, host);
  const top = memory[os.RAMTOP] * PAGE;
  const screen = top - mode.depth;
  const textWindow = top - WINDOW_ROWS * SCREEN_COLUMNS;
  const instructions = [...TOP_BORDER, ...rowInstructions(mode, screen, hasWindow)];
  if (hasWindow) instructions.push(...rowsAt(textWindow, TEXT_ROW, WINDOW_ROWS));
  const length = instructions.length + JUMP_BYTES;
  // Where a full screen's list would cross into the page below, the whole list goes there.
  const list = screen - length - (screen % PAGE <= mode.rows ? screen % PAGE : 0);
  if (top > host.ramEnd || list < readWord(memory, os.MEMLO) || list <= readWord(memory, os.APPMHI)) {
    throw new AtariError(
      NO_MEMORY_FOR_SCREEN,
      `there is no room for GRAPHICS ${modeNumber} below page ${memory[os.RAMTOP]} (RAMTOP)`,
    );
  }
  memory.set([...instructions, JUMP_AND_WAIT, list, list >> 8], list);

  writeWord(memory, os.SAVMSC, screen);
  writeWord(memory, os.SDLSTL, list);
  writeWord(memory, os.MEMTOP, list - 1);
  writeWord(memory, os.TXTMSC, textWindow);
  memory[os.DINDEX] = modeNumber;
  memory[os.BOTSCR] = hasWindow ? WINDOW_ROWS : SCREEN_ROWS;
  setShadows(memory, mode);
  host.screenOpened?.();
}

function rowInstructions(mode: GraphicsMode, screen: number, hasWindow: boolean): number[] {
  const rows = mode.rows - (hasWindow ? WINDOW_SCAN_LINES / mode.scanLines : 0);
  if (mode.depth <= ANTIC_BLOCK) return rowsAt(screen, mode.instruction, rows);
  return [
    ...rowsAt(screen, mode.instruction, SECOND_BLOCK_ROW),
    ...rowsAt(screen + SECOND_BLOCK_ROW * mode.bytes, mode.instruction, rows - SECOND_BLOCK_ROW),
  ];
}

function rowsAt(address: number, instruction: number, count: number): number[] {
  return [instruction | LOAD_ADDRESS, address, address >> 8, ...Array<number>(count - 1).fill(instruction)];
}

function setShadows(memory: Uint8Array, { gtia }: GraphicsMode): void {
  memory.set(COLOURS, os.COLOR0);
  if (gtia === GTIA_BITS) memory[os.COLOR0 + COLOURS.length - 1] = HUES_BRIGHTNESS;
  memory[os.GPRIOR] = (memory[os.GPRIOR] & ~GTIA_BITS) | gtia;
  memory[os.SDMCTL] = NORMAL_PLAYFIELD;
  memory[os.CHACT] = SHOW_INVERSE;
  memory[os.CHBAS] = FONT_PAGE;
}
