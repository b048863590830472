/** Takes ANTIC over the lines that it has foreseen and the 6502 has left behind, doing only what GTIA needs of them. */

import { CYCLES_PER_SCAN_LINE as CYCLES } from '../clock.js';
import type { Gtia } from '../gtia/gtia.js';
import { CLOCKS_PER_LINE } from '../gtia/picture.js';
import type { DisplayList } from './display-list.js';
import type { ForeseenLine } from './foreseen-line.js';
import type { LineHead } from './line-head.js';
import type { LinePlan } from './line-plan.js';
import type { LookAhead } from './look-ahead.js';
import { DISPLAY_MODES } from './modes.js';
import type { PlainLine } from './plain-line.js';
import type { Playfield } from './playfield.js';

interface Beam {
  line: number;
  lineStart: number;
  plan: LinePlan;
  readonly list: DisplayList;
  readonly head: LineHead;
  readonly playfield: Playfield;
  readonly ahead: LookAhead;
  beginLine(): void;
  drawUpTo(cycle: number, clock: number): void;
}

export class LineSkipper {
  readonly #antic: Beam;
  readonly #gtia: Gtia;
  readonly #plainLine: PlainLine;

  constructor(antic: Beam, gtia: Gtia, plainLine: PlainLine) {
    this.#antic = antic;
    this.#gtia = gtia;
    this.#plainLine = plainLine;
  }

  /** From the end of the present line to the end of the last one before a slot. Gives the slots passed. */
  skip(slot: number): number {
    const antic = this.#antic;
    const { ahead, head, line: present } = antic;
    const { lines } = ahead;
    const furthest = ahead.lastLineBefore(slot);
    let last = this.#jumpIdleLines(furthest);
    for (; last < furthest; last++) {
      const next = lines[last + 1];
      const isBare = this.#gtia.drawsPlayfieldAlone && head.bringsNoSprite(last + 1, next.plan);
      if (isBare && this.#plainLine.drawForeseen(next)) continue;
      if (!head.takesOnlyFetched(next.plan)) break;
      this.#passLine(next);
    }
    if (last === present) return 0;
    const reached = lines[last];
    this.#moveTo(reached);
    antic.lineStart += (last - present) * CYCLES;
    head.addressLow = reached.addressLow;
    antic.playfield.scan = reached.scan;
    return lines[last + 1].slotsBefore - lines[present + 1].slotsBefore;
  }

  /** Makes the loads of the coming lines, as far as GTIA has nothing to do. Gives the last. */
  #jumpIdleLines(furthest: number): number {
    const { ahead, head, playfield, line: present } = this.#antic;
    const { lines, mostLoads } = ahead;
    const gtia = this.#gtia;
    let last = gtia.isDrawing || gtia.takesDma || !gtia.isIdle ? present : furthest;
    while (last < furthest && gtia.isIdleOn(last + 1) && head.bringsNoSprite(last + 1, lines[last + 1].plan)) last++;
    // Later loads replace earlier ones in the line buffer.
    for (let index = last, filled = 0; index > present && filled < mostLoads; index--) {
      const { plan, scan, loads } = lines[index];
      if (loads <= filled) continue;
      playfield.loadPassed(plan, filled, scan);
      filled = loads;
    }
    return last;
  }

  #passLine(foreseen: ForeseenLine): void {
    const { line, plan, list, loads, scan } = foreseen;
    const antic = this.#antic;
    this.#moveTo(foreseen);
    antic.beginLine();
    this.#gtia.beginLine(line, DISPLAY_MODES[list.mode].isHires);
    antic.head.fetchSprites();
    if (loads > 0) antic.playfield.loadPassed(plan, 0, scan);
    antic.drawUpTo(CYCLES, CLOCKS_PER_LINE);
  }

  #moveTo({ line, plan, list }: ForeseenLine): void {
    const antic = this.#antic;
    antic.line = line;
    antic.plan = plan;
    antic.list.copy(list);
  }
}
