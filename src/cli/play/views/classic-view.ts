/** The Atari's screen alone, for people who play on cardboard. */

import { SCREEN_COLUMNS } from '../../../firmware/screen.js';
import { ROWS } from '../../../tanktics/game/port/display.js';
import { questionAt } from '../../../tanktics/game/port/prompts.js';
import { ATARI_BLUE, atariFrame } from '../../terminal/atari-frame.js';
import { type Size, span, type TextFrame } from '../../terminal/canvas.js';
import type { ScreenView, ShownGame } from './view.js';

export class ClassicView implements ScreenView {
  readonly #game: ShownGame;
  #notice = '';

  constructor(game: ShownGame) {
    this.#game = game;
  }

  take(): boolean {
    return false;
  }

  show(): void {
    this.#notice = '';
  }

  notify(text: string): void {
    this.#notice = text;
  }

  frame(size: Size): TextFrame {
    const { view, screen } = this.#game;
    const rows = screen.map((text, row) => (row === ROWS.refusal ? text || this.#notice.toUpperCase() : text));
    return atariFrame(
      size,
      rows.map((text) => [span(text.padEnd(SCREEN_COLUMNS), ATARI_BLUE)]),
      { x: `${questionAt(view).text} ${view.typed}`.length, y: ROWS.prompt },
    );
  }
}
