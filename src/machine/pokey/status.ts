/** What POKEY latches for a program to see: its interrupts, and the errors of SKSTAT. A set bit is one that holds. */

import { NEVER } from './clocks.js';
import { IRQ, SKSTAT_BITS } from './registers.js';

export interface StatusState {
  enabled: number;
  pending: number;
  errors: number;
  /** When the IRQ line went low. */
  irqSince: number;
}

/** From IRQST to the line. Machines differ by a cycle; this is the commoner kind. */
const LINE_DELAY = 1;

export class Status {
  state: StatusState = { enabled: 0, pending: IRQ.outputDone, errors: 0, irqSince: NEVER };

  /** Whether raising the interrupt would change anything. */
  isArmed(irq: number): boolean {
    return (this.state.enabled & ~this.state.pending & irq) !== 0;
  }

  /** IRQEN. "Output done" is no latch, so it alone shows while disabled. */
  enable(irqs: number, time: number): void {
    this.state.enabled = irqs;
    this.#setPending(this.state.pending & (irqs | IRQ.outputDone), time + 1);
  }

  raise(irq: number, time: number): void {
    const { state } = this;
    if (state.pending & irq & IRQ.key) state.errors |= SKSTAT_BITS.keyOverrun;
    if (state.pending & irq & IRQ.inputReady) state.errors |= SKSTAT_BITS.serialOverrun;
    this.#setPending(state.pending | (irq & state.enabled), time);
  }

  setOutputDone(isDone: boolean, time: number): void {
    this.#setPending((this.state.pending & ~IRQ.outputDone) | (isDone ? IRQ.outputDone : 0), time);
  }

  #setPending(pending: number, time: number): void {
    const { state } = this;
    state.pending = pending;
    state.irqSince = pending & state.enabled ? Math.min(state.irqSince, time + LINE_DELAY) : NEVER;
  }
}
