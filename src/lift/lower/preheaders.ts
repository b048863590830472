/** Joins the ways into a loop before it begins, so that what they have in common is written once. */

import { type Expression, variable } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import { jumpTo, newBlock, type Procedure, redirect } from '../ir/graph.js';

export function addPreheaders(procedure: Procedure): void {
  const flow = new Flow(procedure);
  for (const [header, body] of flow.loops) {
    const ways = flow.predecessors(header).filter((from) => !body.has(from));
    if (ways.length < 2) continue;
    const preheader = newBlock(undefined, jumpTo(header));
    for (const { target, inputs } of header.phis) {
      const outside = new Map(ways.map((from) => [from, inputs.get(from) as Expression]));
      const [only, ...others] = new Set(outside.values());
      const joined = variable(target.hint, target.range, target.isBoolean);
      if (others.length > 0) preheader.phis.push({ target: joined, inputs: outside });
      for (const from of ways) inputs.delete(from);
      inputs.set(preheader, others.length > 0 ? joined : only);
    }
    for (const from of ways) redirect(from, header, preheader);
  }
}
