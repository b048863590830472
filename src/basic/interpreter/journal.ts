/**
 * How a statement is suspended. One that needs the 6502, for machine code or for input and output, is simply run again
 * when that is done; the journal remembers the results of what it had already done, so that nothing happens twice. That
 * keeps the whole interpreter plain data between statements.
 */

/** Thrown through a statement that has to wait. */
export const SUSPENSION: object = Object.freeze({});

/** A step that was cut short is null, and is followed by the steps that it had taken itself. */
export type JournalEntry = number | null;

export class Journal {
  /** What the statement has read from a file so far. */
  received: number[] = [];
  #results: JournalEntry[] = [];
  #recorded = 0;
  #reached = 0;

  get results(): JournalEntry[] {
    return this.#results.slice(0, this.#recorded);
  }

  /** Whether the next step was begun in an earlier attempt. */
  get isReplaying(): boolean {
    return this.#reached < this.#recorded;
  }

  restore(results: readonly JournalEntry[]): void {
    this.#results = [...results];
    this.#recorded = results.length;
    this.#reached = 0;
  }

  /** The statement is over. */
  clear(): void {
    this.#recorded = 0;
    this.#reached = 0;
    if (this.received.length > 0) this.received = [];
  }

  /** The statement will be tried again. */
  rewind(): void {
    this.#reached = 0;
  }

  /** Gives the step that suspended the statement its result. */
  finish(result: number): void {
    this.#results[this.#recorded - 1] = result;
  }

  /** With `record`, for a step that is never suspended. */
  replay(): number {
    return this.#results[this.#reached++] ?? 0;
  }

  record(result: number): number {
    this.#results[this.#recorded++] = result;
    this.#reached++;
    return result;
  }

  value(step: () => number): number {
    const place = this.#reached++;
    if (place === this.#recorded) this.#results[this.#recorded++] = null;
    const known = this.#results[place];
    if (known !== null) return known;
    const result = step();
    this.#results[place] = result;
    this.#recorded = place + 1;
    this.#reached = place + 1;
    return result;
  }

  once(step: () => void): void {
    this.value(() => {
      step();
      return 0;
    });
  }
}
