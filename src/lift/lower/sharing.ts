/** Gives a variable to each value that is used more than once, or is too long to read, just before its first use. */

import { splitOffset } from '../ir/arithmetic.js';
import {
  constantIn,
  type Expression,
  isOperation,
  type Local,
  nodeCount,
  nodesIn,
  operandOf,
  variable,
} from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import {
  type Action,
  assignment,
  type Block,
  type Exit,
  type Procedure,
  rewriteAll,
  rewriteSteps,
  rootsOf,
  stepsOf,
} from '../ir/graph.js';
import { memoised, operationOver, replacing } from '../ir/rewrite.js';

/** Before the block's step of this number. */
interface Site {
  readonly block: Block;
  readonly index: number;
}

const LONGEST_REPEATED = 3;
const LONGEST_OPERAND = 12;
const HINTS: Readonly<Record<string, string>> = {
  '+': 'sum',
  '-': 'difference',
  '<<': 'shifted',
  '>>': 'shifted',
  '&': 'bits',
  '|': 'bits',
  '^': 'bits',
  word: 'word',
  status: 'flags',
  addDecimal: 'sum',
  subtractDecimal: 'difference',
};

function variableFor(node: Expression): Local {
  const { kind } = operandOf(node, '&', 0xff) ?? operandOf(node, '&', 0xffff) ?? node;
  const carries = node.kind === '>' && [0xff, 0xffff].includes(node.operands[1].range.least);
  const hint = node.isBoolean ? (carries ? 'carry' : 'flag') : (HINTS[kind] ?? 'value');
  return variable(hint, node.range, node.isBoolean);
}

/** Of an address, it is the index that deserves a name. */
function isWorthRepeating(node: Expression): boolean {
  return nodeCount(node) <= LONGEST_REPEATED || (node.kind === '+' && (constantIn(node.operands[1]) ?? 0) > 0xff);
}

function beforeAll(sites: readonly Site[], flow: Flow): Site {
  const block = sites.map((site) => site.block).reduce((first, second) => flow.commonDominator(first, second));
  const indexes = sites.filter((site) => site.block === block).map(({ index }) => index);
  return { block, index: Math.min(block.statements.length, ...indexes) };
}

function placeShared(flow: Flow, apart: ReadonlySet<Action | Exit>): Map<Expression, Site> {
  const sites = new Map<Expression, Site[]>();
  const use = (node: Expression, at: readonly Site[]): unknown => sites.set(node, [...(sites.get(node) ?? []), ...at]);
  const carried = new Set<Expression>();
  for (const block of flow.blocks) {
    for (const [index, step] of stepsOf(block).entries()) {
      if (!apart.has(step)) for (const node of step.operands) use(node, [{ block, index }]);
    }
    for (const [from, input] of block.phis.flatMap(({ inputs }) => [...inputs])) {
      use(input, [{ block: from, index: from.statements.length }]);
      carried.add(input);
    }
  }
  const shared = new Map<Expression, Site>();
  for (const node of [...nodesIn(flow.blocks.flatMap(rootsOf))].reverse()) {
    let at = sites.get(node) ?? [];
    if (isOperation(node) && at.length > 1 && (carried.has(node) || !isWorthRepeating(node))) {
      at = [beforeAll(at, flow)];
      shared.set(node, at[0]);
    }
    for (const operand of node.operands) if (operand.operands.length > 0) use(operand, at);
  }
  return shared;
}

function breakUpLong(block: Block): void {
  const statements: Action[] = [];
  for (const step of stepsOf(block)) {
    const shorten = memoised((node, again) =>
      operationOver(node, (operand) => {
        const short = again(operand);
        if (
          nodeCount(short) <= LONGEST_OPERAND ||
          (node.operands[1]?.kind === 'constant' && nodeCount(short) <= 2 * LONGEST_OPERAND)
        )
          return short;
        const target = variableFor(short);
        statements.push(assignment(target, short));
        return target;
      }),
    );
    step.operands = step.operands.map(shorten);
    if (step !== block.exit) statements.push(step as Action);
  }
  block.statements = statements;
}

/** A counter's next value belongs to the end of its loop, even if it is worked out earlier on some other way. */
function stepAtLatches(flow: Flow): Set<Action | Exit> {
  const steps = new Set<Action | Exit>();
  for (const [header] of flow.loops) {
    for (const { target, inputs } of header.phis) {
      for (const [latch, next] of inputs) {
        const [base] = splitOffset(operandOf(next, '&', 0xff) ?? next);
        const index = stepsOf(latch).findIndex(({ operands }) => nodesIn(operands).has(next));
        if (base !== target || next === target || index < 0) continue;
        const stepped = variableFor(next);
        const rewrite = replacing((node) => (node === next ? stepped : undefined));
        for (const block of flow.blocks.filter((each) => flow.dominates(latch, each))) {
          rewriteSteps(block, rewrite);
          for (const phi of block.exit.targets.flatMap(({ phis }) => phis)) {
            phi.inputs.set(block, rewrite(phi.inputs.get(block) as Expression));
          }
        }
        latch.statements.splice(index, 0, assignment(stepped, next));
        steps.add(latch.statements[index]);
      }
    }
  }
  return steps;
}

export function shareValues(procedure: Procedure): void {
  const flow = new Flow(procedure);
  const shared = [...placeShared(flow, stepAtLatches(flow))];
  const variables = new Map(shared.map(([node]) => [node, variableFor(node)]));
  const rewrite = replacing((node) => variables.get(node));
  rewriteAll(procedure, rewrite);
  // Users come before their operands here, so each is put in above those that need it.
  for (const [node, { block, index }] of shared.toSorted(([, first], [, second]) => second.index - first.index)) {
    block.statements.splice(index, 0, assignment(variables.get(node) as Local, operationOver(node, rewrite)));
  }
  for (const block of flow.blocks) breakUpLong(block);
}
