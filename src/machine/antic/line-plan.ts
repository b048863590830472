/**
 * Which cycles of a scan line ANTIC takes, and for what. A plan is worked out once, by running the chip's DMA clock,
 * and is then shared by every line that begins alike and sees the same writes.
 */

import { CYCLES_PER_SCAN_LINE as CYCLES } from '../clock.js';
import { DISPLAY_MODES, type DisplayMode, WINDOW_ENDS, WINDOW_STARTS } from './modes.js';

/** DMACTL's bits. */
export const WIDTH_BITS: number = 0x03;
export const WIDE: number = 3;
export const MISSILE_DMA: number = 0x04;
export const PLAYER_DMA: number = 0x08;
export const SINGLE_LINE: number = 0x10;
export const LIST_DMA: number = 0x20;

/** A line's setting is a number: DMACTL, HSCROL's top three bits, the mode, these flags, and what the last line left. */
export const HSCROL_SHIFT: number = 6;
export const MODE_SHIFT: number = 9;
export const IS_SCROLLED: number = 1 << 13;
export const IS_FIRST_ROW: number = 1 << 14;
export const WANTS_INSTRUCTION: number = 1 << 15;
export const WANTS_ADDRESS: number = 1 << 16;
export const IS_BLANKED: number = 1 << 17;
/** The mode and the flags. */
export const LINE_BITS: number = 2 * IS_BLANKED - (1 << MODE_SHIFT);
export const REGISTER_BITS: number = (1 << MODE_SHIFT) - 1;
const CLOCK_SHIFT = 18;
const RING_SHIFT = 26;

/** DMACTL and HSCROL as in a setting, and the first cycle that they count for. */
export type DmaChange = readonly [cycle: number, registers: number];

/** The first cycles of a line, which fetch the missiles, the instruction, four players and an address. */
export const MISSILE_CYCLE: number = 0;
export const INSTRUCTION_CYCLE: number = 1;
export const FIRST_PLAYER_CYCLE: number = 2;
export const ADDRESS_CYCLE: number = 6;
export const HEAD_CYCLES: number = 8;

/** The eighths of the player-missile area that are read. */
export const MISSILE_SECTION: number = 3;
export const LAST_SPRITE_SECTION: number = 7;

/** How many cycles after a character's name its graphics are fetched. */
export const GRAPHICS_DELAY: number = 3;
/** From the cycle of a load to the colour clock of its first pixel, beyond two clocks a cycle. */
const TEXT_LEAD = 12;
const BITMAP_LEAD = 8;
const BITMAP_TAP = 2;
/** By width. */
const START_CYCLES = [-1, 26, 18, 10];
const STOP_CYCLES = [-1, 90, 98, 106];
const LAST_PLAYFIELD_CYCLE = 105;
/** Until then, the DMA clock still has the length that the last line's mode gave it. */
const MODE_CHANGE_CYCLE = 3;
const FIRST_REFRESH = 25;
const LAST_REFRESH = 57;
const MOST_PLANS = 20_000;

export class LinePlan {
  readonly setting: number;
  readonly changes: readonly DmaChange[];
  readonly modeNumber: number;
  readonly mode: DisplayMode;
  /** By cycle: whether ANTIC has the bus. */
  readonly stolen: Uint8Array = new Uint8Array(CYCLES + GRAPHICS_DELAY);
  /** The cycle of each slot that is left to the 6502. */
  readonly cycleOfSlot: Uint8Array = new Uint8Array(CYCLES);
  /** By cycle: the first slot that is not before it. */
  readonly slotOfCycle: Uint8Array = new Uint8Array(CYCLES + 1);
  readonly slots: number;
  /** A bit for each of the head's cycles that fetches. */
  readonly head: number;
  /** When each byte of the playfield reaches the line buffer, or would on a first row. */
  readonly loads: Uint8Array;
  /** By cycle: whether a playfield fetch there gets the bus. One that does not takes whatever is on it. */
  readonly isReal: Uint8Array = new Uint8Array(CYCLES + GRAPHICS_DELAY);
  /** The first cycle at which what the 6502 puts on the bus can reach the screen, or the line's end. */
  readonly showsBusFrom: number;
  /** Whether loads come closer together than the mode means them to. */
  readonly isAbnormal: boolean;
  /** The DMA clock as the line leaves it, ready for the next setting. */
  readonly leftOver: number;
  readonly loadCount: number;
  /** How many loads, from the first, get the bus at even steps, together with any graphics that they lead to. */
  readonly regularLoads: number;
  /** Whether it shows nothing of the 6502's bus, and leaves nothing for the next line. */
  readonly isSelfContained: boolean;
  /** Colour clocks: where the first byte would show with an even HSCROL, and the window as the line begins. */
  readonly origin: number;
  readonly windowStart: number;
  readonly windowEnd: number;
  /** Whether it is an ordinary line of the picture, which is empty, or filled by bytes of four colour clocks and not wide. */
  readonly isPlain: boolean;
  #variants: Map<number, LinePlan> | undefined;

  constructor(setting: number, changes: readonly DmaChange[]) {
    this.setting = setting;
    this.changes = changes;
    this.modeNumber = (setting >> MODE_SHIFT) & 0x0f;
    this.mode = DISPLAY_MODES[this.modeNumber];
    const { cyclesPerByte, isText } = this.mode;
    const ring = setting & IS_BLANKED ? 0 : cyclesPerByte;
    const loads: number[] = [];
    let clock = (setting >> CLOCK_SHIFT) & 0xff;
    let [head, slots, showsBusFrom, owesRefresh] = [0, 0, CYCLES, false];
    for (let cycle = 0; cycle < CYCLES; cycle++) {
      const registers = changes.findLast(([from]) => from <= cycle)?.[1] ?? setting;
      clock = stepClock(clock, cycle < MODE_CHANGE_CYCLE ? setting >> RING_SHIFT : ring, cycle, registers, setting);
      const isLoad = ring > 0 && (clock & (isText ? 1 : 1 << BITMAP_TAP)) !== 0;
      const isGraphics = ring > 0 && isText && (clock & (1 << GRAPHICS_DELAY)) !== 0;
      const isFetch = isGraphics || (isLoad && (setting & IS_FIRST_ROW) !== 0);
      const width = registers & WIDTH_BITS;
      const isAllowed = cycle > 0 && cycle <= LAST_PLAYFIELD_CYCLE;
      if (isLoad) loads.push(cycle);
      if (isHeadFetch(cycle, registers, setting)) head |= 1 << cycle;
      this.isReal[cycle] = Number(isAllowed && width !== 0);
      if (isFetch && !this.isReal[cycle] && (isAllowed || width === WIDE)) showsBusFrom = Math.min(showsBusFrom, cycle);
      let isStolen = (isFetch && this.isReal[cycle] === 1) || (cycle < HEAD_CYCLES && (head & (1 << cycle)) !== 0);
      // A refresh waits for a free cycle, and is dropped if the next one falls due first.
      owesRefresh ||= cycle >= FIRST_REFRESH && cycle <= LAST_REFRESH && (cycle - FIRST_REFRESH) % 4 === 0;
      if (owesRefresh && !isStolen) [isStolen, owesRefresh] = [true, false];
      this.stolen[cycle] = Number(isStolen);
      this.slotOfCycle[cycle] = slots;
      if (!isStolen) this.cycleOfSlot[slots++] = cycle;
    }
    this.slotOfCycle[CYCLES] = slots;
    this.slots = slots;
    this.head = head;
    this.loads = Uint8Array.from(loads);
    this.showsBusFrom = showsBusFrom;
    this.isAbnormal = loads.some((cycle, index) => index > 0 && cycle - loads[index - 1] < ring);
    this.leftOver = clock === 0 ? 0 : (clock << CLOCK_SHIFT) | (ring << RING_SHIFT);
    this.loadCount = loads.length;
    const isOdd = (cycle: number, index: number): boolean =>
      cycle !== loads[0] + index * ring || !this.isReal[cycle] || (isText && !this.isReal[cycle + GRAPHICS_DELAY]);
    this.regularLoads = this.isAbnormal ? 0 : loads.some(isOdd) ? loads.findIndex(isOdd) : loads.length;
    this.isSelfContained = showsBusFrom === CYCLES && this.leftOver === 0;
    const isOrdinary =
      this.isSelfContained && changes.length === 0 && !(setting & IS_BLANKED) && setting >> CLOCK_SHIFT === 0;
    this.origin = 2 * (loads[0] ?? 0) + (isText ? TEXT_LEAD : BITMAP_LEAD);
    this.windowStart = WINDOW_STARTS[setting & WIDTH_BITS];
    this.windowEnd = WINDOW_ENDS[setting & WIDTH_BITS];
    const isFilled =
      ring === 2 && (setting & WIDTH_BITS) !== WIDE && this.origin + 4 * this.regularLoads >= this.windowEnd;
    this.isPlain = isOrdinary && (loads.length === 0 || isFilled);
  }

  /** The plan for the same line once DMACTL or HSCROL has been written. */
  changed(cycle: number, registers: number): LinePlan {
    const key = (registers << 8) | cycle;
    this.#variants ??= new Map();
    return (
      this.#variants.get(key) ??
      remember(this.#variants, key, new LinePlan(this.setting, [...this.changes, [cycle, registers]]))
    );
  }
}

/**
 * The DMA clock is a shift register whose first 2, 4 or 8 bits form a ring. The playfield's start puts a bit in, and
 * its stop takes out the bit that is passing then. If a write has moved the stop, the bit goes on into the next line.
 */
function stepClock(clock: number, ring: number, cycle: number, registers: number, setting: number): number {
  if (ring === 0) return 0;
  const shown = registers & WIDTH_BITS;
  const isScrolled = (setting & IS_SCROLLED) !== 0;
  const width = isScrolled && shown !== 0 ? Math.min(shown + 1, WIDE) : shown;
  const position = cycle - (isScrolled ? (registers >> HSCROL_SHIFT) & 7 : 0);
  const isStart = width !== 0 && position === START_CYCLES[width];
  const isStop = (width !== 0 && position === STOP_CYCLES[width]) || position === STOP_CYCLES[WIDE];
  const incoming = isStop ? 0 : isStart ? 1 : (clock >> (ring - 1)) & 1;
  return ((clock << 1) | incoming) & 0xff;
}

function isHeadFetch(cycle: number, registers: number, setting: number): boolean {
  if (cycle >= HEAD_CYCLES || setting & IS_BLANKED) return false;
  if (cycle === MISSILE_CYCLE) return (registers & (MISSILE_DMA | PLAYER_DMA)) !== 0;
  if (cycle >= FIRST_PLAYER_CYCLE && cycle < ADDRESS_CYCLE) return (registers & PLAYER_DMA) !== 0;
  return (
    (registers & LIST_DMA) !== 0 && (setting & (cycle === INSTRUCTION_CYCLE ? WANTS_INSTRUCTION : WANTS_ADDRESS)) !== 0
  );
}

const plans = new Map<number, LinePlan>();
let plansMade = 0;

/** A program that writes at random could ask for plans without end, so now and then all are forgotten. */
function remember(cache: Map<number, LinePlan>, key: number, plan: LinePlan): LinePlan {
  if (++plansMade % MOST_PLANS === 0) plans.clear();
  cache.set(key, plan);
  return plan;
}

export function planFor(setting: number): LinePlan {
  return plans.get(setting) ?? remember(plans, setting, new LinePlan(setting, []));
}
