/** ANTIC's non-maskable interrupts: NMIEN, NMIST, and the moment at which the line is pulled. */

export interface AnticInterruptsState {
  readonly enabled: number;
  readonly status: number;
  readonly due: number;
  readonly hasShown: boolean;
  readonly isResetPressed: boolean;
  readonly nmiAt: number | null;
}

export const DISPLAY_LIST_INTERRUPT: number = 0x80;
export const VERTICAL_BLANK_INTERRUPT: number = 0x40;
const RESET_INTERRUPT = 0x20;
const UNUSED_BITS = 0x1f;
const STATUS_CYCLE = 7;
export const NMI_CYCLE: number = 8;
const NEVER = Number.POSITIVE_INFINITY;

export class AnticInterrupts {
  /** When the NMI that the 6502 has yet to take was signalled, or will be. */
  nmiAt: number = NEVER;
  /** The 800's RESET key, which counts at the next vertical blank. */
  isResetPressed = false;
  #enabled = 0;
  #status = 0;
  /** This line's interrupts, and whether NMIST has them yet. */
  #due = 0;
  #hasShown = false;

  get allowsDli(): boolean {
    return (this.#enabled & DISPLAY_LIST_INTERRUPT) !== 0;
  }

  /** Says which interrupt a line has, if any. It may be said again, until the line's sixth cycle. */
  schedule(kind: number, lineStart: number): void {
    this.#due = kind === VERTICAL_BLANK_INTERRUPT && this.isResetPressed ? kind | RESET_INTERRUPT : kind;
    this.#hasShown = false;
    if (this.nmiAt >= lineStart) this.nmiAt = this.#isWanted() ? lineStart + NMI_CYCLE : NEVER;
  }

  endLine(): void {
    if (this.#due === 0) return;
    this.#show(NMI_CYCLE);
    if (this.#due & RESET_INTERRUPT) this.isResetPressed = false;
    this.#due = 0;
  }

  readStatus(cycle: number): number {
    return (this.#isShowing(cycle) ? this.#statusWithDue() : this.#status) | UNUSED_BITS;
  }

  /** A reset on the very cycle that sets a bit loses. */
  resetStatus(cycle: number): void {
    this.#show(cycle - 1);
    this.#status = 0;
  }

  /** On the status cycle it is too late to stop an interrupt, but one can still be let through, a cycle late. */
  enable(bits: number, cycle: number, lineStart: number): void {
    this.#enabled = bits;
    if (cycle > STATUS_CYCLE || this.nmiAt < lineStart) return;
    if (cycle < STATUS_CYCLE) this.nmiAt = this.#isWanted() ? lineStart + NMI_CYCLE : NEVER;
    else if (this.#isWanted()) this.nmiAt = Math.min(this.nmiAt, lineStart + NMI_CYCLE + 1);
  }

  save(): AnticInterruptsState {
    const { nmiAt, isResetPressed } = this;
    const latches = { enabled: this.#enabled, status: this.#status, due: this.#due, hasShown: this.#hasShown };
    return { ...latches, isResetPressed, nmiAt: nmiAt === NEVER ? null : nmiAt };
  }

  restore(state: AnticInterruptsState): void {
    this.#enabled = state.enabled;
    this.#status = state.status;
    this.#due = state.due;
    this.#hasShown = state.hasShown;
    this.isResetPressed = state.isResetPressed;
    this.nmiAt = state.nmiAt ?? NEVER;
  }

  #isWanted(): boolean {
    return (this.#due & (this.#enabled | RESET_INTERRUPT)) !== 0;
  }

  #isShowing(cycle: number): boolean {
    return this.#due !== 0 && !this.#hasShown && cycle >= STATUS_CYCLE;
  }

  /** Each of the two regular interrupts clears the other's bit. */
  #statusWithDue(): number {
    return (this.#status & RESET_INTERRUPT) | this.#due;
  }

  #show(cycle: number): void {
    if (!this.#isShowing(cycle)) return;
    this.#status = this.#statusWithDue();
    this.#hasShown = true;
  }
}
