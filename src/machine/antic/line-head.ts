/** The first eight cycles of a scan line, in which ANTIC fetches the missiles, an instruction, the players and an address. */

import { lowestBit } from '../bits.js';
import type { Gtia } from '../gtia/gtia.js';
import type { MemoryMap } from '../memory-map.js';
import type { DisplayList } from './display-list.js';
import * as dma from './line-plan.js';
import type { Playfield } from './playfield.js';

interface Beam {
  readonly line: number;
  readonly dmactl: number;
  readonly plan: dma.LinePlan;
  readonly list: DisplayList;
  readonly playfield: Playfield;
}

const PLAYERS = 4;

export class LineHead {
  pmbase = 0;
  /** How many of the cycles have been carried out on this line. */
  done = 0;
  addressLow = 0;
  readonly #antic: Beam;
  readonly #map: MemoryMap;
  readonly #gtia: Gtia;

  constructor(antic: Beam, map: MemoryMap, gtia: Gtia) {
    this.#antic = antic;
    this.#map = map;
    this.#gtia = gtia;
  }

  spriteAddress(section: number, line: number): number {
    return this.#antic.dmactl & dma.SINGLE_LINE
      ? ((this.pmbase & 0xf8) << 8) | (section << 8) | line
      : ((this.pmbase & 0xfc) << 8) | (section << 7) | (line >> 1);
  }

  /** Whether GTIA, if it takes anything from a line's head, takes only zeros. */
  bringsNoSprite(line: number, plan: dma.LinePlan): boolean {
    if (!this.#gtia.takesDma || plan.head === 0) return true;
    if (!(this.#antic.dmactl & dma.PLAYER_DMA) || !this.#map.isSharedWithAntic) return false;
    const first = this.spriteAddress(dma.MISSILE_SECTION, line);
    const step = this.#sectionBytes;
    const { memory } = this.#map;
    return (
      (memory[first] |
        memory[first + step] |
        memory[first + 2 * step] |
        memory[first + 3 * step] |
        memory[first + 4 * step]) ===
      0
    );
  }

  /** Whether GTIA, if it takes anything from a line's head, takes only what was fetched for it. */
  takesOnlyFetched({ head }: dma.LinePlan): boolean {
    return head === 0 || (head & (1 << dma.MISSILE_CYCLE)) !== 0 || !this.#gtia.takesDma;
  }

  /** In place of running the head of such a line, whose part of the display list has been read already. */
  fetchSprites(): void {
    const { line, dmactl, plan } = this.#antic;
    const map = this.#map;
    const gtia = this.#gtia;
    this.done = dma.HEAD_CYCLES;
    if (!gtia.takesDma || plan.head === 0) return;
    const first = this.spriteAddress(dma.MISSILE_SECTION, line);
    const step = this.#sectionBytes;
    gtia.takeDma(0, map.readForAntic(first), 0);
    for (let player = 0; player < PLAYERS && dmactl & dma.PLAYER_DMA; player++) {
      const cycle = dma.FIRST_PLAYER_CYCLE + player;
      gtia.takeDma(cycle, map.readForAntic(first + step * (player + 1)), 2 * cycle);
    }
  }

  runUpTo(cycle: number): void {
    if (this.done < dma.HEAD_CYCLES) this.#run(Math.min(cycle, dma.HEAD_CYCLES));
  }

  get #sectionBytes(): number {
    return this.#antic.dmactl & dma.SINGLE_LINE ? 0x100 : 0x80;
  }

  /** GTIA takes the first cycle that halts the 6502 for the missiles', and counts the players' from there. */
  #run(until: number): void {
    const { head } = this.#antic.plan;
    const from = this.done;
    if (until <= from) return;
    this.done = until;
    if (head === 0) return;
    const missileCycle = lowestBit(head);
    const isTaking = this.#gtia.takesDma;
    for (let cycle = from; cycle < until; cycle++) {
      const value = head & (1 << cycle) ? this.#fetch(cycle) : this.#antic.playfield.busData[cycle];
      if (isTaking) this.#gtia.takeDma(cycle - missileCycle, value, 2 * cycle);
    }
  }

  #fetch(cycle: number): number {
    const { list } = this.#antic;
    if (cycle !== dma.INSTRUCTION_CYCLE && cycle < dma.ADDRESS_CYCLE) {
      const player = cycle === dma.MISSILE_CYCLE ? 0 : 1 + cycle - dma.FIRST_PLAYER_CYCLE;
      return this.#map.readForAntic(this.spriteAddress(dma.MISSILE_SECTION + player, this.#antic.line));
    }
    const value = cycle === dma.INSTRUCTION_CYCLE ? list.instruction : this.#map.readForAntic(list.counter);
    list.counter = list.addressAfter(1);
    if (cycle === dma.ADDRESS_CYCLE) this.addressLow = value;
    else if (cycle > dma.ADDRESS_CYCLE) {
      if (list.isJump) list.counter = this.addressLow | (value << 8);
      else this.#antic.playfield.scan = this.addressLow | (value << 8);
    }
    return value;
  }
}
