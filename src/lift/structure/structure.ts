/** From a lowered graph to the statements of a function. */

import { Flow } from '../ir/flow.js';
import { type Block, orderedBlocks, type Procedure, redirect } from '../ir/graph.js';
import { shapeLoops } from './loops.js';
import { nestBlocks } from './nesting.js';
import { copyOfBlock, copyOfGraph, dispatched, findTangle, untangled } from './tangles.js';
import { allNodes, type TreeNode } from './tree.js';

export interface Structured {
  readonly body: TreeNode[];
  /** Where a loop has a second way in, if it had to become a `switch` on the next address. */
  readonly tangledAt?: number;
}

const MOST_REPEATED_STATEMENTS = 3;
/** Each try nests the whole function again. */
const MOST_BLOCKS_TO_TRY = 150;

function bodyOf(procedure: Procedure): TreeNode[] {
  const body = nestBlocks(procedure);
  shapeLoops(body);
  return body;
}

function labelsIn(body: readonly TreeNode[]): number {
  return allNodes(body).filter(({ kind }) => kind === 'block').length;
}

function isWorthRepeating(block: Block, flow: Flow): boolean {
  const isShort = block.statements.length * (flow.predecessors(block).length - 1) <= MOST_REPEATED_STATEMENTS;
  return isShort && flow.predecessors(block).length > 1 && block.exit.targets.length <= 1 && !flow.loops.has(block);
}

/** With a copy of one block for each way into it. */
function repeating(procedure: Procedure, rank: number): Procedure {
  const copy = copyOfGraph(procedure);
  const flow = new Flow(copy);
  const block = flow.blocks[rank];
  for (const from of flow.predecessors(block).slice(1)) redirect(from, block, copyOfBlock(block));
  return copy;
}

/** A few statements are better written twice than jumped to. */
function withFewestLabels(procedure: Procedure): TreeNode[] {
  const body = bodyOf(procedure);
  const labels = labelsIn(body);
  if (labels === 0 || orderedBlocks(procedure).length > MOST_BLOCKS_TO_TRY) return body;
  const flow = new Flow(procedure);
  for (const block of flow.blocks.toReversed()) {
    const other = isWorthRepeating(block, flow) && repeating(procedure, flow.rank(block));
    if (other && labelsIn(bodyOf(other)) < labels) return withFewestLabels(other);
  }
  return body;
}

export function structure(procedure: Procedure): Structured {
  const plain = untangled(procedure);
  if (plain) return { body: withFewestLabels(plain) };
  return { body: bodyOf(dispatched(procedure)), tangledAt: findTangle(procedure)?.to.address ?? procedure.address };
}
