/** Turns phis into assignments on the ways that lead to them. From here on a variable may be assigned many times. */

import { type Expression, type Local, variable, variablesIn } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import {
  type Assignment,
  assignment,
  type Block,
  definedBy,
  jumpTo,
  newBlock,
  orderedBlocks,
  type Procedure,
  redirect,
  rewriteAll,
} from '../ir/graph.js';
import { replacing } from '../ir/rewrite.js';
import { coalesce } from './coalescing.js';
import { LiveVariables } from './live-variables.js';

/** Assignments that are meant to happen at once, in an order in which they can happen one by one. */
function inSequence(copies: readonly Assignment[]): Assignment[] {
  const waiting = copies.filter(({ target, operands }) => operands[0] !== target);
  const ordered: Assignment[] = [];
  const isNeeded = (copy: Assignment): boolean =>
    waiting.some((other) => other !== copy && variablesIn(other.operands).includes(copy.target));
  while (waiting.length > 0) {
    const [next] = waiting.splice(
      Math.max(
        0,
        waiting.findIndex((copy) => !isNeeded(copy)),
      ),
      1,
    );
    if (isNeeded(next)) {
      const { target } = next;
      const former = variable('former', target.range, target.isBoolean);
      ordered.push(assignment(former, target));
      const rewrite = replacing((node) => (node === target ? former : undefined));
      for (const other of waiting) other.operands = other.operands.map(rewrite);
    }
    ordered.push(next);
  }
  return ordered;
}

function rename(procedure: Procedure, shared: ReadonlyMap<Local, Local>): void {
  const renamed = (each: Local): Local => shared.get(each) ?? each;
  for (const [field, parameter] of procedure.parameters) procedure.parameters.set(field, renamed(parameter));
  for (const block of orderedBlocks(procedure)) {
    block.phis = block.phis.map(({ target, inputs }) => ({ target: renamed(target), inputs }));
    block.statements = block.statements.map((each) => {
      if (each.kind === 'call') for (const [field, target] of each.results) each.results.set(field, renamed(target));
      return each.kind === 'assign' ? { ...each, target: renamed(each.target) } : each;
    });
  }
  rewriteAll(
    procedure,
    replacing((node) => (node.kind === 'variable' ? shared.get(node) : undefined)),
  );
}

/** Above the branch, if the other way cannot tell: that leaves a plain `do … while`, or an `if` with no `else`. */
function hoist(from: Block, edge: Block, flow: Flow, live: LiveVariables, edges: ReadonlyMap<Block, Block>): boolean {
  const [target] = edge.exit.targets;
  const other = from.exit.targets.find((each) => each !== edge);
  if (from.exit.kind !== 'branch' || !other) return false;
  const leavesLoop = [...flow.loops.values()].some((body) => body.has(from) && !body.has(target));
  if (!flow.goesBack(edge, target) && (leavesLoop || flow.loops.has(target) || edges.has(other))) return false;
  const needed = new Set([...live.before(other), ...variablesIn(from.exit.operands)]);
  if (edge.statements.flatMap(definedBy).some((each) => needed.has(each))) return false;
  from.statements.push(...edge.statements);
  redirect(from, edge, target);
  return true;
}

export function removePhis(procedure: Procedure): void {
  rename(procedure, coalesce(procedure));
  const edges = new Map<Block, Block>();
  const before = new Flow(procedure);
  for (const block of before.blocks) {
    for (const from of before.predecessors(block)) {
      const copies = inSequence(
        block.phis.map(({ target, inputs }) => assignment(target, inputs.get(from) as Expression)),
      );
      if (copies.length === 0) continue;
      const host = from.exit.kind === 'goto' ? from : newBlock(undefined, jumpTo(block));
      host.statements.push(...copies);
      if (host === from) continue;
      redirect(from, block, host);
      edges.set(host, from);
    }
    block.phis = [];
  }
  const flow = new Flow(procedure);
  const live = new LiveVariables(flow.blocks);
  const changed = new Set<Block>();
  for (const [edge, from] of edges) if (!changed.has(from) && hoist(from, edge, flow, live, edges)) changed.add(from);
}
