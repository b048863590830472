/** POKEY's two shift registers. A bit lasts two pulses of a timer, and only a byte under way needs those pulses. */

import type { SerialBus } from '../serial-bus.js';
import { NEVER } from './clocks.js';
import { IRQ, SKCTL, SKSTAT_BITS } from './registers.js';
import type { Status } from './status.js';
import type { Timers } from './timers.js';

export interface SerialPortState {
  /** SKCTL. */
  control: number;
  /** The parity that its timer has after a pulse on which each register shifts. */
  outputEdge: number;
  inputEdge: number;
  /** SEROUT, while it waits for the shift register. */
  queued: number | null;
  sending: number;
  sendingSince: number;
  /** The bit now on the line is one of them. */
  bitsToSend: number;
  outputLevel: number;
  /** When the next start bit begins, if one is waited for. */
  startBitAt: number;
  bitsToReceive: number;
  receiving: number;
  /** SERIN. */
  received: number;
}

const FRAME_BITS = 10;
const STOP_BIT = 0x100;
const PULSE_DELAY = 3;
/** The clock line of the cable, which no device here drives. */
const EXTERNAL = -1;
/** By bits 4-6 of SKCTL. */
const OUTPUT_TIMERS = [EXTERNAL, EXTERNAL, 3, 3, 3, 3, 1, 1];
const INPUT_TIMERS = [EXTERNAL, 3, 3, 3, EXTERNAL, 3, 3, 3];

export class SerialPort {
  state: SerialPortState = {
    control: 0,
    outputEdge: 1,
    inputEdge: 0,
    queued: null,
    sending: 0,
    sendingSince: 0,
    bitsToSend: 0,
    outputLevel: 1,
    startBitAt: NEVER,
    bitsToReceive: 0,
    receiving: 0,
    received: 0xff,
  };
  readonly #bus: SerialBus;
  readonly #timers: Timers;
  readonly #status: Status;

  constructor(bus: SerialBus, timers: Timers, status: Status) {
    this.#bus = bus;
    this.#timers = timers;
    this.#status = status;
  }

  /** Its bits of SKSTAT. */
  statusAt(time: number): number {
    const { bitsToReceive } = this.state;
    const isReceiving = bitsToReceive > 0 && bitsToReceive < FRAME_BITS;
    return (isReceiving ? SKSTAT_BITS.receiving : 0) | (this.#bus.levelAt(time) ? 0 : SKSTAT_BITS.lineLow);
  }

  setControl(control: number, time: number): void {
    const { state } = this;
    // Each clock's flip-flop keeps its level as it passes from one timer to another.
    state.outputEdge ^= this.#parityOf(this.#outputTimer);
    state.inputEdge ^= this.#parityOf(this.#inputTimer);
    state.control = control;
    state.outputEdge ^= this.#parityOf(this.#outputTimer);
    state.inputEdge ^= this.#parityOf(this.#inputTimer);
    if (!(control & SKCTL.serialClocks)) {
      state.outputEdge = 1;
      state.inputEdge = 0;
    }
    if (!(control & SKCTL.running)) {
      state.queued = null;
      state.bitsToSend = 0;
      state.bitsToReceive = 0;
      this.#status.setOutputDone(true, time + 1);
    }
    this.#chooseTone();
    this.watchLine(time);
  }

  /** SEROUT. */
  queue(byte: number): void {
    if (this.state.control & SKCTL.running) this.state.queued = byte;
  }

  /** Looks ahead for a start bit. In asynchronous mode, timers 3 and 4 wait for it too. */
  watchLine(time: number): void {
    const { state } = this;
    const isIdle = state.bitsToReceive === 0;
    const isWaiting = isIdle && state.control & SKCTL.running && this.#inputTimer !== EXTERNAL;
    state.startBitAt = isWaiting ? Math.min(NEVER, Math.max(time + 1, Math.ceil(this.#bus.nextFall(time)))) : NEVER;
    this.#timers.holdSecondPair(isIdle && (state.control & SKCTL.asynchronous) !== 0, time);
  }

  soonestEvent(time: number): number {
    const { state } = this;
    const inputAt = state.bitsToReceive > 0 ? this.#soonestPulse(this.#inputTimer, time) : state.startBitAt;
    return this.#hasOutput ? Math.min(inputAt, this.#soonestPulse(this.#outputTimer, time)) : inputAt;
  }

  step(time: number): void {
    const { state } = this;
    if (state.startBitAt === time) this.#startReceiving(time);
    else if (state.bitsToReceive > 0 && this.#isEdge(this.#inputTimer, state.inputEdge, time)) this.#shiftIn(time);
    if (this.#hasOutput && this.#isEdge(this.#outputTimer, state.outputEdge, time)) this.#shiftOut(time);
  }

  get #outputTimer(): number {
    return OUTPUT_TIMERS[(this.state.control & SKCTL.serialClocks) >> 4];
  }

  get #inputTimer(): number {
    return INPUT_TIMERS[(this.state.control & SKCTL.serialClocks) >> 4];
  }

  get #hasOutput(): boolean {
    return this.state.bitsToSend > 0 || this.state.queued !== null;
  }

  #parityOf(timer: number): number {
    return timer === EXTERNAL ? 0 : this.#timers.parityOf(timer);
  }

  #soonestPulse(timer: number, time: number): number {
    return timer === EXTERNAL ? NEVER : this.#timers.soonestPulse(timer, PULSE_DELAY, time);
  }

  #isEdge(timer: number, edge: number, time: number): boolean {
    return timer !== EXTERNAL && this.#timers.isPulseAt(timer, PULSE_DELAY, time) && this.#parityOf(timer) === edge;
  }

  #startReceiving(time: number): void {
    const { state } = this;
    state.bitsToReceive = FRAME_BITS;
    // The first pulse then falls in the middle of the start bit.
    if (state.control & SKCTL.asynchronous) state.inputEdge = this.#parityOf(this.#inputTimer) ^ 1;
    this.watchLine(time);
  }

  #shiftIn(time: number): void {
    const { state } = this;
    const level = this.#bus.levelAt(time);
    const isFalseStart = state.bitsToReceive === FRAME_BITS && level === 1;
    if (state.bitsToReceive === 1) {
      state.received = state.receiving;
      if (level === 0) this.#status.state.errors |= SKSTAT_BITS.framingError;
      this.#status.raise(IRQ.inputReady, time);
    }
    state.receiving = (state.receiving >> 1) | (level << 7);
    state.bitsToReceive = isFalseStart ? 0 : state.bitsToReceive - 1;
    if (state.bitsToReceive === 0) this.watchLine(time);
  }

  #shiftOut(time: number): void {
    const { state } = this;
    if (state.bitsToSend > 1) state.outputLevel = ((state.sending | STOP_BIT) >> (FRAME_BITS - state.bitsToSend)) & 1;
    if (state.bitsToSend > 0 && --state.bitsToSend === 0 && !(state.control & SKCTL.forceBreak)) {
      this.#bus.transmit(state.sending, (time - state.sendingSince) / FRAME_BITS, time);
      this.watchLine(time);
    }
    if (state.bitsToSend === 0 && state.queued !== null) {
      state.sending = state.queued;
      state.sendingSince = time;
      state.bitsToSend = FRAME_BITS;
      state.outputLevel = 0;
      state.queued = null;
      this.#status.raise(IRQ.outputReady, time);
    }
    this.#status.setOutputDone(state.bitsToSend === 0, time);
    this.#chooseTone();
  }

  #chooseTone(): void {
    const { control, outputLevel } = this.state;
    this.#timers.setTwoTone((control & SKCTL.twoTone) !== 0, outputLevel === 1 && !(control & SKCTL.forceBreak));
  }
}
