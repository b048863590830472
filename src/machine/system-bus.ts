/**
 * The 6502's share of the bus, and so the machine's one clock. Each access takes the next cycle that ANTIC leaves
 * free, a *slot*; WSYNC holds a read until the line is nearly over.
 */

import { MEMORY_SIZE } from '../cpu/bus.js';
import type { Observer } from '../cpu/cpu.js';
import { type CycleBus, IRQ_VECTOR, NMI_VECTOR, type SprintBus, TRAP_SHIFT } from '../cpu/cycle-bus.js';
import type { Antic } from './antic/antic.js';
import { HEAD_CYCLES } from './antic/line-plan.js';
import { MOST_LINES_AHEAD } from './antic/look-ahead.js';
import { CARTRIDGE_PAGE, type Chips, GTIA_PAGE, needsBeam, PIA_PAGE } from './chips.js';
import { CYCLES_PER_SCAN_LINE as CYCLES } from './clock.js';
import { FONT_TRAP, GRAPHICS_TRAP, LIST_TRAP, WRITE_PROTECTED } from './memory-map.js';
import type { Probe } from './probe.js';
import { HARDWARE_END, HARDWARE_START, WSYNC } from './registers.js';

export interface SystemBusState {
  readonly slot: number;
  readonly holdFrom: number;
  readonly holdUntil: number;
  readonly releasedIrq: readonly [since: number, until: number];
}

const [GTIA_MIRRORS, GRACTL] = [0xff1f, 0xd01d];
const WSYNC_MIRRORS = 0xff0f;
/** One more cycle passes after the write before RDY falls. */
const HOLD_DELAY = 2;
const RELEASE_CYCLE = 105;
const LONGEST_LAG = 3;
/** No sprint goes further than this many cycles. */
const FAR = (MOST_LINES_AHEAD + 1) * CYCLES;

function isHardware(address: number): boolean {
  return address >= HARDWARE_START && address < HARDWARE_END;
}

export class SystemBus implements CycleBus, SprintBus {
  readonly ioStart: number = HARDWARE_START;
  readonly ioEnd: number = HARDWARE_END;
  readonly bankingStart: number = CARTRIDGE_PAGE << 8;
  readonly writeTraps: Uint8Array;
  readonly stops: Uint8Array = new Uint8Array(MEMORY_SIZE);
  /** Counted from the start of ANTIC's present line, which it may have run past. */
  slot = 0;
  slotsPassed = 0;
  observer: Observer | undefined;
  probe: Probe | undefined;
  /** When the present run must end. */
  until = 0;
  /** The first cycles, from the start of this line, at which an IRQ, or anything else, may need attention. Small integers are quick. */
  irqCycle = 0;
  eventCycle = 0;
  readonly #chips: Chips;
  readonly #antic: Antic;
  readonly #memory: Uint8Array;
  readonly #busData: Uint8Array;
  /** RDY is low between these cycles of the present line. */
  #holdFrom = 0;
  #holdUntil = 0;
  /** An IRQ that the last access cleared, too late for the instruction that made it. */
  #releasedSince = 0;
  #releasedUntil = 0;

  constructor(chips: Chips) {
    this.#chips = chips;
    this.#antic = chips.antic;
    this.#memory = chips.map.memory;
    this.#busData = chips.antic.playfield.busData;
    this.writeTraps = chips.map.writeTraps;
  }

  get isHeld(): boolean {
    return this.#holdUntil > 0;
  }

  /** The cycle of the next slot, within the line that ANTIC is then on. */
  get cycle(): number {
    if (this.slot >= this.#antic.plan.slots) this.#nextLines();
    return this.#antic.plan.cycleOfSlot[this.slot];
  }

  /** The time of the next slot. */
  get now(): number {
    const { cycle } = this;
    return this.#antic.lineStart + cycle;
  }

  /** To be called when the time of an interrupt, or of the run's end, may have changed. */
  noteEvents(): void {
    const { lineStart, interrupts } = this.#antic;
    const { pokey, pia } = this.#chips;
    const released = this.#releasedUntil + LONGEST_LAG > lineStart ? this.#releasedSince : Number.POSITIVE_INFINITY;
    this.irqCycle = Math.max(-1, Math.min(FAR, Math.min(pokey.irqSince, pia.irqSince, released) - lineStart)) | 0;
    this.eventCycle =
      Math.max(-1, Math.min(FAR, Math.min(interrupts.nmiAt, pokey.nextEventAt, this.until) - lineStart)) | 0;
  }

  /** Lets up to this many slots go by unused, but none at which something needs attention. Gives how many did. */
  pass(slots: number, heedsIrq: boolean): number {
    const antic = this.#antic;
    let left = slots;
    while (left > 0) {
      const { cycle } = this;
      const { plan } = antic;
      const quietUntil = heedsIrq ? Math.min(this.eventCycle, this.irqCycle) : this.eventCycle;
      if (cycle >= quietUntil || this.isHeld || plan.showsBusFrom < CYCLES || antic.hasPhantomPlayers) break;
      const isInView = antic.lookAhead(cycle, (left / plan.slots) | 0);
      const end = isInView
        ? antic.ahead.quietSlots(quietUntil)
        : plan.slotOfCycle[Math.min(quietUntil, cycle < HEAD_CYCLES ? HEAD_CYCLES : CYCLES)];
      const step = Math.min(left, end - this.slot);
      this.slot += step;
      left -= step;
    }
    return slots - left;
  }

  /** The time of the slot this many before the next. ANTIC never takes a line's last few cycles. */
  timeBefore(slots: number): number {
    const slot = this.slot - slots;
    return this.#antic.lineStart + (slot < 0 ? slot : this.#antic.plan.cycleOfSlot[slot]);
  }

  isIrqAt(time: number): boolean {
    return this.#chips.irqSince <= time || (this.#releasedSince <= time && time < this.#releasedUntil);
  }

  fetch(address: number): number {
    const cycle = this.#holdUntil > 0 ? this.#waitForRelease(address) : this.cycle;
    this.slot++;
    const value = isHardware(address) ? this.#readHardware(address, cycle) : this.#memory[address];
    this.#busData[cycle] = value;
    return value;
  }

  read(address: number): number {
    const value = this.fetch(address);
    this.observer?.read(address, value);
    this.probe?.access(address, value, false);
    return value;
  }

  readBefore(slot: number, address: number): number {
    this.slot = slot - 1 - this.slotsPassed;
    return this.#readHardware(address, needsBeam(address) ? this.cycle : this.#antic.ahead.cycleOfSlot(this.slot));
  }

  /** Whether a sprint that starts now would read the same there all along, if it wrote nothing. */
  isSteady(address: number): boolean {
    return (
      !isHardware(address) ||
      this.#chips.isSteady(address, this.#antic.lineStart + this.#antic.ahead.cycleOfSlot(this.slot))
    );
  }

  allowsWriteBefore(slot: number, address: number): boolean {
    const traps = this.writeTraps[address >> TRAP_SHIFT];
    if (traps & ~(GRAPHICS_TRAP | FONT_TRAP)) return false;
    this.slot = slot - 1 - this.slotsPassed;
    this.#antic.catchUpFor(address, traps, this.cycle);
    return true;
  }

  storeBefore(slot: number, address: number, value: number, slotsLeft: number): number {
    const isGtia = address >> 8 === GTIA_PAGE && (address & GTIA_MIRRORS) !== GRACTL;
    if (!isGtia && address !== WSYNC) {
      if (!this.allowsWriteBefore(slot, address)) return -1;
      this.#memory[address] = value;
      return 0;
    }
    if (!isGtia) return slotsLeft > CYCLES ? this.#slotsHeldAfter(slot) : -1;
    this.slot = slot - 1 - this.slotsPassed;
    const { gtia } = this.#chips;
    if (gtia.isTimeless(address & 0x1f)) gtia.write(address & 0x1f, value);
    else this.#chips.write(address, value, this.cycle);
    return 0;
  }

  get isIrqNear(): boolean {
    return this.irqCycle < FAR;
  }

  write(address: number, value: number): void {
    this.observer?.write(address, value, this.#memory[address]);
    this.probe?.access(address, value, true);
    this.writeBack(address, value);
  }

  writeBack(address: number, value: number): void {
    const { cycle } = this;
    this.slot++;
    this.#busData[cycle] = value;
    this.store(address, value, cycle);
  }

  /** What a write does, apart from taking its cycle. */
  store(address: number, value: number, cycle: number): void {
    const antic = this.#antic;
    if (isHardware(address)) this.#writeHardware(address, value, cycle);
    else {
      const traps = this.writeTraps[address >> TRAP_SHIFT];
      if (traps !== 0 || !antic.ahead.isValid) antic.catchUp(cycle);
      if (traps & LIST_TRAP) antic.ahead.forget();
      if (!(traps & WRITE_PROTECTED)) this.#memory[address] = value;
    }
    if (cycle !== 0) return;
    antic.planAgain();
    this.noteEvents();
  }

  /** An NMI takes over an IRQ or a BRK up to its fourth cycle. On the fifth, ANTIC's short pulse is lost. */
  vector(): number {
    const { interrupts } = this.#antic;
    const { nmiAt } = interrupts;
    if (nmiAt > this.timeBefore(1)) return IRQ_VECTOR;
    interrupts.nmiAt = Number.POSITIVE_INFINITY;
    this.noteEvents();
    return nmiAt <= this.timeBefore(2) ? NMI_VECTOR : IRQ_VECTOR;
  }

  save(): SystemBusState {
    const releasedIrq = [this.#releasedSince, this.#releasedUntil] as const;
    return {
      slot: this.slot,
      holdFrom: this.isHeld ? this.#holdFrom : 0,
      holdUntil: this.#holdUntil,
      releasedIrq,
    };
  }

  restore({ slot, holdFrom, holdUntil, releasedIrq }: SystemBusState): void {
    this.slot = slot;
    this.#holdFrom = holdFrom;
    this.#holdUntil = holdUntil;
    [this.#releasedSince, this.#releasedUntil] = releasedIrq;
  }

  /** Moves ANTIC on to the line of the next slot. */
  #nextLines(): void {
    const antic = this.#antic;
    while (this.slot >= antic.plan.slots) {
      const passed = antic.nextLine(this.#holdUntil > 0 ? 0 : this.slot);
      this.slot -= passed;
      this.slotsPassed = (this.slotsPassed + passed) | 0;
      if (this.#holdUntil > 0) {
        this.#holdFrom -= CYCLES;
        this.#holdUntil = Math.max(0, this.#holdUntil - CYCLES);
      }
    }
    this.noteEvents();
  }

  /** While it is held, the 6502 makes the same read again and again. */
  #waitForRelease(address: number): number {
    let { cycle } = this;
    while (this.#holdUntil > 0 && cycle >= this.#holdFrom) {
      const antic = this.#antic;
      const until = Math.min(this.#holdUntil, CYCLES);
      if (cycle >= until) this.#holdUntil = 0;
      else {
        if (until > antic.plan.showsBusFrom || cycle < HEAD_CYCLES)
          this.#busData.fill(this.#memory[address], cycle, until);
        this.slot = antic.plan.slotOfCycle[until];
        cycle = this.cycle;
      }
    }
    return cycle;
  }

  #readHardware(address: number, cycle: number): number {
    if (address >> 8 !== PIA_PAGE) return this.#chips.read(address, cycle);
    const { irqSince } = this.#chips;
    const value = this.#chips.read(address, cycle);
    this.#noteRelease(irqSince, cycle);
    return value;
  }

  #writeHardware(address: number, value: number, cycle: number): void {
    const chips = this.#chips;
    if (address >> 8 === GTIA_PAGE) chips.write(address, value, cycle);
    else if ((address & WSYNC_MIRRORS) === WSYNC) this.#hold(cycle + HOLD_DELAY);
    else {
      const time = this.#antic.lineStart + cycle;
      if (chips.pokey.nextEventAt <= time) chips.pokey.advanceTo(time);
      const { irqSince } = chips;
      chips.write(address, value, cycle);
      this.#noteRelease(irqSince, cycle);
    }
  }

  /** The next instruction may make one read before RDY falls, and makes its second when that rises. */
  #slotsHeldAfter(slot: number): number {
    const { ahead, line } = this.#antic;
    const fromPresent = ahead.cycleOfSlot(slot - 1 - this.slotsPassed);
    const linesOn = (fromPresent / CYCLES) | 0;
    const cycle = fromPresent - linesOn * CYCLES;
    const { stolen, slotOfCycle } = ahead.lines[line + linesOn].plan;
    return cycle + HOLD_DELAY < RELEASE_CYCLE
      ? slotOfCycle[RELEASE_CYCLE] - slotOfCycle[cycle] - HOLD_DELAY + stolen[cycle + 1]
      : -1;
  }

  #hold(from: number): void {
    const until = from <= RELEASE_CYCLE ? RELEASE_CYCLE : RELEASE_CYCLE + CYCLES;
    if (until !== this.#holdUntil) this.#holdFrom = from;
    this.#holdUntil = until;
  }

  #noteRelease(irqSince: number, cycle: number): void {
    if (this.#chips.irqSince > irqSince) {
      this.#releasedSince = irqSince;
      this.#releasedUntil = this.#antic.lineStart + cycle + 1;
    }
    this.noteEvents();
  }
}
