/**
 * A short cut for the usual scan line, in which nothing changes while the playfield shows: its bytes go straight to
 * pixels, and codes are made only under the players and missiles.
 */

import { colourTable, hiresTable } from '../gtia/byte-pixels.js';
import type { CodeSource, Gtia } from '../gtia/gtia.js';
import { FIRST_VISIBLE_CLOCK, lineOrigin, VISIBLE_CLOCKS_END } from '../gtia/picture.js';
import { BACKGROUND, FIRST_PLAYFIELD } from '../gtia/priority.js';
import type { MemoryMap } from '../memory-map.js';
import { type ByteDrawers, bindByteDrawers } from './byte-drawers.js';
import type { ForeseenLine } from './foreseen-line.js';
import { fontRow, inverseBits, isPlainHiresText, type Look, originOf } from './graphics.js';
import type { LinePlan } from './line-plan.js';
import type { Playfield } from './playfield.js';

interface Beam extends Look {
  readonly line: number;
  readonly plan: LinePlan;
  readonly playfield: Playfield;
}

const [PLAYFIELD_0, PLAYFIELD_1, PLAYFIELD_2, PLAYFIELD_3] = [0, 1, 2, 3].map((number) => FIRST_PLAYFIELD + number);

/** A scrolled line's first and last bytes reach this far into the borders, which are therefore drawn second. */
const OVERHANG = 3;

export class PlainLine implements CodeSource {
  readonly #antic: Beam;
  readonly #map: MemoryMap;
  readonly #gtia: Gtia;
  readonly #drawers: ByteDrawers;

  constructor(antic: Beam, map: MemoryMap, gtia: Gtia) {
    this.#antic = antic;
    this.#map = map;
    this.#gtia = gtia;
    this.#drawers = bindByteDrawers(gtia.frame, antic.playfield.buffer, map.memory);
  }

  /** Brings GTIA to a colour clock, if the way there lies in a border or crosses the whole window. Says whether it has. */
  drawTo(cycle: number, clock: number): boolean {
    const gtia = this.#gtia;
    const antic = this.#antic;
    const { plan, playfield } = antic;
    if (!plan.isPlain || !gtia.takesCodesPlainly) return false;
    const { windowStart, windowEnd } = plan;
    const from = Math.max(gtia.clock, FIRST_VISIBLE_CLOCK);
    const to = Math.min(clock, VISIBLE_CLOCKS_END);
    const isBorder = plan.loadCount === 0 || to <= windowStart || from >= windowEnd;
    if (!isBorder) {
      if (from + OVERHANG > windowStart || to < windowEnd + OVERHANG) return false;
      if (playfield.isBegun || !this.#hasPlainBytes(plan, antic.row)) return false;
      playfield.load(plan, cycle);
    }
    if (gtia.isDrawingLine && from < to) {
      const origin = lineOrigin(antic.line);
      if (isBorder) this.#drawers.fill(origin + 2 * from, origin + 2 * to, gtia.colours[BACKGROUND]);
      else this.#drawAcross(plan, antic.row, origin, from, to);
    }
    gtia.drawSpritesTo(clock, this);
    return true;
  }

  /** Loads and draws the whole of a line that has no sprite on it, without a word to GTIA. Says whether it could. */
  drawForeseen({ line, plan, list, loads, scan }: ForeseenLine): boolean {
    if (!plan.isPlain || !this.#hasPlainBytes(plan, list.row)) return false;
    const origin = lineOrigin(line);
    if (loads > 0) this.#antic.playfield.loadPassed(plan, 0, scan);
    if (plan.loadCount > 0) this.#drawAcross(plan, list.row, origin, FIRST_VISIBLE_CLOCK, VISIBLE_CLOCKS_END);
    else
      this.#drawers.fill(
        origin + 2 * FIRST_VISIBLE_CLOCK,
        origin + 2 * VISIBLE_CLOCKS_END,
        this.#gtia.colours[BACKGROUND],
      );
    return true;
  }

  makeCodes(from: number, to: number): void {
    const antic = this.#antic;
    const { plan, playfield } = antic;
    const start = Math.max(from, plan.windowStart);
    const end = Math.min(to, plan.windowEnd);
    const origin = originOf(plan, antic);
    if (plan.loadCount > 0 && start < end)
      playfield.paintBytes(plan, (start - origin) >> 2, (end - origin + 3) >> 2, antic);
    playfield.erase(0, Math.min(plan.windowStart, this.#gtia.clock));
    playfield.erase(plan.windowEnd, this.#gtia.clock);
  }

  #hasPlainBytes({ mode, modeNumber }: LinePlan, row: number): boolean {
    const isHiresText = mode.isText && mode.isHires;
    return this.#map.isSharedWithAntic && (!isHiresText || isPlainHiresText(modeNumber, row, this.#antic));
  }

  /** From a clock in one border to a clock in the other. Clock 0 would be at the pixel `zero`. */
  #drawAcross(plan: LinePlan, row: number, zero: number, from: number, to: number): void {
    const antic = this.#antic;
    const drawers = this.#drawers;
    const { colours } = this.#gtia;
    const { windowStart, windowEnd } = plan;
    const { isText, isHires } = plan.mode;
    const origin = originOf(plan, antic);
    const first = (windowStart - origin) >> 2;
    const end = (windowEnd - origin + 3) >> 2;
    const at = zero + 2 * (origin + 4 * first);
    const background = colours[BACKGROUND];
    const common = background | (colours[PLAYFIELD_0] << 8) | (colours[PLAYFIELD_1] << 16);
    const table = isHires
      ? hiresTable(colours[PLAYFIELD_2], colours[PLAYFIELD_1])
      : colourTable(0, common | (colours[PLAYFIELD_2] << 24));
    if (isText) {
      // A name's top bit inverts it, or puts playfield 3 in the place of playfield 2.
      const flip = isHires ? inverseBits(antic) : table ^ colourTable(1, common | (colours[PLAYFIELD_3] << 24));
      drawers.text(at, first, end, table, fontRow(plan.modeNumber, row, antic), flip);
    } else drawers.bitmap(at, first, end, table);
    drawers.fill(zero + 2 * from, zero + 2 * windowStart, background);
    drawers.fill(zero + 2 * windowEnd, zero + 2 * to, background);
  }
}
