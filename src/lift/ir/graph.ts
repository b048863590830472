/** A procedure as a graph of blocks. Until it is lowered, each variable is assigned in one place only. */

import type { Expression, Local, PortMethod, Signature } from './expression.js';
import type { Rewrite } from './rewrite.js';

export type Callee = Procedure | PortMethod;

export interface Assignment {
  readonly kind: 'assign';
  readonly target: Local;
  operands: Expression[];
}

export interface Store {
  readonly kind: 'store';
  readonly bytes: number;
  /** The address and the value. */
  operands: Expression[];
}

export interface CallStep {
  readonly kind: 'call';
  readonly callee: Callee;
  operands: Expression[];
  /** By register or flag. */
  readonly results: Map<string, Local>;
}

export type Action = Assignment | Store | CallStep;

/**
 * A `branch` goes to its first target if its operand holds. A `switch` has a list of values for each target but the
 * last, which takes all others. A `return` has an operand for each of the procedure's results.
 */
export interface Exit {
  readonly kind: 'goto' | 'branch' | 'switch' | 'return' | 'throw';
  operands: Expression[];
  targets: Block[];
  readonly cases?: readonly (readonly number[])[];
  /** Why the code cannot be followed. */
  readonly reason?: string;
}

/** A variable whose value depends on which block came before. */
export interface Phi {
  readonly target: Local;
  readonly inputs: Map<Block, Expression>;
}

export interface Block {
  /** Of its first instruction, if it has any. */
  address: number | undefined;
  phis: Phi[];
  statements: Action[];
  exit: Exit;
}

export interface Procedure extends Signature {
  readonly address: number;
  entry: Block;
}

export function jumpTo(target: Block): Exit {
  return { kind: 'goto', operands: [], targets: [target] };
}

export function returning(operands: Expression[]): Exit {
  return { kind: 'return', operands, targets: [] };
}

export function newBlock(address?: number, exit: Exit = returning([])): Block {
  return { address, phis: [], statements: [], exit };
}

export function assignment(target: Local, value: Expression): Assignment {
  return { kind: 'assign', target, operands: [value] };
}

export function stepsOf(block: Block): (Action | Exit)[] {
  return [...block.statements, block.exit];
}

export function definedBy(step: Action | Exit): Local[] {
  return step.kind === 'assign' ? [step.target] : step.kind === 'call' ? [...step.results.values()] : [];
}

/** Those that can be reached, each before the blocks that it leads to, loops aside. */
export function orderedBlocks({ entry }: Procedure): Block[] {
  const finished: Block[] = [];
  const seen = new Set([entry]);
  const later = (block: Block): Block[] => block.exit.targets.toSorted((a, b) => (a.address ?? 0) - (b.address ?? 0));
  const path = [{ block: entry, waiting: later(entry) }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const next = top.waiting.pop();
    if (!next) {
      finished.push(top.block);
      path.pop();
    } else if (!seen.has(next)) {
      seen.add(next);
      path.push({ block: next, waiting: later(next) });
    }
  }
  return finished.reverse();
}

export function callsIn(procedure: Procedure): CallStep[] {
  return orderedBlocks(procedure).flatMap(({ statements }) => statements.filter((each) => each.kind === 'call'));
}

export function returnsOf(procedure: Procedure): Exit[] {
  return orderedBlocks(procedure).flatMap(({ exit }) => (exit.kind === 'return' ? [exit] : []));
}

export function rootsOf(block: Block): Expression[] {
  return [
    ...block.phis.flatMap(({ inputs }) => [...inputs.values()]),
    ...stepsOf(block).flatMap((step) => step.operands),
  ];
}

export function rewriteSteps(block: Block, rewrite: Rewrite): void {
  for (const step of stepsOf(block)) {
    step.operands = step.operands.map(rewrite);
    if (step.kind === 'assign' && step.operands[0].kind === 'load') step.target.source = step.operands[0];
  }
}

export function rewriteAll(procedure: Procedure, rewrite: Rewrite): void {
  for (const block of orderedBlocks(procedure)) {
    rewriteSteps(block, rewrite);
    for (const { inputs } of block.phis) for (const [from, input] of inputs) inputs.set(from, rewrite(input));
  }
}

/** The target's phis take from `heir` what they took from `former`. */
export function inheritEdge(target: Block, former: Block, heir: Block): void {
  for (const { inputs } of target.phis) {
    const input = inputs.get(former);
    if (input) inputs.set(heir, input);
  }
}

export function redirect(from: Block, former: Block, target: Block): void {
  from.exit.targets = from.exit.targets.map((each) => (each === former ? target : each));
}
