/** Lays a live run out on the terminal, as text, half blocks or pixels, with a reminder of the keys. */

import { SCREEN_COLUMNS, SCREEN_ROWS } from '../../firmware/screen.js';
import { TELEVISIONS } from '../../machine/models.js';
import { paletteOf } from '../../run/palette.js';
import type { Runner } from '../../run/runner.js';
import type { CellPosition, Size } from '../terminal/canvas.js';
import { CSI, moveTo, PLAIN } from '../terminal/full-screen.js';
import { CellPainter, type Grid } from './cells.js';
import { halfBlocks } from './half-blocks.js';
import { DELETE_KITTY_IMAGES } from './kitty.js';
import type { Abilities } from './live-terminal.js';
import { PixelPainter, type Protocol } from './pixel-painter.js';
import { ViewChoice } from './view-choice.js';

export interface DisplayOptions {
  /** As chalk counts them: 0 for none, up to 3 for true colour. */
  readonly colourLevel: number;
  readonly graphics?: Protocol | 'blocks';
}

export interface KeyLegend {
  /** The most needed first, as those that do not fit are left out. */
  readonly items: readonly string[];
  /** Whether it may cover the screen's last row, if there is no other place. */
  readonly isNews: boolean;
}

/** For a terminal that is told to use a protocol, but does not give its size in pixels. */
const USUAL_CELL: Size = { width: 10, height: 20 };
/** A terminal that knows these shows a frame only once it has all of it. */
const [BEGIN_FRAME, END_FRAME] = [`${CSI}?2026h`, `${CSI}?2026l`];
const GAP = '  ';

function legendText({ items, isNews }: KeyLegend, window: Size, corner: CellPosition, used: Size): string {
  const [right, below] = [corner.x + used.width + 1, corner.y + used.height];
  if (items.every((item) => right + item.length <= window.width)) {
    return items.map((item, row) => moveTo(right, corner.y + row) + item).join('');
  }
  if (below >= window.height && !isNews) return '';
  const line = items.filter((_, index) => items.slice(0, index + 1).join(GAP).length <= window.width).join(GAP);
  return `${moveTo(0, Math.min(below, window.height - 1))}${CSI}2K${CSI}${((window.width - line.length) >> 1) + 1}G${line}`;
}

export class LiveDisplay {
  readonly choice: ViewChoice;
  readonly #options: DisplayOptions;
  readonly #palette: Uint8Array;
  readonly #cells: CellPainter;
  #pixels: PixelPainter | undefined;
  #hasKittyImages = false;
  /** All that decides where things are. When it changes, the screen is drawn afresh. */
  #layout = '';
  #legend = '';

  constructor(run: Runner, options: DisplayOptions) {
    this.choice = new ViewChoice(run);
    this.#options = options;
    this.#palette = paletteOf(run.machine.television === TELEVISIONS.pal);
    this.#cells = new CellPainter(this.#palette, options.colourLevel);
  }

  redraw(): void {
    this.#layout = '';
  }

  /** What to write to bring the terminal up to date. */
  changes(window: Size, abilities: Abilities, legend: KeyLegend): string {
    const { choice } = this;
    const isNew = choice.update();
    const isPicture = choice.isPicture || window.width < SCREEN_COLUMNS || window.height < SCREEN_ROWS;
    const protocol = isPicture ? this.#protocolFor(abilities) : undefined;
    const layout = JSON.stringify([window, isPicture && choice.area, protocol && [protocol, abilities.cell], legend]);
    const isAfresh = layout !== this.#layout;
    this.#layout = layout;
    if (!isAfresh && !isNew) return '';
    let text = isAfresh ? this.#clear() : '';
    // A sixel image in the last row would scroll the screen. Half blocks take that row only if they badly need it.
    const room = { ...window, height: window.height - Number(protocol !== undefined || window.height > SCREEN_ROWS) };
    if (protocol)
      this.#pixels ??= new PixelPainter(protocol, this.#palette, choice.area, room, abilities.cell ?? USUAL_CELL);
    this.#hasKittyImages = protocol === 'kitty';
    const grid = this.#pixels ? [] : isPicture ? this.#blocks(room) : choice.text;
    const used = this.#pixels?.size ?? { width: grid[0].length, height: grid.length };
    const corner = { x: Math.max(0, (room.width - used.width) >> 1), y: Math.max(0, (room.height - used.height) >> 1) };
    if (isAfresh) this.#legend = legendText(legend, window, corner, used);
    const isCovered = this.#legend.includes(`${CSI}2K`) && used.height >= window.height;
    text +=
      this.#pixels?.changes(choice.frame, corner) ??
      this.#cells.changes(isCovered ? grid.slice(0, window.height - 1) : grid, corner);
    if (isAfresh) text += `${CSI}2m${this.#legend}${PLAIN}`;
    return text === '' ? '' : BEGIN_FRAME + text + END_FRAME;
  }

  /** The picture as lines to print, if the program has left one. */
  lastPicture(window: Size): string[] | undefined {
    this.choice.update();
    if (!this.choice.hasPicture) return undefined;
    return this.#cells.lines(this.#blocks({ ...window, height: Math.max(SCREEN_ROWS, window.height - 2) }));
  }

  #blocks(room: Size): Grid {
    const { frame, area, linesInPicture } = this.choice;
    return halfBlocks(frame, area, room, linesInPicture);
  }

  #protocolFor({ hasKitty, hasSixel, cell }: Abilities): Protocol | undefined {
    const { graphics, colourLevel } = this.#options;
    if (graphics) return graphics === 'blocks' ? undefined : graphics;
    if (colourLevel === 0) return undefined;
    // Sixels are not scaled to their cells, so the cells' size must be known.
    return hasKitty ? 'kitty' : hasSixel && cell ? 'sixel' : undefined;
  }

  #clear(): string {
    this.#cells.forget();
    this.#pixels = undefined;
    return `${this.#hasKittyImages ? DELETE_KITTY_IMAGES : ''}${CSI}2J`;
  }
}
