/** The full-screen board: a banner, the map and its panel, then the legend, a message and the prompt. */

import { SCREEN_COLUMNS } from '../../../firmware/screen.js';
import type { Box } from '../../../hex/geometry.js';
import { howItEnded } from '../../../tanktics/game/briefing.js';
import type { GameEvent } from '../../../tanktics/game/events.js';
import { ROWS } from '../../../tanktics/game/port/display.js';
import { questionAt } from '../../../tanktics/game/port/prompts.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { BOARD } from '../../../tanktics/routines/terrain.js';
import { drawMap, hexesIn, ROOMY } from '../../board/hex-map.js';
import { BANNER, FAINT, GOLD, HEADING, WARNING } from '../../board/symbols.js';
import { revealHex, shiftWindow } from '../../board/window.js';
import { Canvas, plainText, type Row, type Size, span, type TextFrame, type TextSpan } from '../../terminal/canvas.js';
import { followAction } from './camera.js';
import { COUNTER_LEGEND, GROUND_LEGEND } from './counters.js';
import { guidance, lossesIn } from './guidance.js';
import { HELP_KEY, helpRows } from './help.js';
import { menuRows } from './menus.js';
import { enemyRows, enemyTitle, headline, panelRows, titleRow } from './panel.js';
import { planOf } from './plan.js';
import { reportRows } from './reports.js';
import { terminalScene } from './scene.js';
import { facingQuestion, shortcutFor } from './shortcuts.js';
import { type ScreenView, type ShownGame, tooSmall } from './view.js';

const SMALLEST: Size = { width: 80, height: 24 };
const NARROWEST_PANEL = 31;
/** The banner, the legend, the message and the prompt. */
const FIXED_ROWS = 4;
const HELP_FOOTER = ' Arrows scroll. Tab lists all reports. Esc closes this. Ctrl-C leaves.';
const SCROLLS = new Map([
  ['left', [-2, 0]],
  ['right', [2, 0]],
  ['up', [0, -2]],
  ['down', [0, 2]],
]);
const PAGES = new Map<string, Page>([
  [HELP_KEY, 'help'],
  ['\t', 'lists'],
  ['escape', 'board'],
]);

type Page = 'board' | 'help' | 'lists';

export class BoardView implements ScreenView {
  readonly #game: ShownGame;
  readonly #colourLevel: number;
  #page: Page = 'board';
  #notice = '';
  #ignoresReturn = false;
  /** Shown in place of the game's own view, from a hex's RETURN until its facing. */
  #facingQuestion: PlayerView | undefined;
  /** Nothing when it is to be found afresh. */
  #box: Box | undefined;

  constructor(game: ShownGame, colourLevel: number) {
    this.#game = game;
    this.#colourLevel = colourLevel;
  }

  take(key: string): boolean {
    // People press RETURN after a unit's letter out of habit. Passed to the game, it would deselect the unit or clear
    // the result.
    if (key === '\n' && this.#ignoresReturn) {
      this.#ignoresReturn = false;
      return true;
    }
    const page = PAGES.get(key);
    if (page) this.#page = page === this.#page ? 'board' : page;
    const scroll = SCROLLS.get(key);
    if (scroll && this.#box) this.#box = shiftWindow(this.#box, scroll[0], scroll[1], BOARD);
    return page !== undefined || scroll !== undefined;
  }

  keysFor(key: string): string {
    const { view } = this.#game;
    this.#page = 'board';
    if (this.#facingQuestion) {
      if (key === '\b') return key.repeat(view.typed.length);
      return /[1-6a-f]/i.test(key) ? `\n${key}` : '';
    }
    if (key === '\n') this.#facingQuestion = facingQuestion(view);
    if (this.#facingQuestion) return '';
    const { keys, notice } = shortcutFor(key, view);
    if (notice) this.notify(notice);
    return keys;
  }

  show(keys: string, events: readonly GameEvent[]): void {
    this.#page = 'board';
    this.#facingQuestion = undefined;
    this.#notice = lossesIn(events);
    const { view } = this.#game;
    const isPicked = view.prompt.kind === 'order' && view.typed === '' && /[a-h1-8]$/i.test(keys);
    this.#ignoresReturn = isPicked || (view.result !== undefined && /[x9]$/i.test(keys));
    const mark = planOf(view).marks.at(-1);
    if (events.length > 0) this.#box = undefined;
    else if (this.#box && mark && /\d/.test(view.typed)) this.#box = revealHex(this.#box, mark.hex, BOARD);
  }

  notify(text: string): void {
    this.#notice = text;
  }

  frame(size: Size): TextFrame {
    const refusal = tooSmall(size, SMALLEST);
    if (refusal) return refusal;
    const view = this.#facingQuestion ?? this.#game.view;
    const canvas = new Canvas(size);
    const keys = '? help ';
    canvas.write(0, 0, span(` TANKTICS  ${headline(view)}`.padEnd(size.width - keys.length) + keys, BANNER));
    const y = Math.min(size.height - 2, this.#drawPage(canvas, view));
    const { text } = questionAt(view);
    const hint = this.#hint(view);
    const line = `${text} ${view.typed}`;
    canvas.write(0, y, this.#message(view));
    canvas.write(0, y + 1, span(line, HEADING));
    canvas.write(SMALLEST.width - 1 - hint.length, y + 1, span(hint, FAINT));
    return { canvas, cursor: { x: line.length, y: y + 1 } };
  }

  /** Gives the first row that it leaves free. */
  #drawPage(canvas: Canvas, view: PlayerView): number {
    if (this.#page === 'help') canvas.writeRows(1, 1, helpRows(view, true));
    else if (!view.objective) canvas.writeRows(4, 2, menuRows(view));
    else if (this.#page === 'board') return this.#drawBoard(canvas, view);
    else {
      const width = SCREEN_COLUMNS - 1;
      canvas.writeRows(0, 2, [titleRow(enemyTitle(view), width), ...enemyRows(view)]);
      canvas.writeRows(SCREEN_COLUMNS, 2, [titleRow('Reports', width), ...reportRows(this.#game.screen, width)]);
      canvas.write(0, SMALLEST.height - FIXED_ROWS, span('Tab goes back to the board.', FAINT));
    }
    return SMALLEST.height - 2;
  }

  #drawBoard(canvas: Canvas, view: PlayerView): number {
    const { width, height } = canvas.size;
    const fit = hexesIn({ width: width - NARROWEST_PANEL - 1, height: height - FIXED_ROWS }, BOARD);
    if (this.#box?.columns !== fit.columns || this.#box.rows !== fit.rows) this.#box = followAction(view, fit);
    const map = drawMap(terminalScene(view), this.#box, { pitch: ROOMY, colourLevel: this.#colourLevel });
    const x = map.size.width + 1;
    canvas.writeRows(0, 1, map.rows());
    canvas.writeRows(x, 1, panelRows(view, this.#game.screen, Math.min(width - x, SCREEN_COLUMNS), map.size.height));
    const whole: Row = [...COUNTER_LEGEND, ...GROUND_LEGEND];
    const isRoomForTwo = height - FIXED_ROWS > map.size.height;
    const legend =
      plainText(whole).trimEnd().length <= width ? [whole] : [COUNTER_LEGEND, ...(isRoomForTwo ? [GROUND_LEGEND] : [])];
    // At the end the verdict comes last, and takes the legend's place if there is no room for both.
    const verdict = view.result ? [[span(` ${this.#game.screen[ROWS.units + 1]} `, GOLD)]] : [];
    const below = [...legend, ...verdict].slice(-(height - FIXED_ROWS + 1 - map.size.height));
    canvas.writeRows(0, map.size.height + 1, below);
    return map.size.height + 1 + below.length;
  }

  #hint(view: PlayerView): string {
    if (this.#facingQuestion) return 'BACKSPACE TAKES THE HEX BACK';
    return view.result ? 'ARROWS SCROLL, TAB LISTS EVERY ENEMY' : questionAt(view).hint;
  }

  #message(view: PlayerView): TextSpan {
    if (this.#page === 'help') return span(HELP_FOOTER, HEADING);
    const ending = howItEnded(view);
    if (ending) return span(ending, HEADING);
    const refusal = this.#game.view.typed === '' ? this.#notice || this.#game.screen[ROWS.refusal] : '';
    if (refusal) return span(refusal, WARNING);
    return span(planOf(view).advice || guidance(view), { tone: 'cyan' });
  }
}
