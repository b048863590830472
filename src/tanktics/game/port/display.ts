/**
 * The screen, written through the E: editor as BASIC writes it. Reports scroll in rows 0-15; below them stand the
 * turn, the player's units, a refusal, the prompt and a hint. Nothing is printed in the last column, so E: never
 * wraps or scrolls by itself.
 */

import type { Atari } from '../../../firmware/atari.js';
import { CLEAR } from '../../../firmware/atascii.js';
import { CRSINH, LMARGN } from '../../../firmware/locations.js';
import { SCREEN_COLUMNS, SCREEN_ROWS } from '../../../firmware/screen.js';
import { SCROLLED_ROWS } from '../../routines/contracts/fields.js';
import type { GameEvent } from '../events.js';
import type { UsrCalls } from './usr-calls.js';

export const LINE_WIDTH: number = SCREEN_COLUMNS - 1;
export const ROWS = {
  lastReport: SCROLLED_ROWS - 1,
  status: SCROLLED_ROWS,
  units: 17,
  refusal: 21,
  prompt: 22,
  hint: 23,
} as const;

const BLANK_ROW: string = ' '.repeat(LINE_WIDTH);

export class Display {
  readonly #atari: Atari;
  readonly #usr: UsrCalls;
  readonly #emit: (event: GameEvent) => void;

  constructor(atari: Atari, usr: UsrCalls, emit: (event: GameEvent) => void) {
    this.#atari = atari;
    this.#usr = usr;
    this.#emit = emit;
    atari.poke(LMARGN, 0);
    // A drawn cursor would be carried up the screen by `scroll`.
    atari.poke(CRSINH, 1);
  }

  clearScreen(): void {
    this.#atari.editor.put(CLEAR);
  }

  /** BASIC-II 21000: clear rows 16-23. */
  clearPanel(): void {
    for (let row = ROWS.status; row < SCREEN_ROWS; row++) this.clearRow(row);
  }

  /** BASIC-II 21100: clear one row and put the cursor there. */
  clearRow(row: number): void {
    this.printAt(0, row, BLANK_ROW);
    this.#atari.editor.position(0, row);
  }

  /** BASIC-II 21200: scroll, and print a line at the foot of the reports. */
  report(text: string): void {
    this.#usr.scroll();
    this.printAt(0, ROWS.lastReport, text);
    this.#emit({ type: 'report', text });
  }

  /** BASIC-II 18000: pause. The port takes no time; a front end may. */
  pause(): void {
    this.#emit({ type: 'pause' });
  }

  /** BASIC-II 21300: the three bottom rows. The prompt comes last, to leave the cursor after it. */
  prompt(text: string, hint: string, refusal: string): void {
    this.writeRow(ROWS.refusal, refusal);
    this.writeRow(ROWS.hint, hint);
    this.writeRow(ROWS.prompt, `${text} `);
    if (refusal) this.#emit({ type: 'refused', text: refusal });
    this.#emit({ type: 'prompt', text, hint });
  }

  writeRow(row: number, text: string): void {
    this.clearRow(row);
    this.#atari.editor.print(text);
  }

  printAt(column: number, row: number, text: string): void {
    this.#atari.editor.position(column, row);
    this.#atari.editor.print(text);
  }

  echo(key: number): void {
    this.#atari.editor.put(key);
  }
}
