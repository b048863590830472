/** Lays out an `if` as a person would: guards first, no empty branch, and no `else` after a jump. */

import { not } from '../ir/conditions.js';
import { type Expression, hasEffect } from '../ir/expression.js';
import { allNodes, fallsThrough, type TreeNode } from './tree.js';

/** A branch this much longer than the other is not worth indenting, if the other can return. */
const LONG_BRANCH = 5;

function guard(condition: Expression, inside: TreeNode[], after: TreeNode[]): TreeNode[] {
  return [{ kind: 'if', condition, yes: inside, no: [] }, ...after];
}

/** `isLast` says that the function ends with it, and returns nothing. */
export function conditional(condition: Expression, yes: TreeNode[], no: TreeNode[], isLast: boolean): TreeNode[] {
  const ways = [
    { condition: not(condition), body: no, length: allNodes(no).length },
    { condition, body: yes, length: allNodes(yes).length },
  ];
  const [short, long] = ways.toSorted((first, second) => first.length - second.length);
  if (long.length === 0) return hasEffect(condition) ? guard(condition, [], []) : [];
  if (!fallsThrough(short.body)) return guard(short.condition, short.body, long.body);
  if (isLast && long.length > short.length + LONG_BRANCH) {
    return guard(short.condition, [...short.body, { kind: 'return', operands: [] }], long.body);
  }
  if (short.length === 0 || !fallsThrough(long.body)) return guard(long.condition, long.body, short.body);
  // The branch not taken comes first, as in the listing, unless that would spoil an `else if`.
  const isChain = (body: readonly TreeNode[]): boolean => body.length === 1 && body[0].kind === 'if';
  const [first, second] = isChain(no) && !isChain(yes) ? ways.toReversed() : ways;
  return [{ kind: 'if', condition: first.condition, yes: first.body, no: second.body }];
}
