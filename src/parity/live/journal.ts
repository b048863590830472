/**
 * A port's function cannot be paused, but the machine must go on while it waits for the clock or the operating system.
 * So it is thrown out of, and later run again from its start, with all that it was told before replayed from here.
 */

/** Reads and writes in one call. Each wait replays them all, so there has to be an end to it. */
export const MOST_STEPS: number = 2_000_000;

/** The step's kind is above its address. */
export const [PEEK, POKE, SYSTEM]: readonly number[] = [0x10000, 0x20000, 0x30000];

export class PortJournal {
  /** Each step, and then its answer. */
  readonly #entries: number[] = [];
  #at = 0;

  get isReplaying(): boolean {
    return this.#at < this.#entries.length;
  }

  get steps(): number {
    return this.#entries.length / 2;
  }

  rewind(): void {
    this.#at = 0;
  }

  /** Nothing if the port took another step here before. */
  replay(step: number): number | undefined {
    this.#at += 2;
    return this.#entries[this.#at - 2] === step ? this.#entries[this.#at - 1] : undefined;
  }

  add(step: number, answer: number): void {
    this.#at = this.#entries.push(step, answer);
  }
}
