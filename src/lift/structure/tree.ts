/** A function's body as nested statements. */

import type { Expression } from '../ir/expression.js';
import type { Action, Assignment } from '../ir/graph.js';

interface Located {
  /** Of the block of 6502 code that begins with it. */
  address?: number;
}

export interface PlainNode extends Located {
  readonly kind: 'plain';
  readonly statement: Action;
}

export interface IfNode extends Located {
  readonly kind: 'if';
  readonly condition: Expression;
  readonly yes: TreeNode[];
  readonly no: TreeNode[];
}

export interface SwitchNode extends Located {
  readonly kind: 'switch';
  readonly value: Expression;
  /** The default has no values. */
  readonly cases: { readonly values: readonly number[]; readonly body: TreeNode[] }[];
}

export interface LoopNode extends Located {
  readonly kind: 'loop';
  form: 'forever' | 'while' | 'do' | 'for';
  condition?: Expression;
  start?: Assignment;
  update?: Assignment;
  body: TreeNode[];
}

/** A labelled block, for a jump forward that no `if` can make. */
export interface BlockNode extends Located {
  readonly kind: 'block';
  body: TreeNode[];
}

export type Breakable = SwitchNode | LoopNode | BlockNode;

export interface JumpNode extends Located {
  kind: 'break' | 'continue';
  of: Breakable;
}

export interface EndNode extends Located {
  readonly kind: 'return' | 'throw';
  readonly operands: readonly Expression[];
  readonly reason?: string;
}

export type TreeNode = PlainNode | IfNode | Breakable | JumpNode | EndNode;

export function bodiesOf(node: TreeNode): TreeNode[][] {
  if (node.kind === 'if') return [node.yes, node.no];
  if (node.kind === 'switch') return node.cases.map(({ body }) => body);
  return node.kind === 'loop' || node.kind === 'block' ? [node.body] : [];
}

export function allNodes(nodes: readonly TreeNode[], found: TreeNode[] = []): TreeNode[] {
  for (const node of nodes) {
    found.push(node);
    for (const body of bodiesOf(node)) allNodes(body, found);
  }
  return found;
}

export function isJump(node: TreeNode): node is JumpNode {
  return node.kind === 'break' || node.kind === 'continue';
}

export function jumpsOf(owner: Breakable): JumpNode[] {
  return allNodes([owner])
    .filter(isJump)
    .filter(({ of }) => of === owner);
}

/** Whether what follows these statements can be reached from them. It may wrongly say yes. */
export function fallsThrough(nodes: readonly TreeNode[]): boolean {
  const last = nodes.at(-1);
  if (!last || last.kind === 'plain' || last.kind === 'block') return true;
  if (last.kind === 'if') return fallsThrough(last.yes) || fallsThrough(last.no);
  if (last.kind !== 'loop' && last.kind !== 'switch') return false;
  return (last.kind === 'loop' && last.form !== 'forever') || jumpsOf(last).some(({ kind }) => kind === 'break');
}
