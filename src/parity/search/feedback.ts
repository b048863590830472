/**
 * What the 6502 did in a case that tells it from others: how often it took each edge, which flags its arithmetic left,
 * and how near each comparison came. A case that shows anything new is worth keeping.
 */

import type { Instruction } from '../../cpu/disassemble.js';

/** The least count in each bucket. A loop's count matters most where a byte would wrap. */
const BUCKET_STARTS = [1, 2, 3, 4, 8, 16, 32, 127, 128, 129, 254, 255, 256, 257, 258, 511, 513];
const LAST_START = BUCKET_STARTS[BUCKET_STARTS.length - 1];
const BUCKETS = Uint8Array.from({ length: LAST_START + 1 }, (_, count) =>
  BUCKET_STARTS.findLastIndex((start) => start <= count),
);
/** The bits below it stand for the sixteen states of N, V, Z and C. */
const FIRST_DISTANCE_BIT = 16;

export class Feedback {
  /** By edge: twice the site for going on, and one more for a branch taken. */
  readonly #counts: Uint32Array;
  readonly #bucketsSeen: Uint32Array;
  /** By site. */
  readonly #features: Uint32Array;
  readonly #featuresSeen: Uint32Array;
  readonly #edges: Uint32Array;
  #edgeCount = 0;

  constructor({ length }: readonly Instruction[]) {
    this.#counts = new Uint32Array(2 * length);
    this.#bucketsSeen = new Uint32Array(2 * length);
    this.#edges = new Uint32Array(2 * length);
    this.#features = new Uint32Array(length);
    this.#featuresSeen = new Uint32Array(length);
  }

  begin(): void {
    while (this.#edgeCount > 0) {
      const edge = this.#edges[--this.#edgeCount];
      this.#counts[edge] = 0;
      this.#features[edge >> 1] = 0;
    }
  }

  noteEdge(site: number, isTaken: boolean): void {
    const edge = 2 * site + (isTaken ? 1 : 0);
    if (this.#counts[edge]++ === 0) this.#edges[this.#edgeCount++] = edge;
  }

  noteFlags(site: number, p: number): void {
    this.#features[site] |= 1 << (((p >> 4) & 0x0c) | (p & 0x03));
  }

  noteDistance(site: number, distance: number): void {
    this.#features[site] |= 1 << (FIRST_DISTANCE_BIT + 32 - Math.clz32(distance));
  }

  /** Counts the last case as covered. It is news of the first rank if it took an edge that none had. */
  commit(): 'new edge' | 'new detail' | undefined {
    let news: 'new edge' | 'new detail' | undefined;
    for (let index = 0; index < this.#edgeCount; index++) {
      const edge = this.#edges[index];
      const site = edge >> 1;
      const bucket = 1 << BUCKETS[Math.min(this.#counts[edge], LAST_START)];
      if (this.#bucketsSeen[edge] === 0) news = 'new edge';
      else if ((bucket & ~this.#bucketsSeen[edge]) !== 0) news ??= 'new detail';
      else if ((this.#features[site] & ~this.#featuresSeen[site]) !== 0) news ??= 'new detail';
      this.#bucketsSeen[edge] |= bucket;
      this.#featuresSeen[site] |= this.#features[site];
    }
    return news;
  }

  forget(): void {
    this.#bucketsSeen.fill(0);
    this.#featuresSeen.fill(0);
  }

  /** In the last case. */
  hasRun(site: number): boolean {
    return this.#counts[2 * site] + this.#counts[2 * site + 1] > 0;
  }

  /** In any case that was committed. */
  hasTaken(site: number, isTaken: boolean): boolean {
    return this.#bucketsSeen[2 * site + (isTaken ? 1 : 0)] !== 0;
  }
}
