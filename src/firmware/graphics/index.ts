/** The screen device, S:, behind GRAPHICS, PLOT, LOCATE, DRAWTO and XIO 18. All its state is in emulated memory. */

import { readWord, writeWord } from '../../cpu/words.js';
import { CLEAR, EOL } from '../atascii.js';
import type { Editor } from '../editor/editor.js';
import * as os from '../locations.js';
import { SCREEN_COLUMNS } from '../screen.js';
import { layOutScreen } from './display-list.js';
import { graphicsMode } from './modes.js';
import { MODE_BITS, Pixels } from './pixels.js';

const WANTS_WINDOW = 0x10;
const KEEPS_MEMORY = 0x20;

export class ScreenDevice {
  readonly #memory: Uint8Array;
  readonly #editor: Editor;
  readonly #pixels: Pixels;

  constructor({ memory, editor }: { readonly memory: Uint8Array; readonly editor: Editor }) {
    this.#memory = memory;
    this.#editor = editor;
    this.#pixels = new Pixels(memory, editor.host);
  }

  /**
   * Only the low four bits of the mode count. Mode 0 ignores `aux1`, and modes 9 to 11 never have a text window.
   * A mode that does not fit leaves GRAPHICS 0 in its place.
   */
  open(mode: number, aux1: number): void {
    const number = mode & MODE_BITS;
    if (number === 0) {
      this.#editor.open();
      return;
    }
    const { host } = this.#editor;
    const hasWindow = graphicsMode(number, host).gtia === 0 && (aux1 & WANTS_WINDOW) !== 0;
    try {
      layOutScreen(this.#memory, host, number, hasWindow);
    } catch (error) {
      this.#editor.open();
      throw error;
    }
    this.#editor.wholeScreen.reset();
    this.#editor.textWindow.reset();
    this.#memory[os.TINDEX] = 0;
    if (aux1 & KEEPS_MEMORY) return;
    this.#clear();
    this.#markPoint(0, 0);
    if (hasWindow) this.#editor.textWindow.clear();
  }

  /** Plots at the cursor and moves on. EOL and CLEAR are obeyed in every mode, even as colours. */
  put(byte: number): void {
    const column = this.#column;
    const row = this.#row;
    this.#memory[os.ATACHR] = byte;
    if (this.#isTextScreen) this.#editor.wholeScreen.plot(byte);
    else if (byte === CLEAR) this.#clear();
    else {
      this.#pixels.checkRange(column, row);
      if (byte === EOL) this.#editor.position(0, row + 1);
      else {
        this.#pixels.set(column, row, byte);
        this.#advance();
      }
    }
    if (byte !== EOL && byte !== CLEAR) this.#markPoint(column, row);
  }

  /** Reads at the cursor and moves on. */
  get(): number {
    this.#pixels.checkRange(this.#column, this.#row);
    const byte = this.#pixels.get(this.#column, this.#row);
    this.#memory[os.ATACHR] = byte;
    // Atari's well-known fault: the editor takes this for the cursor's place, so the next PRINT rubs the character out.
    if (this.#isTextScreen) {
      writeWord(this.#memory, os.OLDADR, readWord(this.#memory, os.SAVMSC) + this.#row * SCREEN_COLUMNS + this.#column);
    }
    this.#advance();
    return byte;
  }

  /** Draws in ATACHR from just after the last point plotted to the cursor. */
  drawTo(): void {
    this.#drawLine(false);
  }

  /** Draws the same line, and fills with FILDAT to the right of each of its points. */
  fill(): void {
    this.#drawLine(true);
  }

  get #isTextScreen(): boolean {
    return (this.#memory[os.DINDEX] & MODE_BITS) === 0;
  }

  get #column(): number {
    return readWord(this.#memory, os.COLCRS);
  }

  get #row(): number {
    return this.#memory[os.ROWCRS];
  }

  #advance(): void {
    const column = this.#column + 1;
    if (column < this.#pixels.mode.columns) this.#editor.position(column, this.#row);
    else this.#editor.position(this.#isTextScreen ? this.#memory[os.LMARGN] : 0, this.#row + 1);
  }

  #markPoint(column: number, row: number): void {
    writeWord(this.#memory, os.OLDCOL, column);
    this.#memory[os.OLDROW] = row;
  }

  /** Everything from SAVMSC up to RAMTOP goes, which programs use to wipe memory quickly. */
  #clear(): void {
    this.#memory.fill(
      0,
      readWord(this.#memory, os.SAVMSC),
      Math.min(this.#memory[os.RAMTOP] << 8, this.#editor.host.ramEnd),
    );
    this.#editor.position(0, 0);
  }

  #drawLine(isFilling: boolean): void {
    const startColumn = readWord(this.#memory, os.OLDCOL);
    const startRow = this.#memory[os.OLDROW];
    const across = this.#column - startColumn;
    const down = this.#row - startRow;
    const steps = Math.max(Math.abs(across), Math.abs(down));
    const colour = this.#memory[os.ATACHR];
    for (let step = 1; step <= steps; step++) {
      const column = startColumn + partOf(across, step, steps);
      const row = startRow + partOf(down, step, steps);
      this.#pixels.checkRange(column, row);
      this.#pixels.set(column, row, colour);
      if (isFilling) this.#fillFrom(column, row);
    }
    this.#pixels.checkRange(this.#column, this.#row);
    this.#markPoint(this.#column, this.#row);
    if (this.#isTextScreen) this.#editor.wholeScreen.showCursor();
  }

  /** Goes right, and round the edge of the screen, until it meets a pixel that is set. */
  #fillFrom(start: number, row: number): void {
    const { columns } = this.#pixels.mode;
    for (let distance = 1; distance < columns; distance++) {
      const column = (start + distance) % columns;
      if (!this.#pixels.isBackground(column, row)) return;
      this.#pixels.set(column, row, this.#memory[os.FILDAT]);
    }
  }
}

/** How much of a distance a line has covered after some of its steps, to the nearest pixel. */
function partOf(distance: number, step: number, steps: number): number {
  return Math.sign(distance) * Math.floor((Math.abs(distance) * step + (steps >> 1)) / steps);
}
