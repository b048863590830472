/** Uses what the branches on the way to a block have shown: which flags are set, and the range of each value. */

import type { ValueRange } from '../../parity/routine/recorded-routine.js';
import { not, relation } from '../ir/conditions.js';
import { constant, constantIn, type Expression, isComparison, isOperation, operation } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import { type Block, type Procedure, rewriteSteps } from '../ir/graph.js';
import type { Comparator } from '../ir/operators.js';
import { exactly, intersection, isLowMask, liesIn, onlyValue, rangeOfOperation, union } from '../ir/ranges.js';
import { memoised, type Rewrite, rebuilt } from '../ir/rewrite.js';

const IMPLICATIONS: Partial<Record<Comparator, readonly Comparator[]>> = {
  '===': ['<=', '>='],
  '<': ['<=', '!=='],
  '>': ['>=', '!=='],
};

function narrowed(kind: string, range: ValueRange, other: ValueRange): ValueRange {
  const { least, most } = range;
  if (kind === '===') return other;
  if (kind === '<' || kind === '<=') return { least, most: other.most - Number(kind === '<') };
  if (kind === '>' || kind === '>=') return { least: other.least + Number(kind === '>'), most };
  return { least: least + Number(onlyValue(other) === least), most: most - Number(onlyValue(other) === most) };
}

class Facts {
  readonly #known: Map<Expression, ValueRange>;
  readonly #ranges = new Map<Expression, ValueRange>();

  constructor(earlier?: Facts, condition?: Expression) {
    this.#known = new Map(earlier ? earlier.#known : []);
    if (condition) this.#assume(condition);
    this.#ranges.clear();
  }

  /** What is known once the block has left for this target. */
  along({ exit }: Block, target: Block): Facts {
    if (exit.kind !== 'branch') return this;
    return new Facts(this, exit.targets[0] === target ? exit.operands[0] : not(exit.operands[0]));
  }

  rangeOf(node: Expression): ValueRange {
    let range = this.#ranges.get(node);
    if (range) return range;
    range = intersection(node.range, this.#known.get(node) ?? node.range);
    if (isOperation(node)) {
      const operands = node.operands.map((operand) => this.rangeOf(operand));
      range = intersection(range, rangeOfOperation(node.kind, operands));
    }
    if (node.kind === '-' && this.#known.get(relation('>=', node.operands[0], node.operands[1]))?.least === 1) {
      range = intersection(range, { least: 0, most: range.most });
    }
    this.#ranges.set(node, range);
    return range;
  }

  /** A number that goes on in a variable is best left as it is, even if its value is known. */
  rewrite(keepsNumbers: boolean): Rewrite {
    return memoised((node, again) => {
      const value = onlyValue(this.rangeOf(node));
      if (value !== undefined && (node.isBoolean || !keepsNumbers)) return constant(value);
      const bits = node.kind === '&' ? (constantIn(node.operands[1]) ?? 0) : 0;
      if (isLowMask(bits) && liesIn(this.rangeOf(node.operands[0]), { least: 0, most: bits }))
        return again(node.operands[0]);
      return rebuilt(node, node.operands.map(again));
    });
  }

  #assume(condition: Expression): void {
    const { kind, operands } = condition;
    this.#known.set(condition, exactly(1)).set(not(condition), exactly(0));
    if (kind === '&&') for (const part of operands) this.#assume(part);
    if (!isComparison(kind)) return;
    for (const implied of IMPLICATIONS[kind] ?? []) {
      const also = operation(implied, ...operands);
      this.#known.set(also, exactly(1)).set(not(also), exactly(0));
    }
    const range = this.rangeOf(operands[0]);
    this.#known.set(operands[0], intersection(range, narrowed(kind, range, this.rangeOf(operands[1]))));
  }
}

export function applyFacts(procedure: Procedure): void {
  const flow = new Flow(procedure);
  const factsAt = new Map<Block, Facts>();
  const factsOf = (block: Block | undefined): Facts => (block && factsAt.get(block)) ?? new Facts();
  for (const block of flow.blocks) {
    const [only, ...others] = flow.predecessors(block).filter((from) => !flow.dominates(block, from));
    factsAt.set(
      block,
      only && others.length === 0 && !flow.goesBack(only, block)
        ? factsOf(only).along(only, block)
        : factsOf(flow.dominator(block)),
    );
  }
  for (const block of flow.blocks) {
    const edges = new Map(flow.predecessors(block).map((from) => [from, factsOf(from).along(from, block)]));
    for (const { target, inputs } of block.phis) {
      const ranges = [...edges].map(([from, facts]) => facts.rangeOf(inputs.get(from) as Expression));
      target.range = intersection(target.range, union(ranges));
      for (const [from, facts] of edges) {
        const input = inputs.get(from) as Expression;
        if (input !== target) inputs.set(from, facts.rewrite(true)(input));
      }
    }
  }
  for (const block of flow.blocks) rewriteSteps(block, factsOf(block).rewrite(false));
}
