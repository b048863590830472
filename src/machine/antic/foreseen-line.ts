/** ANTIC as it will be at the end of one scan line. It is kept from frame to frame, since it seldom changes. */

import { FIRST_VISIBLE_LINE } from '../gtia/picture.js';
import type { MemoryMap } from '../memory-map.js';
import { DisplayList } from './display-list.js';
import * as dma from './line-plan.js';
import { DISPLAY_MODES, isBlankedLine, VERTICAL_BLANK_LINE } from './modes.js';

const VSCROL_SHIFT = dma.MODE_SHIFT;

/** The registers that decide a line's DMA, as one number. */
export function dmaKey(plan: dma.LinePlan, vscrol: number): number {
  return (plan.setting & dma.REGISTER_BITS) | (vscrol << VSCROL_SHIFT);
}

export function scanAfter(scan: number, loads: number): number {
  return (scan & 0xf000) | ((scan + loads) & 0x0fff);
}

/** Both must be in one stretch. */
export function listBytesBetween(line: ForeseenLine, later: ForeseenLine): number {
  return (later.list.counter - line.list.counter) & 0x3ff;
}

export class ForeseenLine {
  readonly line: number;
  readonly list: DisplayList = new DisplayList();
  plan: dma.LinePlan = dma.planFor(dma.IS_BLANKED);
  /** The memory scan counter after the line's loads, and how many of those read memory. */
  scan = 0;
  loads = 0;
  addressLow = 0;
  /** How many bytes of the display list it reads. */
  listLength = 0;
  hasInterrupt = false;
  readsFont = false;
  /** A *stretch* is a line and those after it with the same instruction, no address and no interrupt, which are checked as one. */
  #stretch: ForeseenLine = this;
  #stretchEnd = 0;
  /** A running count of slots, of which only differences mean anything. */
  slotsBefore = 0;
  /** What it was worked out from. `#changes` counts the times that it has been. */
  #key = -1;
  #listBytes = 0;
  #changesBefore = -1;
  #changes = 0;

  constructor(line: number) {
    this.line = line;
  }

  /** For the line that ANTIC is on. */
  setPresent(list: DisplayList, plan: dma.LinePlan, scan: number, addressLow: number): void {
    if (plan === this.plan && scan === this.scan && addressLow === this.addressLow && list.equals(this.list)) return;
    this.list.copy(list);
    this.plan = plan;
    this.scan = scan;
    this.addressLow = addressLow;
    this.#key = -1;
    this.#leaveStretch();
    this.#changes = (this.#changes + 1) | 0;
  }

  /** Brings it up to date. */
  follow(last: ForeseenLine, key: number, map: MemoryMap): void {
    const isSame = key === this.#key && last.#changes === this.#changesBefore;
    if (!isSame || !this.isListSame(last, map)) this.#workOut(last, key, map);
  }

  get stretchEnd(): number {
    return Math.max(this.line + 1, this.#stretch.#stretchEnd);
  }

  isListSame(last: ForeseenLine, map: MemoryMap): boolean {
    return this.listLength === 0 || this.#readList(last, map) === this.#listBytes;
  }

  /** Whether the list still has this line's instruction again and again, as far as a later line of its stretch. */
  isRepeatedUpTo(later: ForeseenLine, map: MemoryMap): boolean {
    const { list } = this;
    const bytes = listBytesBetween(this, later);
    for (let index = 0; index < bytes; index++)
      if (map.readForAntic(list.addressAfter(index)) !== list.instruction) return false;
    return true;
  }

  #leaveStretch(): void {
    this.#stretch.#stretchEnd = Math.min(this.#stretch.#stretchEnd, this.line);
    this.#stretch = this;
    this.#stretchEnd = this.line + 1;
  }

  #readList({ list }: ForeseenLine, map: MemoryMap): number {
    let bytes = 0;
    for (let index = 0; index < this.listLength; index++)
      bytes |= map.readForAntic(list.addressAfter(index)) << (8 * index);
    return bytes;
  }

  #workOut(last: ForeseenLine, key: number, map: MemoryMap): void {
    const { list, line } = this;
    const [registers, vscrol] = [key & dma.REGISTER_BITS, key >> VSCROL_SHIFT];
    const isBlanked = isBlankedLine(line);
    list.copy(last.list);
    if (line === FIRST_VISIBLE_LINE) list.beginFrame();
    if (!isBlanked) {
      list.nextRow();
      const isFetched = list.wantsInstruction && (registers & dma.LIST_DMA) !== 0;
      if (list.isFirstRow) list.begin(isFetched ? map.readForAntic(list.counter) : undefined, vscrol);
      list.isLastRow = list.row === list.lastRow(vscrol);
    }
    const setting = registers | (isBlanked ? dma.IS_BLANKED : list.setting);
    if (setting !== this.plan.setting || this.plan.changes.length > 0) this.plan = dma.planFor(setting);
    const { head, loadCount } = this.plan;
    const hasAddress = (head & (1 << dma.ADDRESS_CYCLE)) !== 0;
    this.listLength = ((head >> dma.INSTRUCTION_CYCLE) & 1) + (hasAddress ? 2 : 0);
    this.#listBytes = this.#readList(last, map);
    const address = hasAddress ? this.#listBytes >> (8 * (this.listLength - 2)) : 0;
    list.counter = hasAddress && list.isJump ? address : list.addressAfter(this.listLength);
    this.addressLow = hasAddress ? address & 0xff : last.addressLow;
    this.loads = setting & dma.IS_FIRST_ROW ? loadCount : 0;
    this.scan = scanAfter(hasAddress && !list.isJump ? address : last.scan, this.loads);
    this.readsFont = loadCount > 0 && DISPLAY_MODES[list.mode].isText;
    this.hasInterrupt = isBlanked ? line === VERTICAL_BLANK_LINE : list.isLastRow && list.wantsInterrupt;
    this.slotsBefore = last.slotsBefore + last.plan.slots;
    this.#leaveStretch();
    const isSameKind = list.instruction === last.list.instruction && loadCount === last.plan.loadCount;
    const isRepeat = isSameKind && !hasAddress && !this.hasInterrupt && this.plan.isSelfContained;
    if (isRepeat && last.#key === key && last.#stretch.#stretchEnd === line) {
      this.#stretch = last.#stretch;
      this.#stretch.#stretchEnd = line + 1;
    }
    this.#key = key;
    this.#changesBefore = last.#changes;
    this.#changes = (this.#changes + 1) | 0;
  }
}
