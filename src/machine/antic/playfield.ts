/**
 * ANTIC's line buffer and shift register: fetches one scan line's bytes, and turns them into a code for each colour
 * clock. Both are done late, in a batch, and the second only if something needs the codes.
 */

import { CYCLES_PER_SCAN_LINE } from '../clock.js';
import { CODES_PER_LINE as CODES } from '../gtia/picture.js';
import type { MemoryMap } from '../memory-map.js';
import { scanAfter } from './foreseen-line.js';
import { fontRow, hiresText, inverseBits, isPlainHiresText, type Look, originOf } from './graphics.js';
import { GRAPHICS_DELAY, IS_FIRST_ROW, type LinePlan } from './line-plan.js';
import { codePatterns } from './modes.js';

export interface PlayfieldState {
  readonly scan: number;
  readonly buffer: readonly number[];
  readonly codes: readonly number[];
  readonly busData: readonly number[];
  readonly loaded: number;
  readonly painted: number;
  readonly lastGraphics: number;
}

const BUFFER_BYTES = 48;
/** The buffer's address counter has 63 steps, and nothing answers at the last 15. */
export const BUFFER_ADDRESSES: number = 63;
/** No byte is still on its way to the screen this many cycles after its load. */
const LONGEST_SHOWN = 14;
const NOTHING_ON_BUS = 0xff;

export class Playfield {
  readonly codes: Uint8Array;
  /** By cycle: what was on the data bus, where ANTIC or GTIA has a use for it. */
  readonly busData: Uint8Array = new Uint8Array(CYCLES_PER_SCAN_LINE + GRAPHICS_DELAY).fill(NOTHING_ON_BUS);
  readonly buffer: Uint8Array = new Uint8Array(BUFFER_ADDRESSES).fill(NOTHING_ON_BUS, BUFFER_BYTES);
  /** The memory scan counter. */
  scan = 0;
  readonly #map: MemoryMap;
  readonly #words: DataView;
  readonly #memory: DataView;
  readonly #bufferWords = new DataView(this.buffer.buffer);
  /** How many of the plan's loads have been made, and how many have been turned into codes. */
  #loaded = 0;
  #painted = 0;
  #lastGraphics = 0;
  /** Outside these clocks every code is 0. */
  #codesFrom = CODES;
  #codesTo = 0;

  constructor(map: MemoryMap, codes: Uint8Array) {
    this.codes = codes;
    this.#words = new DataView(codes.buffer);
    this.#map = map;
    this.#memory = new DataView(map.memory.buffer);
  }

  /** Whether any of this line's bytes has been painted or passed over. */
  get isBegun(): boolean {
    return this.#painted > 0;
  }

  beginLine(): void {
    this.#loaded = 0;
    this.#painted = 0;
    this.#lastGraphics = 0;
    if (this.#codesTo > 0) this.codes.fill(0);
    this.#codesFrom = CODES;
    this.#codesTo = 0;
  }

  loadsLeft(plan: LinePlan): number {
    return plan.setting & IS_FIRST_ROW ? plan.loadCount - this.#loaded : 0;
  }

  /** For a line that is passed over: makes its loads from the one numbered `from`, given the scan counter after them. */
  loadPassed(plan: LinePlan, from: number, lastScan: number): void {
    this.#loaded = from;
    this.scan = scanAfter(lastScan, from - plan.loadCount);
    this.load(plan, CYCLES_PER_SCAN_LINE);
  }

  /** Makes the loads that come before a cycle. */
  load(plan: LinePlan, until: number): void {
    if (!(plan.setting & IS_FIRST_ROW) || this.#loaded >= plan.loadCount) return;
    const { loads, isReal } = plan;
    const map = this.#map;
    const { buffer } = this;
    const page = this.scan & 0xf000;
    let offset = this.scan;
    let index = this.#loaded;
    // Nearly always they can be copied four at a time.
    if (map.isSharedWithAntic && (offset & 0x0fff) + BUFFER_BYTES <= 0x1000) {
      const last = Math.min(plan.regularLoads, BUFFER_BYTES) - 4;
      for (; index <= last && loads[index + 3] < until; index += 4, offset += 4) {
        this.#bufferWords.setInt32(index, this.#memory.getInt32(offset, true), true);
      }
    }
    for (; index < loads.length && loads[index] < until; index++) {
      const cycle = loads[index];
      const value = isReal[cycle] ? map.readForAntic(page | (offset & 0x0fff)) : this.#onBus(plan, cycle);
      const address = index < BUFFER_ADDRESSES ? index : index - BUFFER_ADDRESSES;
      if (address < BUFFER_BYTES) buffer[address] = value;
      offset++;
    }
    this.#loaded = index;
    this.scan = page | (offset & 0x0fff);
  }

  /** While nobody is looking: leaves unpainted whatever has been shifted out by this cycle. */
  passOver({ loads, regularLoads }: LinePlan, cycle: number): void {
    if (regularLoads < 2) return;
    const gone = ((cycle - LONGEST_SHOWN - loads[0]) / (loads[1] - loads[0])) | 0;
    this.#painted = Math.max(this.#painted, Math.min(gone, regularLoads - 1));
  }

  /** Makes codes of the graphics that are fetched before a cycle. Their loads must have been made. */
  paint(plan: LinePlan, until: number, look: Look): void {
    const { loads, isAbnormal, modeNumber: number } = plan;
    const { isText, cyclesPerByte, bitsPerPixel } = plan.mode;
    const last = isText ? until - GRAPHICS_DELAY : until;
    let index = this.#painted;
    if (index >= loads.length || loads[index] >= last) return;
    const patterns = codePatterns(number);
    const words = cyclesPerByte >> 1;
    const lead = originOf(plan, look) - 2 * loads[0];
    const font = isText ? fontRow(number, look.row, look) : 0;
    this.#codesFrom = Math.min(this.#codesFrom, 2 * loads[index] + lead);
    if (words === 1 && this.#map.isSharedWithAntic) {
      const end = Math.min(plan.regularLoads, BUFFER_BYTES, (last - loads[0] + 1) >> 1);
      if (index < end) this.paintBytes(plan, index, end, look);
      index = Math.max(index, end);
    }
    for (; index < loads.length && loads[index] < last; index++) {
      const cycle = loads[index];
      const byte = this.buffer[index < BUFFER_ADDRESSES ? index : index - BUFFER_ADDRESSES];
      let graphics = isText ? this.#graphicsOf(byte, font, number, plan, cycle + GRAPHICS_DELAY) : byte;
      if (isAbnormal) {
        // A load that comes early is merged with what has not yet been shifted out.
        const elapsed = index > 0 ? cycle - loads[index - 1] : cyclesPerByte;
        const shifted = Math.floor((8 * elapsed) / cyclesPerByte / bitsPerPixel) * bitsPerPixel;
        if (elapsed < cyclesPerByte) graphics = (graphics | (this.#lastGraphics << shifted)) & 0xff;
      }
      this.#lastGraphics = graphics;
      if (isText) graphics = number < 4 ? hiresText(graphics, byte, number, look) : graphics | ((byte >> 6) << 8);
      for (let word = 0; word < words; word++) {
        this.#words.setInt32(2 * cycle + lead + 4 * word, patterns[graphics * words + word], true);
      }
    }
    this.#painted = index;
    this.#codesTo = Math.max(this.#codesTo, 2 * (loads[index - 1] + cyclesPerByte) + lead);
  }

  /** Makes codes for some of the regular loads in the modes with four clocks to a byte, which are nearly all that programs show. */
  paintBytes(plan: LinePlan, from: number, to: number, look: Look): void {
    const number = plan.modeNumber;
    const origin = originOf(plan, look);
    const font = fontRow(number, look.row, look);
    const { memory } = this.#map;
    const { buffer } = this;
    const words = this.#words;
    const patterns = codePatterns(number);
    const { isText, isHires } = plan.mode;
    const end = origin + 4 * to;
    let index = from;
    let at = origin + 4 * from;
    this.#codesFrom = Math.min(this.#codesFrom, at);
    this.#codesTo = Math.max(this.#codesTo, end);
    // A loop for each kind of mode, so that none has a branch in it.
    if (!isText) for (; at < end; at += 4) words.setInt32(at, patterns[buffer[index++]], true);
    else if (!isHires) {
      for (; at < end; at += 4) {
        const name = buffer[index++];
        words.setInt32(at, patterns[memory[font | ((name & 0x7f) << 3)] | ((name >> 6) << 8)], true);
      }
    } else if (isPlainHiresText(number, look.row, look)) {
      const inverse = inverseBits(look);
      for (; at < end; at += 4) {
        const name = buffer[index++];
        words.setInt32(at, patterns[memory[font | ((name & 0x7f) << 3)] ^ (-(name >> 7) & inverse)], true);
      }
    } else {
      for (; at < end; at += 4) {
        const name = buffer[index++];
        words.setInt32(at, patterns[hiresText(memory[font | ((name & 0x7f) << 3)], name, number, look)], true);
      }
    }
    this.#lastGraphics = isText ? memory[font | ((buffer[to - 1] & 0x7f) << 3)] : buffer[to - 1];
  }

  fill(code: number, from: number, to: number): void {
    this.codes.fill(code, from, Math.max(from, to));
    this.#codesFrom = 0;
    this.#codesTo = CODES;
  }

  erase(from: number, to: number): void {
    const { codes } = this;
    for (let clock = Math.max(from, this.#codesFrom), end = Math.min(to, this.#codesTo); clock < end; clock++)
      codes[clock] = 0;
  }

  /** What was on the bus is kept only if a chip may yet take it, since otherwise only the cycle loop notes it. */
  save(needsBus: boolean): PlayfieldState {
    return {
      scan: this.scan,
      buffer: [...this.buffer.subarray(0, BUFFER_BYTES)],
      codes: [...this.codes],
      busData: Array.from(this.busData, (value) => (needsBus ? value : NOTHING_ON_BUS)),
      loaded: this.#loaded,
      painted: this.#painted,
      lastGraphics: this.#lastGraphics,
    };
  }

  restore(state: PlayfieldState): void {
    this.scan = state.scan;
    this.buffer.set(state.buffer);
    this.codes.set(state.codes);
    this.busData.set(state.busData);
    this.#loaded = state.loaded;
    this.#painted = state.painted;
    this.#lastGraphics = state.lastGraphics;
    this.#codesFrom = 0;
    this.#codesTo = CODES;
  }

  #onBus(plan: LinePlan, cycle: number): number {
    return cycle >= plan.showsBusFrom && !plan.stolen[cycle] ? this.busData[cycle] : NOTHING_ON_BUS;
  }

  #graphicsOf(name: number, font: number, number: number, plan: LinePlan, cycle: number): number {
    if (!plan.isReal[cycle]) return this.#onBus(plan, cycle);
    return this.#map.readForAntic(font | ((name & (number < 6 ? 0x7f : 0x3f)) << 3));
  }
}
