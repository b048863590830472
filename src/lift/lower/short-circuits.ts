/** Joins two branches in a row that share a target into one, with `&&` or `||`. */

import { logical, not } from '../ir/conditions.js';
import { type Expression, nodeCount } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import { type Block, inheritEdge, type Procedure } from '../ir/graph.js';
import { agreeAt, isEmpty } from '../optimise/tidy-graph.js';

const LONGEST_CONDITION = 26;

function conditionFor({ exit }: Block, target: Block): Expression {
  return exit.targets[0] === target ? exit.operands[0] : not(exit.operands[0]);
}

function absorbNext(first: Block, flow: Flow): boolean {
  for (const second of first.exit.kind === 'branch' ? first.exit.targets : []) {
    const shared = first.exit.targets.find((target) => target !== second);
    if (!shared || !isEmpty(second) || second.exit.kind !== 'branch' || flow.predecessors(second).length > 1) continue;
    const isAlike = (target: Block): boolean => target === shared || areSameEnd(target, shared);
    const other = second.exit.targets.find((target) => !isAlike(target));
    if (!other || !second.exit.targets.some(isAlike) || !agreeAt(shared, first, second)) continue;
    const both = logical('&&', conditionFor(first, second), conditionFor(second, other));
    if (nodeCount(both) > LONGEST_CONDITION) continue;
    inheritEdge(other, second, first);
    first.exit = { kind: 'branch', operands: [not(both)], targets: [shared, other] };
    return true;
  }
  return false;
}

/** Bare returns of the same values. */
function areSameEnd(first: Block, second: Block): boolean {
  return (
    [first, second].every((block) => isEmpty(block) && block.exit.kind === 'return') &&
    first.exit.operands.every((operand, index) => operand === second.exit.operands[index])
  );
}

export function joinConditions(procedure: Procedure): void {
  for (let hasChanged = true; hasChanged; ) {
    const flow = new Flow(procedure);
    hasChanged = flow.blocks.some((block) => absorbNext(block, flow));
  }
  const flow = new Flow(procedure);
  for (const block of flow.blocks) {
    for (const { inputs } of block.phis) {
      for (const from of inputs.keys()) if (!flow.predecessors(block).includes(from)) inputs.delete(from);
    }
  }
}
