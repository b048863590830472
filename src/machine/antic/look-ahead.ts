/**
 * What ANTIC will do on the coming scan lines, found by reading the display list early. Until the list or one of ANTIC's
 * registers is written, the 6502 may run through all the lines in view, and ANTIC may then jump to where it has got.
 */

import { CYCLES_PER_SCAN_LINE as CYCLES } from '../clock.js';
import type { MemoryMap } from '../memory-map.js';
import { dmaKey, ForeseenLine, listBytesBetween, scanAfter } from './foreseen-line.js';
import { NMI_CYCLE } from './interrupts.js';
import type { LineHead } from './line-head.js';
import * as dma from './line-plan.js';
import { MemoryWatch } from './memory-watch.js';
import { DISPLAY_MODES, VERTICAL_BLANK_LINE } from './modes.js';

export const MOST_LINES_AHEAD: number = 48;
const FEWEST_LINES_AHEAD = 2;
/** A sprint stops here on the last line in view: early enough to look further before the line is over. */
const LOOK_AGAIN_CYCLE = 64;

export interface DmaRegisters {
  readonly line: number;
  readonly vscrol: number;
  readonly chbase: number;
  readonly head: LineHead;
}

export class LookAhead {
  /** By scan line. */
  readonly lines: readonly ForeseenLine[];
  /** The lines in view are from `first` up to `end`. Every byte that they have yet to read has a trap on it. */
  first = 0;
  end = 0;
  /** The most that any of them after the first loads. */
  mostLoads = 0;
  readonly #antic: DmaRegisters;
  readonly #map: MemoryMap;
  readonly #watch: MemoryWatch;
  /** Shrinks while the program keeps spoiling the view, and grows while it does not. */
  #reach = FEWEST_LINES_AHEAD;
  /** No line after the present one has an interrupt before this one. */
  #quietUntil = 0;
  /** Where `cycleOfSlot` starts its search. */
  #lastAsked = 0;

  constructor(antic: DmaRegisters, map: MemoryMap, scanLines: number) {
    this.lines = Array.from({ length: scanLines }, (_, line) => new ForeseenLine(line));
    this.#antic = antic;
    this.#map = map;
    this.#watch = new MemoryWatch(map.writeTraps);
  }

  get isValid(): boolean {
    return this.#antic.line < this.end;
  }

  /** The first slot that is out of view. Here slots and cycles are counted from the start of the present line. */
  get endSlot(): number {
    const { plan, slotsBefore } = this.lines[this.end - 1];
    return slotsBefore + plan.slots - this.lines[this.#antic.line].slotsBefore;
  }

  /** The first line after the present one that has an interrupt or is out of view. */
  get quietEnd(): number {
    const { lines, end } = this;
    let stop = Math.max(this.#quietUntil, this.#antic.line + 1);
    while (stop < end && !lines[stop].hasInterrupt) stop = lines[stop].stretchEnd;
    this.#quietUntil = stop;
    return Math.min(stop, end);
  }

  /** The last quiet line that ends before a slot, short of the last in view. It is the present one if no other does. */
  lastLineBefore(slot: number): number {
    const { lines } = this;
    const target = lines[this.#antic.line].slotsBefore + slot;
    let low = this.#antic.line;
    for (let high = Math.min(this.quietEnd - 1, this.end - 2); low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (lines[middle + 1].slotsBefore <= target) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** For a slot that is in view. */
  cycleOfSlot(slot: number): number {
    const { lines, end } = this;
    const { line } = this.#antic;
    const target = lines[line].slotsBefore + slot;
    let at = this.#lastAsked;
    if (at < line || at >= end || lines[at].slotsBefore > target) at = line;
    while (at + 1 < end && lines[at + 1].slotsBefore <= target) at++;
    this.#lastAsked = at;
    return (at - line) * CYCLES + lines[at].plan.cycleOfSlot[target - lines[at].slotsBefore];
  }

  /** For when memory may have been written directly, unseen by the traps. */
  checkList(): void {
    const { lines } = this;
    for (let line = this.#antic.line + 1; line < this.end; line = lines[line].stretchEnd) {
      const next = lines[line];
      const last = lines[Math.min(next.stretchEnd, this.end) - 1];
      if (!next.isListSame(lines[line - 1], this.#map) || !next.isRepeatedUpTo(last, this.#map)) this.forget();
    }
  }

  forget(): void {
    if (this.#antic.line + 1 < this.end) this.#reach = Math.max(FEWEST_LINES_AHEAD, this.#reach >> 2);
    this.end = 0;
  }

  /** The slot up to which nothing needs attention, if something else does at this cycle. */
  quietSlots(cycle: number): number {
    const { lines, end } = this;
    const { line } = this.#antic;
    const stop = this.quietEnd;
    const inView = (end - 1 - line) * CYCLES + (end - 1 > line ? LOOK_AGAIN_CYCLE : CYCLES);
    const until = Math.min(cycle, stop < end ? (stop - line) * CYCLES + NMI_CYCLE : inView);
    const ahead = until > CYCLES ? (until / CYCLES) | 0 : 0;
    const { plan, slotsBefore } = lines[line + ahead];
    return slotsBefore - lines[line].slotsBefore + plan.slotOfCycle[until - ahead * CYCLES];
  }

  /**
   * The present line must have been set, and has `loadsLeft` still to make. It looks at least `wanted` lines further if it
   * can, and none if that is negative. A line that reads zero page or the stack is never in view.
   */
  look(loadsLeft: number, wanted: number): void {
    const { lines } = this;
    const { line, vscrol, chbase } = this.#antic;
    const watch = this.#watch;
    const { plan, list, scan } = lines[line];
    const mayGoOn = wanted >= 0 && plan.changes.length === 0 && plan.isSelfContained;
    const most = Math.min(
      lines.length - 1,
      line + (mayGoOn ? Math.min(MOST_LINES_AHEAD, Math.max(wanted, this.#reach)) : 0),
    );
    this.#reach = Math.min(MOST_LINES_AHEAD, 2 * this.#reach);
    this.first = this.#quietUntil = line;
    this.end = this.mostLoads = 0;
    watch.clear();
    if (loadsLeft > 0 && !watch.watchScan(scanAfter(scan, -loadsLeft), loadsLeft)) return;
    if (plan.loadCount > 0 && DISPLAY_MODES[list.mode].isText && !watch.watchFont(chbase)) return;
    const key = dmaKey(plan, vscrol);
    let end = line + 1;
    while (end <= most) {
      const next = lines[end];
      next.follow(lines[end - 1], key, this.#map);
      if (!next.plan.isSelfContained || (next.listLength > 0 && !watch.watchList(lines[end - 1].list, next.listLength)))
        break;
      if (next.plan.setting & dma.IS_FIRST_ROW && !this.#watchPlayfield(next, next.scan, next.loads)) break;
      end = this.#watchStretch(next, Math.min(next.stretchEnd, most + 1));
    }
    this.end = key & (dma.MISSILE_DMA | dma.PLAYER_DMA) && !this.#watchSprites(line + 1, end - 1, key) ? line + 1 : end;
  }

  /** For the lines after one, up to `end`. Gives the first that has to be looked at by itself. */
  #watchStretch(first: ForeseenLine, end: number): number {
    if (end === first.line + 1) return end;
    const { lines } = this;
    const last = lines[end - 1];
    if (!first.isRepeatedUpTo(last, this.#map)) {
      let changed = first.line + 1;
      while (lines[changed].isListSame(lines[changed - 1], this.#map)) changed++;
      return this.#watchStretch(first, changed);
    }
    const listBytes = listBytesBetween(first, last);
    const loads = (last.scan - first.scan) & 0x0fff;
    const isListWatched = listBytes === 0 || this.#watch.watchList(first.list, listBytes);
    return isListWatched && (loads === 0 || this.#watchPlayfield(first, last.scan, loads)) ? end : first.line + 1;
  }

  /** `scan` is the counter after the loads, which lines like this one make. */
  #watchPlayfield({ plan, readsFont }: ForeseenLine, scan: number, loads: number): boolean {
    if (readsFont && !this.#watch.watchFont(this.#antic.chbase)) return false;
    if (loads === 0) return true;
    this.mostLoads = Math.max(this.mostLoads, plan.loadCount);
    return this.#watch.watchScan(scanAfter(scan, -loads), loads);
  }

  #watchSprites(from: number, last: number, key: number): boolean {
    const { head } = this.#antic;
    const to = Math.min(last, VERTICAL_BLANK_LINE);
    const lastSection = key & dma.PLAYER_DMA ? dma.LAST_SPRITE_SECTION : dma.MISSILE_SECTION;
    for (let section = dma.MISSILE_SECTION; section <= lastSection && from <= to; section++) {
      if (!this.#watch.watchGraphics(head.spriteAddress(section, from), head.spriteAddress(section, to))) return false;
    }
    return true;
  }
}
