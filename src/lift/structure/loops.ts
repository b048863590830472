/** Turns endless loops with a test at one end into `while`, `do` and `for`. */

import { not } from '../ir/conditions.js';
import { constantIn, type Expression, hasEffect, type Local, variablesIn } from '../ir/expression.js';
import { type Action, type Assignment, definedBy } from '../ir/graph.js';
import { placesReadBy } from '../ir/places.js';
import { substitution } from '../ir/rewrite.js';
import { bodiesOf, jumpsOf, type LoopNode, type PlainNode, type TreeNode } from './tree.js';

/** The condition for going on, if the statement only leaves the loop. */
function testIn(node: TreeNode | undefined, loop: LoopNode): Expression | undefined {
  if (node?.kind !== 'if' || node.no.length > 0 || node.yes.length !== 1) return undefined;
  const [jump] = node.yes;
  return jump.kind === 'break' && jump.of === loop ? not(node.condition) : undefined;
}

/** The counter's step, if what comes after it in the body could as well come before. */
function updateIn(body: readonly TreeNode[], condition: Expression): PlainNode | undefined {
  const later: Action[] = [];
  for (const node of body.toReversed()) {
    if (node.kind !== 'plain') return undefined;
    const { statement } = node;
    const [target] = definedBy(statement);
    const used = variablesIn(statement.operands);
    if (statement.kind === 'assign' && variablesIn([condition]).includes(target) && used.includes(target)) {
      const isFree = (other: Action): boolean =>
        ![...definedBy(other), ...variablesIn(other.operands)].includes(target);
      const isSimple =
        used.length === 1 && placesReadBy(statement.operands).length === 0 && !hasEffect(statement.operands[0]);
      return later.length === 0 || (isSimple && later.every(isFree)) ? node : undefined;
    }
    later.push(statement);
  }
  return undefined;
}

/** Where the counter gets its first value, if that can move down to the loop. */
function startIndex(earlier: readonly TreeNode[], counter: Local): number | undefined {
  for (let index = earlier.length - 1; index >= 0; index--) {
    const node = earlier[index];
    if (node.kind !== 'plain' || variablesIn(node.statement.operands).includes(counter)) break;
    if (!definedBy(node.statement).includes(counter)) continue;
    const { kind, operands } = node.statement;
    return kind === 'assign' && (index === earlier.length - 1 || operands[0].kind === 'constant') ? index : undefined;
  }
  return undefined;
}

/** `test` is where the loop's test stands in its body. A test at the end must be sure to pass the first time. */
function makeFor(loop: LoopNode, earlier: TreeNode[], test: 'first' | 'last'): boolean {
  const condition = testIn(loop.body.at(test === 'first' ? 0 : -1), loop);
  const rest = test === 'first' ? loop.body.slice(1) : loop.body.slice(0, -1);
  const stepping = condition && updateIn(rest, condition);
  const update = stepping?.statement as Assignment | undefined;
  const index = update && startIndex(earlier, update.target);
  const node = index === undefined ? undefined : earlier[index];
  if (!condition || !update || node?.kind !== 'plain' || node.statement.kind !== 'assign') return false;
  if (test === 'last') {
    const [first] = node.statement.operands;
    if (first.kind !== 'constant' || hasEffect(condition)) return false;
    if (constantIn(substitution(new Map([[update.target, first]]))(condition)) !== 1) return false;
  }
  earlier.splice(earlier.indexOf(node), 1);
  const heir = earlier[index as number];
  if (heir) heir.address ??= node.address;
  Object.assign(loop, {
    form: 'for',
    condition,
    start: node.statement,
    update,
    body: rest.filter((each) => each !== stepping),
  });
  return true;
}

/** Leaving a block that ends the body is what `continue` does. */
function dissolveLastBlock(loop: LoopNode): void {
  const last = loop.body.at(-1);
  if (last?.kind !== 'block') return;
  for (const jump of jumpsOf(last)) Object.assign(jump, { kind: 'continue', of: loop });
  loop.body = [...loop.body.slice(0, -1), ...last.body];
}

function shape(loop: LoopNode, earlier: TreeNode[]): void {
  // `continue` would come to do the update or the last test, which it now skips.
  const continues = jumpsOf(loop).some(({ kind }) => kind === 'continue');
  const [first, last] = [testIn(loop.body[0], loop), continues ? undefined : testIn(loop.body.at(-1), loop)];
  if (continues || !(makeFor(loop, earlier, 'last') || makeFor(loop, earlier, 'first'))) {
    if (first) Object.assign(loop, { form: 'while', condition: first, body: loop.body.slice(1) });
    else if (last) Object.assign(loop, { form: 'do', condition: last, body: loop.body.slice(0, -1) });
  }
  dissolveLastBlock(loop);
}

export function shapeLoops(nodes: TreeNode[]): void {
  const done: TreeNode[] = [];
  for (const node of nodes) {
    for (const body of bodiesOf(node)) shapeLoops(body);
    if (node.kind === 'loop') shape(node, done);
    done.push(node);
  }
  nodes.splice(0, nodes.length, ...done);
}
