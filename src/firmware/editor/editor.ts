/**
 * The screen editor, E:. All its state is in emulated memory, where the operating system keeps it, so POKEs steer it
 * and a copy of memory is a copy of the editor. To read a line: `beginInput`, `put` each key, then `readLine` on RETURN.
 */

import { writeWord } from '../../cpu/words.js';
import { layOutScreen } from '../graphics/display-list.js';
import { ATARI_800_WITH_BASIC, type ScreenHost } from '../graphics/screen-host.js';
import { BOTSCR, COLCRS, DINDEX, OLDCHR, OLDROW, ROWCRS, TXTMSC, TXTROW } from '../locations.js';
import { WINDOW_ROWS } from '../screen.js';
import { TEXT_WINDOW, WHOLE_SCREEN } from './text-grid.js';
import { type EditorListener, TextPane } from './text-pane.js';

export class Editor {
  /** The two places where text can go. S: shares them. */
  readonly wholeScreen: TextPane;
  readonly textWindow: TextPane;
  readonly host: ScreenHost;
  readonly #memory: Uint8Array;

  constructor(memory: Uint8Array, host: ScreenHost = ATARI_800_WITH_BASIC) {
    const ram = memory.subarray(0, host.ramEnd);
    this.host = host;
    this.#memory = memory;
    this.wholeScreen = new TextPane(ram, WHOLE_SCREEN);
    this.textWindow = new TextPane(ram, TEXT_WINDOW);
  }

  listen(listener: EditorListener): void {
    this.wholeScreen.listener = listener;
    this.textWindow.listener = listener;
  }

  /** GRAPHICS 0: a clear screen below the current RAMTOP, with the cursor showing. The margins stay as they are. */
  open(): void {
    layOutScreen(this.#memory, this.host, 0, false);
    this.#memory.fill(0, OLDROW, OLDCHR);
    this.#memory.fill(0, TXTROW, TXTMSC);
    // POKE 703,4 can bring the window into use at any time.
    this.textWindow.reset();
    this.wholeScreen.clear();
    this.wholeScreen.showCursor();
  }

  /** Shows or obeys one ATASCII byte. */
  put(byte: number): void {
    this.pane().put(byte);
  }

  /** Puts each character's code as an ATASCII byte, so a new line is '\x9b', not '\n'. */
  print(text: string): void {
    if (text !== '') this.pane().print(text);
  }

  /** BASIC's POSITION, which never moves the text window's cursor. Nothing is checked or redrawn until the next output. */
  position(column: number, row: number): void {
    writeWord(this.#memory, COLCRS, column);
    this.#memory[ROWCRS] = row;
  }

  /** Notes that input starts at the cursor, so that `readLine` leaves out the prompt. */
  beginInput(): void {
    this.pane().beginInput();
  }

  /**
   * What RETURN does after `beginInput`: gives the rest of that logical line, without an EOL, and moves on.
   * If the cursor has been moved up or down since, it gives the whole of the line that the cursor was moved to.
   */
  readLine(): Uint8Array {
    return this.pane().readLine();
  }

  /** Where text goes now. A graphics mode without a text window gives way to GRAPHICS 0. */
  pane(): TextPane {
    if (this.#memory[BOTSCR] === WINDOW_ROWS) return this.textWindow;
    if (this.#memory[DINDEX] !== 0) this.open();
    return this.wholeScreen;
  }
}
