/**
 * ANTIC: the beam, the display list and DMA. It decides at the start of each scan line what that line will do, and
 * then does it late: `catchUp` must come before anything changes that it reads. A `cycle` is one of the line's 114.
 */

import { CYCLES_PER_SCAN_LINE as CYCLES } from '../clock.js';
import type { Gtia } from '../gtia/gtia.js';
import { CLOCKS_PER_LINE, FIRST_VISIBLE_CLOCK, FIRST_VISIBLE_LINE, VISIBLE_CLOCKS_END } from '../gtia/picture.js';
import { FONT_TRAP, type MemoryMap } from '../memory-map.js';
import { DisplayList, type DisplayListState } from './display-list.js';
import { scanAfter } from './foreseen-line.js';
import { fontRow, type Look } from './graphics.js';
import {
  AnticInterrupts,
  type AnticInterruptsState,
  DISPLAY_LIST_INTERRUPT,
  VERTICAL_BLANK_INTERRUPT,
} from './interrupts.js';
import { LineHead } from './line-head.js';
import * as dma from './line-plan.js';
import { LineSkipper } from './line-skipper.js';
import { type DmaRegisters, LookAhead } from './look-ahead.js';
import {
  DISPLAY_MODES,
  isBlankedLine,
  PLAYFIELD_CODE,
  VERTICAL_BLANK_LINE,
  WINDOW_ENDS,
  WINDOW_STARTS,
} from './modes.js';
import { PlainLine } from './plain-line.js';
import { BUFFER_ADDRESSES, Playfield, type PlayfieldState } from './playfield.js';

export interface AnticState {
  readonly lineStart: number;
  readonly line: number;
  readonly frame: number;
  readonly dmactl: number;
  readonly chactl: number;
  readonly hscrol: number;
  readonly vscrol: number;
  readonly pmbase: number;
  readonly chbase: number;
  /** What decides this line's DMA. */
  readonly setting: number;
  readonly changes: readonly dma.DmaChange[];
  readonly headDone: number;
  readonly addressLow: number;
  readonly windowDone: number;
  readonly list: DisplayListState;
  readonly playfield: PlayfieldState;
  readonly interrupts: AnticInterruptsState;
}

const [DMACTL, CHACTL, DLISTL, DLISTH, HSCROL, VSCROL, PMBASE, CHBASE] = [0, 1, 2, 3, 4, 5, 7, 9];
const [VCOUNT, PENH, NMIEN, NMIST] = [0x0b, 0x0c, 0x0e, 0x0f];

const VCOUNT_CYCLE = 111;
/** How many cycles after a write DMA follows it. */
const DMA_DELAY = 2;
const CHBASE_DELAY = 2;
/** In colour clocks, from a write to DMACTL to the playfield's edge following it. */
const WINDOW_DELAY = 6;
/** The last cycles at which VSCROL still decides a line's interrupt, and whether it ends its instruction. */
const INTERRUPT_DEADLINE = 5;
const LAST_ROW_DEADLINE = 108;

export function isAnticStatus(register: number): boolean {
  return register === NMIST;
}

export class Antic implements Look, DmaRegisters {
  /** The time of this scan line's first cycle. */
  lineStart = 0;
  line = 0;
  frame = 0;
  plan: dma.LinePlan = dma.planFor(dma.IS_BLANKED);
  dmactl = 0;
  chactl = 0;
  chbase = 0;
  hscrol = 0;
  vscrol = 0;
  readonly list: DisplayList = new DisplayList();
  readonly interrupts: AnticInterrupts = new AnticInterrupts();
  readonly playfield: Playfield;
  readonly head: LineHead;
  readonly ahead: LookAhead;
  readonly #map: MemoryMap;
  readonly #gtia: Gtia;
  readonly #plainLine: PlainLine;
  readonly #skipper: LineSkipper;
  readonly #scanLines: number;
  /** How many colour clocks of this line have been cut to the window. */
  #windowDone = 0;

  constructor(map: MemoryMap, gtia: Gtia, scanLines: number) {
    this.#map = map;
    this.#gtia = gtia;
    this.#scanLines = scanLines;
    this.head = new LineHead(this, map, gtia);
    this.ahead = new LookAhead(this, map, scanLines);
    this.playfield = new Playfield(map, gtia.codes);
    this.#plainLine = new PlainLine(this, map, gtia);
    this.#skipper = new LineSkipper(this, gtia, this.#plainLine);
  }

  get row(): number {
    return this.list.row;
  }

  /** Whether GTIA takes what the 6502 has on the bus for players, since ANTIC does not fetch any. */
  get hasPhantomPlayers(): boolean {
    return this.#gtia.takesPlayers && ((this.dmactl & dma.PLAYER_DMA) === 0 || this.plan.changes.length > 0);
  }

  /** Brings `ahead` up to date if it can, with at least `lines` more in view if they are plain. Says whether it is. */
  lookAhead(cycle: number, lines: number): boolean {
    const { ahead, playfield, plan, line } = this;
    if (cycle < dma.HEAD_CYCLES || line + 1 < ahead.end || (line === ahead.first && ahead.isValid))
      return ahead.isValid;
    this.head.runUpTo(cycle);
    const loadsLeft = playfield.loadsLeft(plan);
    ahead.lines[line].setPresent(this.list, plan, scanAfter(playfield.scan, loadsLeft), this.head.addressLow);
    ahead.look(loadsLeft, this.hasPhantomPlayers ? -1 : lines);
    return ahead.isValid;
  }

  /** Moves on by a line, or by more if a slot is that far off and nothing shows on the way. Gives the slots passed. */
  nextLine(slot: number = 0): number {
    this.#endLine();
    let { slots } = this.plan;
    if (slot > slots && this.line + 2 < this.ahead.end) slots += this.#skipper.skip(slot);
    const { plan } = this;
    const registers = this.#registersAt(CYCLES);
    this.lineStart += CYCLES;
    if (++this.line === this.#scanLines) {
      this.line = 0;
      this.frame++;
      this.ahead.end = 0;
    }
    this.beginLine();
    if (this.line === FIRST_VISIBLE_LINE) this.list.beginFrame();
    if (!this.#isBlanked) this.list.nextRow();
    this.#planLine(registers | plan.leftOver, this.dmactl);
    for (let index = 0; index < plan.changes.length; index++) {
      const [cycle, later] = plan.changes[index];
      if (cycle > CYCLES) this.plan = this.plan.changed(cycle - CYCLES, later);
    }
    return slots;
  }

  /** Leaves nothing of the line fetched or drawn. */
  beginLine(): void {
    this.head.done = 0;
    this.#windowDone = 0;
    this.playfield.beginLine();
  }

  /** Does all the DMA that comes before a cycle. */
  catchUp(cycle: number): void {
    this.head.runUpTo(cycle);
    const { plan, playfield } = this;
    // Abnormal DMA can go round the line buffer twice, and the first lap must be shown before the second replaces it.
    if (plan.loads.length > BUFFER_ADDRESSES && cycle > plan.loads[BUFFER_ADDRESSES])
      this.catchUp(plan.loads[BUFFER_ADDRESSES]);
    playfield.load(plan, cycle);
    if (this.#gtia.isIdle) playfield.passOver(plan, cycle);
    playfield.paint(plan, cycle, this);
  }

  /** The part of that which must come before a write to graphics or to the font. */
  catchUpFor(address: number, traps: number, cycle: number): void {
    const { isPlain, mode, modeNumber } = this.plan;
    const isRowShown = traps & FONT_TRAP && mode.isText && ((address ^ fontRow(modeNumber, this.row, this)) & 7) === 0;
    if (isRowShown || !isPlain || !this.ahead.isValid) this.catchUp(cycle);
    else {
      this.head.runUpTo(cycle);
      this.playfield.load(this.plan, cycle);
    }
  }

  /** Brings GTIA up to a colour clock, no more than six past the start of `cycle`. */
  drawUpTo(cycle: number, clock: number): void {
    this.head.runUpTo(cycle);
    if (this.#gtia.isIdle) this.#gtia.skipTo(clock);
    else if (!this.#plainLine.drawTo(cycle, Math.min(clock, CLOCKS_PER_LINE))) this.#draw(cycle, clock);
  }

  /** To follow a write on a line's first cycle, which is in time to change the instruction. */
  planAgain(): void {
    const { setting, changes } = this.plan;
    this.interrupts.schedule(0, this.lineStart);
    this.#planLine(setting & ~dma.LINE_BITS, this.#registersAt(dma.INSTRUCTION_CYCLE));
    for (const [cycle, registers] of changes) this.plan = this.plan.changed(cycle, registers);
  }

  /** But for NMIST, the cycle may lie on a later line of the frame. */
  read(register: number, cycle: number): number {
    if (register === NMIST) return this.interrupts.readStatus(cycle);
    if (register !== VCOUNT) return register === PENH ? 0 : 0xff;
    const lines = ((cycle + CYCLES - VCOUNT_CYCLE) / CYCLES) | 0;
    const line = this.line + lines;
    // The counter takes a cycle to notice that the frame is over.
    return line === this.#scanLines && cycle > (lines - 1) * CYCLES + VCOUNT_CYCLE ? 0 : line >> 1;
  }

  /** All but WSYNC, which acts on the 6502. */
  write(register: number, value: number, cycle: number): void {
    const { list } = this;
    if (this.#spoilsView(register, value)) this.ahead.forget();
    if (register === NMIEN) this.interrupts.enable(value & 0xc0, cycle, this.lineStart);
    else if (register === NMIST) this.interrupts.resetStatus(cycle);
    else if (register === VSCROL) this.#setVerticalScroll(value & 0x0f, cycle);
    else if (register === DMACTL) this.#setDma(value & 0x3f, this.hscrol, cycle);
    else if (register === HSCROL) this.#setDma(this.dmactl, value & 0x0f, cycle);
    else {
      this.catchUp(cycle);
      if (register === CHBASE) {
        this.playfield.paint(this.plan, cycle + CHBASE_DELAY, this);
        this.chbase = value;
      } else if (register === CHACTL) this.chactl = value & 7;
      else if (register === PMBASE) this.head.pmbase = value;
      else if (register === DLISTL) list.counter = (list.counter & 0xff00) | value;
      else if (register === DLISTH) list.counter = (list.counter & 0x00ff) | (value << 8);
    }
  }

  /** The XL's RESET key. */
  reset(cycle: number): void {
    this.write(NMIEN, 0, cycle);
    this.write(DMACTL, 0, cycle);
  }

  save(): AnticState {
    const { lineStart, line, frame, chactl, hscrol, chbase } = this;
    const { setting, changes, showsBusFrom } = this.plan;
    const needsBus = showsBusFrom < CYCLES || this.hasPhantomPlayers;
    return {
      ...{ lineStart, line, frame, setting, changes },
      ...{ dmactl: this.dmactl, chactl, hscrol, vscrol: this.vscrol, pmbase: this.head.pmbase, chbase },
      ...{ headDone: this.head.done, addressLow: this.head.addressLow, windowDone: this.#windowDone },
      ...{ list: this.list.save(), playfield: this.playfield.save(needsBus), interrupts: this.interrupts.save() },
    };
  }

  restore(state: AnticState): void {
    const { lineStart, line, frame, chactl, hscrol, chbase } = state;
    Object.assign(this, { lineStart, line, frame, chactl, hscrol, chbase });
    this.plan = state.changes.reduce((plan, change) => plan.changed(...change), dma.planFor(state.setting));
    this.dmactl = state.dmactl;
    this.vscrol = state.vscrol;
    this.head.pmbase = state.pmbase;
    this.head.done = state.headDone;
    this.head.addressLow = state.addressLow;
    this.#windowDone = state.windowDone;
    this.ahead.forget();
    this.list.restore(state.list);
    this.playfield.restore(state.playfield);
    this.interrupts.restore(state.interrupts);
  }

  /** The system's vertical blank writes five registers in each frame, and seldom changes one. */
  #spoilsView(register: number, value: number): boolean {
    if (register === DMACTL) return (value & 0x3f) !== this.dmactl;
    if (register === HSCROL || register === VSCROL)
      return (value & 0x0f) !== (register === HSCROL ? this.hscrol : this.vscrol);
    if (register === CHBASE || register === PMBASE)
      return value !== (register === CHBASE ? this.chbase : this.head.pmbase);
    if (register !== DLISTL && register !== DLISTH) return false;
    return !this.#isBlanked || value !== (register === DLISTL ? this.list.counter & 0xff : this.list.counter >> 8);
  }

  get #isBlanked(): boolean {
    return isBlankedLine(this.line);
  }

  /** DMACTL and HSCROL as DMA sees them at a cycle. */
  #registersAt(cycle: number): number {
    const { changes, setting } = this.plan;
    for (let index = changes.length - 1; index >= 0; index--) if (changes[index][0] <= cycle) return changes[index][1];
    return setting & dma.REGISTER_BITS;
  }

  /** `start` is the part of the setting that does not come from the display list. `atFetch` is DMACTL for the instruction. */
  #planLine(start: number, atFetch: number): void {
    const { list, interrupts } = this;
    let setting = start | dma.IS_BLANKED;
    if (!this.#isBlanked) {
      if (list.isFirstRow) {
        const isFetched = list.wantsInstruction && (atFetch & dma.LIST_DMA) !== 0;
        list.begin(isFetched ? this.#map.readForAntic(list.counter) : undefined, this.vscrol);
      }
      setting = start | list.setting;
      this.#judgeRow(0);
    } else if (this.line === VERTICAL_BLANK_LINE) interrupts.schedule(VERTICAL_BLANK_INTERRUPT, this.lineStart);
    if (setting !== this.plan.setting || this.plan.changes.length > 0) this.plan = dma.planFor(setting);
    this.#gtia.beginLine(this.line, DISPLAY_MODES[list.mode].isHires);
  }

  #judgeRow(cycle: number): void {
    const { list } = this;
    if (cycle > LAST_ROW_DEADLINE) return;
    list.isLastRow = list.row === list.lastRow(this.vscrol);
    if (cycle > INTERRUPT_DEADLINE || !list.wantsInterrupt) return;
    this.interrupts.schedule(list.isLastRow ? DISPLAY_LIST_INTERRUPT : 0, this.lineStart);
  }

  #setVerticalScroll(vscrol: number, cycle: number): void {
    this.vscrol = vscrol;
    if (!this.#isBlanked) this.#judgeRow(cycle);
  }

  #setDma(dmactl: number, hscrol: number, cycle: number): void {
    if (dmactl === this.dmactl && hscrol === this.hscrol) return;
    this.#draw(cycle, 2 * cycle + WINDOW_DELAY);
    this.dmactl = dmactl;
    this.hscrol = hscrol;
    this.plan = this.plan.changed(cycle + DMA_DELAY, dmactl | ((hscrol >> 1) << dma.HSCROL_SHIFT));
  }

  #endLine(): void {
    this.drawUpTo(CYCLES, CLOCKS_PER_LINE);
    this.playfield.load(this.plan, CYCLES);
    this.interrupts.endLine();
  }

  #draw(cycle: number, wanted: number): void {
    const { playfield } = this;
    const clock = Math.min(wanted, CLOCKS_PER_LINE);
    const width = this.dmactl & dma.WIDTH_BITS;
    const start = WINDOW_STARTS[width];
    const end = WINDOW_ENDS[width];
    this.catchUp(cycle);
    // One clock more, since GTIA's own modes take their codes in pairs.
    const from = this.#windowDone;
    const to = Math.max(from, clock + (clock & 1));
    this.#windowDone = to;
    if (!this.#isBlanked) {
      playfield.erase(from, Math.min(to, start));
      playfield.erase(Math.max(from, end), to);
      this.#gtia.drawTo(clock, FIRST_VISIBLE_CLOCK, VISIBLE_CLOCKS_END);
    } else if (DISPLAY_MODES[this.list.mode].isHires) {
      // A hi-res instruction that is left over goes on signalling playfield, so GTIA sees no blanking there.
      playfield.fill(PLAYFIELD_CODE + 3, Math.max(from, start), Math.min(to, end));
      this.#gtia.drawTo(clock, start, end);
    } else this.#gtia.drawTo(clock, 0, 0);
  }
}
