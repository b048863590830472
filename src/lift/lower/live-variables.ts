/** Which variables hold a value that is still to be used. */

import { type Expression, type Local, variablesIn } from '../ir/expression.js';
import { type Block, definedBy, stepsOf } from '../ir/graph.js';

/** Told of variables as they are assigned, and of all that are live just after. */
export type AssignmentWatcher = (assigned: readonly Local[], live: ReadonlySet<Local>) => void;

export class LiveVariables {
  readonly #atStart = new Map<Block, Set<Local>>();

  /** In reverse postorder. */
  constructor(blocks: readonly Block[]) {
    for (let hasChanged = true; hasChanged; ) {
      hasChanged = false;
      for (const block of blocks.toReversed()) {
        const live = this.walkBack(block);
        hasChanged ||= live.size !== this.before(block).size;
        this.#atStart.set(block, live);
      }
    }
  }

  /** Its own phis aside. */
  before(block: Block): ReadonlySet<Local> {
    return this.#atStart.get(block) ?? new Set();
  }

  walkBack(block: Block, watcher?: AssignmentWatcher): Set<Local> {
    const live = new Set<Local>();
    const assign = (targets: readonly Local[]): void => {
      watcher?.(targets, live);
      for (const target of targets) live.delete(target);
    };
    for (const next of block.exit.targets) {
      const inputs = next.phis.map((phi) => phi.inputs.get(block) as Expression);
      for (const used of [...this.before(next), ...variablesIn(inputs)]) live.add(used);
    }
    for (const step of stepsOf(block).reverse()) {
      assign(definedBy(step));
      for (const used of variablesIn(step.operands)) live.add(used);
    }
    assign(block.phis.map(({ target }) => target));
    return live;
  }
}
