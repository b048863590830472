/** Takes out of a graph the branches that go one way, the phis that have one value and the blocks that do nothing. */

import { constantIn, type Expression, hasEffect } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import {
  type Block,
  inheritEdge,
  jumpTo,
  orderedBlocks,
  type Phi,
  type Procedure,
  redirect,
  rewriteAll,
} from '../ir/graph.js';
import { substitution } from '../ir/rewrite.js';

function decideExit(block: Block): boolean {
  const { kind, operands, targets, cases = [] } = block.exit;
  const value = targets.length === 1 ? 0 : constantIn(operands[0]);
  if (value === undefined || (kind !== 'branch' && kind !== 'switch')) return false;
  const index = kind === 'branch' ? 1 - value : cases.findIndex((values) => values.includes(value));
  block.exit = jumpTo(targets.at(index) as Block);
  return true;
}

/** The one value from outside that reaches a phi, through any other phis. */
function onlySource(phi: Phi, phis: ReadonlyMap<Expression, Phi>): Expression | undefined {
  const own = new Set([...phi.inputs.values()].filter((input) => input !== phi.target));
  if (own.size === 1) return [...own][0];
  const sources = new Set<Expression>();
  const web = new Set<Expression>([phi.target]);
  for (const value of web) {
    const inputs = phis.get(value)?.inputs;
    if (inputs) for (const input of inputs.values()) web.add(input);
    else if (sources.add(value).size > 1) return undefined;
  }
  return [...sources][0];
}

function removeNeedlessPhis(procedure: Procedure): boolean {
  const flow = new Flow(procedure);
  for (const block of flow.blocks) {
    for (const { inputs } of block.phis)
      for (const from of inputs.keys()) if (!flow.predecessors(block).includes(from)) inputs.delete(from);
  }
  const phis = new Map(flow.blocks.flatMap((block) => block.phis.map((phi): [Expression, Phi] => [phi.target, phi])));
  const replacements = new Map<Expression, Expression>();
  for (const block of flow.blocks) {
    block.phis = block.phis.filter((phi) => {
      const source = onlySource(phi, phis) ?? block.phis.find((other) => isTwin(phi, other))?.target;
      if (source) replacements.set(phi.target, source);
      return !source;
    });
  }
  if (replacements.size > 0) rewriteAll(procedure, substitution(replacements));
  return replacements.size > 0;
}

function isTwin(phi: Phi, earlier: Phi): boolean {
  const isAlike = earlier.target.id < phi.target.id && earlier.target.isBoolean === phi.target.isBoolean;
  return isAlike && [...phi.inputs].every(([from, input]) => earlier.inputs.get(from) === input);
}

export function isEmpty({ phis, statements }: Block): boolean {
  return phis.length === 0 && statements.length === 0;
}

export function agreeAt(target: Block, first: Block, second: Block): boolean {
  return target.phis.every(({ inputs }) => inputs.get(first) === inputs.get(second));
}

function skipEmptyBlocks(block: Block): boolean {
  let hasChanged = false;
  for (const next of block.exit.targets) {
    const [target] = next.exit.targets;
    if (!isEmpty(next) || next.exit.kind !== 'goto' || (isEmpty(target) && target.exit.kind === 'goto')) continue;
    const isSecondWay = block.exit.targets.includes(target);
    if (isSecondWay && (block.exit.kind !== 'branch' || !agreeAt(target, block, next))) continue;
    inheritEdge(target, next, block);
    if (isSecondWay && block.exit.operands.some(hasEffect)) continue;
    if (isSecondWay) block.exit = jumpTo(target);
    else redirect(block, next, target);
    hasChanged = true;
  }
  return hasChanged;
}

function joinBlocks(procedure: Procedure): boolean {
  const flow = new Flow(procedure);
  const joined = new Set<Block>();
  for (const block of flow.blocks) {
    while (!joined.has(block) && block.exit.kind === 'goto') {
      const [next] = block.exit.targets;
      if (flow.predecessors(next).length > 1 || next.phis.length > 0 || next === procedure.entry) break;
      if (block.statements.length === 0) block.address = next.address ?? block.address;
      block.statements.push(...next.statements);
      block.exit = next.exit;
      for (const target of next.exit.targets) inheritEdge(target, next, block);
      joined.add(next);
    }
  }
  return joined.size > 0;
}

/** Says whether anything changed. */
export function tidyGraph(procedure: Procedure): boolean {
  for (let rounds = 0; ; rounds++) {
    const changes = [
      ...orderedBlocks(procedure).map(decideExit),
      removeNeedlessPhis(procedure),
      joinBlocks(procedure),
      ...orderedBlocks(procedure).map(skipEmptyBlocks),
    ];
    if (!changes.includes(true)) return rounds > 0;
  }
}
