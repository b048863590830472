/**
 * What the 6502 has lately done, kept once for all the calls that are open. Most calls are not wanted in the end, so
 * the slow sorting of their accesses is put off until one is.
 */

import type { ByteMap, ServiceRegisters } from './call.js';

/** A stay in the operating system, whoever was watching. */
export interface Stay {
  readonly name: string;
  readonly entry: ServiceRegisters;
  readonly exit: ServiceRegisters;
  readonly changed: ByteMap;
  /** What those bytes held. */
  readonly before: ByteMap;
}

export interface AccessReader {
  read(address: number, value: number): void;
  write(address: number, value: number, previous: number): void;
  visit(stay: Stay): void;
}

const [READ, WRITE, EDGE, VISIT] = [0, 1, 2, 3];
/** Two words for each event: its kind, and its detail. */
const MOST_WORDS = 0x20000;
const FIRST_WORDS = 0x100;

export class EventLog {
  /** Where the next event goes. */
  end = 0;
  #words = new Int32Array(FIRST_WORDS);
  #stays: Stay[] = [];
  readonly #whenFull: () => void;

  /** `whenFull` must take all that it wants, since the log then starts again. */
  constructor(whenFull: () => void) {
    this.#whenFull = whenFull;
  }

  read(address: number, value: number): void {
    this.#add(READ, (address << 16) | value);
  }

  write(address: number, value: number, previous: number): void {
    this.#add(WRITE, (address << 16) | (previous << 8) | value);
  }

  /** Control has passed, by a branch or a jump. */
  edge(from: number, to: number): void {
    this.#add(EDGE, (from << 16) | to);
  }

  visit(stay: Stay): void {
    this.#add(VISIT, this.#stays.push(stay) - 1);
  }

  clear(): void {
    this.end = 0;
    if (this.#stays.length > 0) this.#stays = [];
  }

  replay(start: number, reader: AccessReader): void {
    for (let at = start; at < this.end; at += 2) {
      const kind = this.#words[at];
      const detail = this.#words[at + 1];
      if (kind === READ) reader.read(detail >>> 16, detail & 0xff);
      else if (kind === WRITE) reader.write(detail >>> 16, detail & 0xff, (detail >> 8) & 0xff);
      else if (kind === VISIT) reader.visit(this.#stays[detail]);
    }
  }

  /** An edge's low 16 bits are where it led. */
  addEdges(start: number, edges: Set<number>): void {
    for (let at = start; at < this.end; at += 2) if (this.#words[at] === EDGE) edges.add(this.#words[at + 1]);
  }

  #add(kind: number, detail: number): void {
    this.#words[this.end++] = kind;
    this.#words[this.end++] = detail;
    if (this.end < this.#words.length) return;
    if (this.end < MOST_WORDS) {
      const longer = new Int32Array(2 * this.end);
      longer.set(this.#words);
      this.#words = longer;
    } else {
      this.#whenFull();
      this.clear();
    }
  }
}
