/** The shape of a procedure's graph at one moment: predecessors, dominators and loops. */

import { type Block, orderedBlocks, type Procedure } from './graph.js';

interface Node {
  readonly block: Block;
  readonly rank: number;
  readonly predecessors: Block[];
  dominator?: Node;
}

function meet(first: Node, second: Node): Node {
  let [left, right] = [first, second];
  while (left !== right) {
    if (left.rank > right.rank) left = left.dominator ?? right;
    else right = right.dominator ?? left;
  }
  return left;
}

export class Flow {
  /** In reverse postorder. */
  readonly blocks: readonly Block[];
  readonly #nodes: ReadonlyMap<Block, Node>;
  #loops: Map<Block, Set<Block>> | undefined;

  constructor(procedure: Procedure) {
    this.blocks = orderedBlocks(procedure);
    this.#nodes = new Map(this.blocks.map((block, rank) => [block, { block, rank, predecessors: [] }]));
    for (const block of this.blocks)
      for (const target of block.exit.targets) this.#node(target).predecessors.push(block);
    while (this.#refineDominators());
  }

  predecessors(block: Block): readonly Block[] {
    return this.#node(block).predecessors;
  }

  rank(block: Block): number {
    return this.#node(block).rank;
  }

  goesBack(from: Block, to: Block): boolean {
    return this.rank(to) <= this.rank(from);
  }

  /** The nearest other block that every way to this one passes. */
  dominator(block: Block): Block | undefined {
    return this.#node(block).dominator?.block;
  }

  commonDominator(first: Block, second: Block): Block {
    return meet(this.#node(first), this.#node(second)).block;
  }

  dominates(first: Block, second: Block): boolean {
    return this.commonDominator(first, second) === first;
  }

  /** The blocks of each loop by its header, outer loops first. */
  get loops(): ReadonlyMap<Block, ReadonlySet<Block>> {
    this.#loops ??= new Map(this.blocks.flatMap((header) => this.#loopAt(header)));
    return this.#loops;
  }

  #loopAt(header: Block): [Block, Set<Block>][] {
    const latches = this.predecessors(header).filter((from) => this.dominates(header, from));
    const body = new Set([header, ...latches]);
    for (const block of body) if (block !== header) for (const from of this.predecessors(block)) body.add(from);
    return latches.length > 0 ? [[header, body]] : [];
  }

  /** One round of Cooper, Harvey and Kennedy's method. Says whether anything changed. */
  #refineDominators(): boolean {
    let hasChanged = false;
    for (const node of this.#nodes.values()) {
      if (node.rank === 0) continue;
      const reached = node.predecessors.map((from) => this.#node(from)).filter((from) => from.dominator || !from.rank);
      const dominator = reached.reduce(meet);
      hasChanged ||= dominator !== node.dominator;
      node.dominator = dominator;
    }
    return hasChanged;
  }

  #node(block: Block): Node {
    return this.#nodes.get(block) as Node;
  }
}
