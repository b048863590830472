/** The full-screen board of a tabletop game. Orders are typed, or picked with the arrow keys. */

import { hexAfterArrow } from '../../hex/cursor.js';
import { type Box, type Hex, middleHex } from '../../hex/geometry.js';
import { describeHex } from '../../hex/scene.js';
import { InputError } from '../../input/errors.js';
import { AUTO_ORDER, matchHeadline, type OrderChoice, type Seat } from '../../tabletop/kit/seat.js';
import { drawMap, hexesIn, ROOMY } from '../board/hex-map.js';
import { BANNER, FAINT, GOLD, HEADING, WARNING } from '../board/symbols.js';
import { revealHex, windowOn } from '../board/window.js';
import { tooSmall } from '../play/views/view.js';
import { wrapWords } from '../play/views/wrap.js';
import { Canvas, type Row, type Size, span, type TextFrame, type TextSpan } from '../terminal/canvas.js';
import { colours } from '../terminal/colours.js';
import { panelOf } from './panel.js';
import { legendOf, logLines, orderHelp } from './text.js';

const SMALLEST: Size = { width: 80, height: 24 };
const [NARROWEST_PANEL, WIDEST_PANEL] = [32, 64];
/** The banner, the legend, the message and the prompt. */
const FIXED_ROWS = 4;
const LONGEST_LINE = 70;
const KEYS = [
  'Type orders. UNITS is A,C or A-F or all; DIR is N, NE... With nothing typed:',
  '  arrows  move the cursor          Enter  pick its hex; again, give the order',
  '  Tab     select the next unit     + *    add the next unit, or all of them',
  '  1-9     give a listed order      Esc    go back',
  '  ?       this help                /      all reports      Ctrl-C  save and go',
];

export class TableScreen {
  readonly #seat: Seat;
  readonly #afterOrder: () => void;
  #page: 'board' | 'help' | 'reports' = 'board';
  #typed = '';
  #refusal = '';
  #cursor: Hex;
  #box: Box | undefined;
  /** Reports scrolled back over. */
  #scroll = 0;

  constructor(seat: Seat, afterOrder: () => void) {
    this.#seat = seat;
    this.#afterOrder = afterOrder;
    this.#cursor = seat.heart ?? middleHex(seat.match.map);
  }

  press(key: string): void {
    const seat = this.#seat;
    const isEnter = key === '\r' || key === '\n';
    const moved = hexAfterArrow(key, this.#cursor, seat.match.map);
    this.#refusal = '';
    if (seat.isCovered) seat.isCovered = !isEnter;
    else if (this.#page === 'reports' && moved) this.#scroll = Math.max(0, this.#scroll + (key === 'up' ? 5 : -5));
    else if (this.#page !== 'board') this.#page = 'board';
    else if (moved) {
      this.#cursor = moved;
      seat.picked = undefined;
    } else if (key === '\x7f' || key === '\b') this.#typed = this.#typed.slice(0, -1);
    else if (this.#typed === '' && !/^[a-z]$/i.test(key)) this.#shortcut(isEnter ? ' ' : key);
    else if (isEnter) this.#give(this.#typed);
    else if (key === 'escape') this.#typed = '';
    else if (/^[ -~]$/.test(key)) this.#typed = (this.#typed + key).slice(0, LONGEST_LINE);
  }

  frame(size: Size): TextFrame {
    const refusal = tooSmall(size, SMALLEST);
    if (refusal) return refusal;
    const { match, side, isCovered } = this.#seat;
    const canvas = new Canvas(size);
    const keys = ' ? help ';
    canvas.write(
      0,
      0,
      span(
        ` ${matchHeadline(match)}`.padEnd(size.width - keys.length).slice(0, size.width - keys.length) + keys,
        BANNER,
      ),
    );
    const plain = (lines: readonly string[]): Row[] => lines.map((line) => [span(line)]);
    if (isCovered)
      canvas.write(2, 2, span(`Pass the keyboard to ${match.rules.sides[side]}, who presses Enter.`, HEADING));
    else if (this.#page === 'help') canvas.writeRows(0, 2, plain([...orderHelp(match.rules), '', ...KEYS]));
    else if (this.#page === 'reports') {
      const lines = logLines(match.logFor(side)).flatMap((line) => wrapWords(line, size.width));
      const room = size.height - 2;
      this.#scroll = Math.min(this.#scroll, Math.max(0, lines.length - room));
      canvas.writeRows(0, 1, plain(lines.slice(0, lines.length - this.#scroll).slice(-room)));
      canvas.write(0, size.height - 1, span('Up and down scroll. Any other key goes back.', FAINT));
    } else return this.#drawBoard(canvas);
    return { canvas };
  }

  #drawBoard(canvas: Canvas): TextFrame {
    const seat = this.#seat;
    const { map } = seat.match;
    const { width, height } = canvas.size;
    const fit = hexesIn({ width: width - NARROWEST_PANEL - 1, height: height - FIXED_ROWS }, map);
    const isSameSize = this.#box?.columns === fit.columns && this.#box.rows === fit.rows;
    const sights = [...seat.situation.counters.map(({ hex }) => hex), this.#cursor];
    this.#box = this.#box && isSameSize ? revealHex(this.#box, this.#cursor, map) : windowOn(sights, fit, map);
    const { preview, message } = this.#reading();
    const scene = seat.scene(preview);
    const marks = [...(scene.marks ?? []), { hex: this.#cursor, kind: 'chosen', text: '><' } as const];
    const drawn = drawMap({ ...scene, marks }, this.#box, { pitch: ROOMY, colourLevel: colours.level });
    const x = drawn.size.width + 1;
    canvas.writeRows(0, 1, drawn.rows());
    canvas.writeRows(x, 1, panelOf(seat, { width: Math.min(width - x, WIDEST_PANEL), height: height - FIXED_ROWS }));
    canvas.write(0, height - 3, ...legendOf(map));
    canvas.write(0, height - 2, message);
    const place = this.#typed === '' ? describeHex(this.#cursor, scene).slice(0, width - 4) : '';
    canvas.write(0, height - 1, span(`> ${this.#typed}`, HEADING));
    canvas.write(width - 1 - place.length, height - 1, span(place, FAINT));
    return { canvas, cursor: { x: 2 + this.#typed.length, y: height - 1 } };
  }

  /** What the typed order would do, or else what to do next. */
  #reading(): { preview?: Omit<OrderChoice, 'order'>; message: TextSpan } {
    const { match, situation, picked } = this.#seat;
    if (this.#refusal) return { message: span(this.#refusal, WARNING) };
    if (match.state.ending) return { message: span(` ${match.state.ending.text} `, GOLD) };
    if (this.#typed === '')
      return { message: span(picked ? 'Enter gives order 1.' : situation.advice, { tone: 'cyan' }) };
    if (this.#typed.trim().toLowerCase() === AUTO_ORDER)
      return { message: span('The computer plays this phase for you', { tone: 'green' }) };
    try {
      const preview = match.read(this.#typed);
      return { preview, message: span(preview.summary, { tone: 'green' }) };
    } catch (error) {
      if (error instanceof InputError) return { message: span(error.message, FAINT) };
      throw error;
    }
  }

  #shortcut(key: string): void {
    const seat = this.#seat;
    const { pieces, takesGroups } = seat.situation;
    const next = pieces.at((pieces.findIndex(({ id }) => id === seat.selected.at(-1)) + 1) % pieces.length);
    const choice =
      key === ' '
        ? seat.picked && seat.choices.at(0)
        : /^[1-9]$/.test(key)
          ? seat.choices.at(Number(key) - 1)
          : undefined;
    if (choice) this.#give(choice.order);
    else if (key === ' ') seat.pick(this.#cursor);
    else if (key === 'escape') seat.cancel();
    else if (key === '?' || key === '/') this.#page = key === '?' ? 'help' : 'reports';
    else if (key === '*' && takesGroups) seat.select(pieces.map(({ id }) => id));
    else if (next && (key === '\t' || key === '+')) {
      seat.select(key === '+' && takesGroups ? [...seat.selected, next.id] : [next.id]);
      this.#cursor = next.hex ?? seat.heart ?? this.#cursor;
    }
  }

  #give(order: string): void {
    const seat = this.#seat;
    const headline = matchHeadline(seat.match);
    try {
      seat.give(order);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#refusal = error.message;
      return;
    }
    this.#typed = '';
    this.#afterOrder();
    if (matchHeadline(seat.match) === headline) return;
    // Where the cursor was left would tell the other player something.
    this.#cursor = seat.heart ?? middleHex(seat.match.map);
    this.#box = undefined;
  }
}
