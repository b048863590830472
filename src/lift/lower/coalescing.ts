/** Lets a phi share one variable with its inputs, unless both are needed at once. */

import { type Local, variable } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import type { Procedure } from '../ir/graph.js';
import { union } from '../ir/ranges.js';
import { LiveVariables } from './live-variables.js';

function clashesIn(procedure: Procedure, flow: Flow): Map<Local, Set<Local>> {
  const clashes = new Map<Local, Set<Local>>();
  const note = (assigned: readonly Local[], live: ReadonlySet<Local>): void => {
    for (const target of assigned) clashes.set(target, new Set([...live, ...assigned]));
  };
  const live = new LiveVariables(flow.blocks);
  for (const block of flow.blocks) live.walkBack(block, note);
  note([...procedure.parameters.values()], new Set());
  return clashes;
}

/** The variable that stands for each one that shares. */
export function coalesce(procedure: Procedure): Map<Local, Local> {
  const flow = new Flow(procedure);
  const clashes = clashesIn(procedure, flow);
  const clash = (first: Local, second: Local): boolean =>
    clashes.get(first)?.has(second) === true || clashes.get(second)?.has(first) === true;
  const groups = new Map<Local, Local[]>();
  const pairs = flow.blocks.flatMap((block) =>
    block.phis.flatMap(({ target, inputs }) =>
      [...inputs].map(([from, input]) => ({ target, input, isLoop: flow.goesBack(from, block) })),
    ),
  );
  // A copy costs most in a loop.
  for (const { target, input } of pairs.toSorted((first, second) => Number(second.isLoop) - Number(first.isLoop))) {
    if (input.kind !== 'variable' || input.isBoolean !== target.isBoolean) continue;
    const [ours, theirs] = [target, input].map((each) => groups.get(each) ?? [each]);
    if (ours.includes(input) || ours.some((first) => theirs.some((second) => clash(first, second)))) continue;
    const both = [...ours, ...theirs];
    for (const member of both) groups.set(member, both);
  }
  const shared = new Map<Local, Local>();
  for (const group of new Set(groups.values())) {
    const common = variable(group[0].hint, union(group.map(({ range }) => range)), group[0].isBoolean);
    for (const member of group) shared.set(member, common);
  }
  return shared;
}
