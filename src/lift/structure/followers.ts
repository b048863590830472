/**
 * Decides which blocks are printed after a statement instead of inside it: those where ways meet, and the usual way out
 * of each loop. The method is Ramsey's, in "Beyond Relooper".
 */

import type { Flow } from '../ir/flow.js';
import type { Block } from '../ir/graph.js';

/** A way out of a loop with more blocks than this is not printed inside the loop to save a label. */
const LARGEST_INSIDE = 5;

export class Followers {
  readonly #flow: Flow;
  readonly #afterBlock = new Map<Block, Block[]>();
  readonly #afterLoop = new Map<Block, Block[]>();
  readonly #all = new Set<Block>();

  constructor(flow: Flow) {
    this.#flow = flow;
    const waysOut = new Set([...flow.loops.keys()].flatMap((header) => this.#usualWayOut(header) ?? []));
    for (const block of flow.blocks) {
      const dominator = flow.dominator(block);
      if (!dominator || !(this.#isJunction(block) || waysOut.has(block))) continue;
      const loop = this.#loopLeftFor(block);
      const [lists, owner] = loop ? [this.#afterLoop, loop] : [this.#afterBlock, dominator];
      lists.set(owner, [...(lists.get(owner) ?? []), block]);
      this.#all.add(block);
    }
  }

  has(block: Block): boolean {
    return this.#all.has(block);
  }

  afterBlock(block: Block): readonly Block[] {
    return this.#afterBlock.get(block) ?? [];
  }

  afterLoop(header: Block): readonly Block[] {
    return this.#afterLoop.get(header) ?? [];
  }

  #isJunction(block: Block): boolean {
    return this.#flow.predecessors(block).filter((from) => !this.#flow.goesBack(from, block)).length > 1;
  }

  /** The outermost loop that holds the block's dominator, but not the block. */
  #loopLeftFor(block: Block): Block | undefined {
    const dominator = this.#flow.dominator(block);
    for (const [header, body] of this.#flow.loops)
      if (dominator && body.has(dominator) && !body.has(block)) return header;
    return undefined;
  }

  #regionOf(start: Block): Set<Block> {
    const region = new Set([start]);
    for (const block of region) {
      for (const next of block.exit.targets) if (this.#flow.dominates(start, next)) region.add(next);
    }
    return region;
  }

  #usualWayOut(header: Block): Block | undefined {
    const body = this.#flow.loops.get(header) as ReadonlySet<Block>;
    const ways = [...body].flatMap((from) =>
      from.exit.targets
        .filter((to) => !body.has(to))
        .map((to) => {
          const isOwn = !this.#isJunction(to) && !this.#flow.goesBack(from, to);
          const region = isOwn ? this.#regionOf(to) : new Set<Block>();
          const goesOn = !isOwn || [...region].some(({ exit }) => exit.targets.some((next) => !region.has(next)));
          const isLarge = region.size > LARGEST_INSIDE || [...region].some((block) => this.#flow.loops.has(block));
          const isTest = from.exit.targets.includes(header) ? 2 : Number(from === header);
          const merit = to.exit.kind === 'throw' ? -1 : 8 * Number(isLarge) + 4 * Number(goesOn) + isTest;
          return { to, goesOn, isLarge, merit, canFollow: isOwn && this.#loopLeftFor(to) === header };
        }),
    );
    const [best] = ways.filter(({ canFollow }) => canFollow).sort((first, second) => second.merit - first.merit);
    // Any other way out that goes on would have to jump over it.
    const isInTheWay = ways.some((way) => way !== best && way.goesOn);
    return best && (best.isLarge || !isInTheWay) ? best.to : undefined;
  }
}
