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

/** The blocks at which the tangle can be entered. Loops that merely surround it are no part of it. */
function waysInto({ from, to }: { from: Block; to: Block }, flow: Flow): Block[] {
  const above = flow.commonDominator(from, to);
  const reached = (neighbours: (block: Block) => readonly Block[]): Set<Block> => {
    const found = new Set([to]);
    for (const block of found) {
      for (const next of neighbours(block)) if (next !== above && flow.dominates(above, next)) found.add(next);
    }
    return found;
  };
  const [ahead, behind] = [reached(({ exit }) => exit.targets), reached((block) => flow.predecessors(block))];
  const isInside = (block: Block): boolean => ahead.has(block) && behind.has(block);
  return flow.blocks.filter((block) => isInside(block) && !flow.predecessors(block).every(isInside));
}

/** The last resort: each tangle becomes one loop round a `switch` on the address that comes next. */
export function dispatched(procedure: Procedure): Procedure {
  const copy = copyOfGraph(procedure);
  for (let tangle = findTangle(copy); tangle; tangle = findTangle(copy)) {
    const flow = new Flow(copy);
    const targets = waysInto(tangle, flow);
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
