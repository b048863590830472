/** Where each variable is used, and what runs between its assignment and those places. */

import type { Expression, Local } from '../ir/expression.js';
import type { Flow } from '../ir/flow.js';
import { type Action, type Block, type Exit, stepsOf } from '../ir/graph.js';
import { replacing } from '../ir/rewrite.js';

export interface StepInBlock {
  readonly block: Block;
  readonly step: Action | Exit;
}

/** As often as each would be printed. */
export function mentionsIn(node: Expression): Local[] {
  return node.kind === 'variable' ? [node] : node.operands.flatMap(mentionsIn);
}

export class VariableUses {
  readonly #flow: Flow;
  readonly #uses = new Map<Local, StepInBlock[]>();
  readonly #carried = new Set<Local>();

  constructor(flow: Flow) {
    this.#flow = flow;
    for (const block of flow.blocks) {
      const inputs = block.phis.flatMap((phi) => [...phi.inputs.values()]);
      for (const used of inputs.flatMap(mentionsIn)) this.#carried.add(used);
      for (const step of stepsOf(block)) {
        for (const used of step.operands.flatMap(mentionsIn)) this.#uses.set(used, [...this.of(used), { block, step }]);
      }
    }
  }

  of(variable: Local): readonly StepInBlock[] {
    return this.#uses.get(variable) ?? [];
  }

  /** Into a phi. */
  isCarried(variable: Local): boolean {
    return this.#carried.has(variable);
  }

  /** Puts the value in the variable's place, and drops the statement that assigned it. */
  fold({ block, step }: StepInBlock, variable: Local, value: Expression): void {
    this.replace(this.of(variable), variable, value);
    block.statements = block.statements.filter((each) => each !== step);
  }

  replace(uses: readonly StepInBlock[], variable: Local, value: Expression): void {
    const rewrite = replacing((node) => (node === variable ? value : undefined));
    for (const { step } of uses) step.operands = step.operands.map(rewrite);
  }

  /** On any way from one step to another that it dominates, without passing the first again. */
  between(from: StepInBlock, to: StepInBlock): (Action | Exit)[] {
    const [first, last] = [stepsOf(from.block), stepsOf(to.block)];
    const [start, end] = [first.indexOf(from.step) + 1, last.indexOf(to.step)];
    if (from.block === to.block) return first.slice(start, end);
    const passed = new Set(this.#flow.predecessors(to.block));
    for (const block of passed) {
      if (block !== from.block) for (const earlier of this.#flow.predecessors(block)) passed.add(earlier);
    }
    passed.delete(from.block);
    return [...first.slice(start), ...[...passed].flatMap(stepsOf), ...last.slice(0, end)];
  }
}
