/** Loops with more than one way in, which no nesting of statements can express as they stand. */

import { constant, variable } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import { assignment, type Block, jumpTo, newBlock, orderedBlocks, type Procedure, redirect } from '../ir/graph.js';
import { WORD } from '../ir/ranges.js';

const MOST_COPIED_STEPS = 40;

export function copyOfBlock({ address, statements, exit }: Block): Block {
  return { address, phis: [], statements: [...statements], exit: { ...exit, targets: [...exit.targets] } };
}

export function copyOfGraph(procedure: Procedure): Procedure {
  const copies = new Map(orderedBlocks(procedure).map((block) => [block, copyOfBlock(block)]));
  for (const { exit } of copies.values()) exit.targets = exit.targets.map((target) => copies.get(target) as Block);
  return { ...procedure, entry: copies.get(procedure.entry) as Block };
}

/** A jump back to a block that the way there need not have passed. */
export function findTangle(procedure: Procedure): { from: Block; to: Block } | undefined {
  const flow = new Flow(procedure);
  for (const from of flow.blocks) {
    const to = from.exit.targets.find((target) => flow.goesBack(from, target) && !flow.dominates(target, from));
    if (to) return { from, to };
  }
  return undefined;
}

/** By repeating the code between two ways in, if that is short. */
export function untangled(procedure: Procedure): Procedure | undefined {
  const copy = copyOfGraph(procedure);
  for (let copied = 0; copied <= MOST_COPIED_STEPS; ) {
    const tangle = findTangle(copy);
    if (!tangle) return copy;
    redirect(tangle.from, tangle.to, copyOfBlock(tangle.to));
    copied += tangle.to.statements.length + 1;
  }
  return undefined;
}

/** The blocks of the tangle that `to` lies in: all that it can reach and be reached from. */
function cycleThrough(to: Block, flow: Flow): Block[] {
  const [ahead, behind] = [new Set([to]), new Set([to])];
  for (const block of ahead) for (const next of block.exit.targets) ahead.add(next);
  for (const block of behind) for (const earlier of flow.predecessors(block)) behind.add(earlier);
  return flow.blocks.filter((block) => ahead.has(block) && behind.has(block));
}

/** The last resort: each tangle becomes one loop round a `switch` on the address that comes next. */
export function dispatched(procedure: Procedure): Procedure {
  const copy = copyOfGraph(procedure);
  for (let tangle = findTangle(copy); tangle; tangle = findTangle(copy)) {
    const flow = new Flow(copy);
    const targets = cycleThrough(tangle.to, flow).filter((block) => flow.predecessors(block).length > 1);
    const next = variable('next', WORD);
    const keys: number[] = [];
    for (const { address } of targets)
      keys.push(address === undefined || keys.includes(address) ? -keys.length - 1 : address);
    const cases = keys.slice(0, -1).map((key) => [key]);
    const dispatch = newBlock(undefined, { kind: 'switch', operands: [next], targets, cases });
    next.range = { least: -keys.length, most: WORD.most };
    for (const [index, target] of targets.entries()) {
      for (const from of flow.predecessors(target)) {
        const statements = [assignment(next, constant(keys[index]))];
        redirect(from, target, { ...newBlock(undefined, jumpTo(dispatch)), statements });
      }
    }
  }
  return copy;
}
