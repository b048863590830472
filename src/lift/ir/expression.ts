/**
 * The values that a routine computes. Equal operations on equal operands are one object, so `===` compares them, and a
 * flag that nothing uses is simply never reached. All are integers; a condition is 0 or 1.
 */

import type { ValueRange } from '../../parity/routine/recorded-routine.js';
import { COMPARISONS, type Comparator, type Operator } from './operators.js';
import { BIT, BYTE, exactly, intersection, rangeOfOperation, WORD } from './ranges.js';

/** One of the methods of the port's view of the machine. */
export interface PortMethod {
  readonly kind: 'system' | 'leave' | 'pull' | 'push' | 'pushArguments';
  /** The system's entry, for the first two. */
  readonly name?: string;
  /** The registers that `system` is given. */
  readonly registers?: readonly string[];
}

/** What a caller needs to know of a procedure. */
export interface Signature {
  readonly kind: 'procedure';
  /** By register, flag or argument. */
  readonly parameters: Map<string, Local>;
  results: string[];
}

export type Invoked = Signature | PortMethod;

interface Value {
  readonly id: number;
  readonly operands: readonly Expression[];
  readonly isBoolean: boolean;
  range: ValueRange;
}

export interface Constant extends Value {
  readonly kind: 'constant';
  readonly value: number;
}

export interface Local extends Value {
  readonly kind: 'variable';
  /** What to call it if nothing better is known: as a rule, its register. */
  hint: string;
  /** The read that gave it its value. */
  source?: Load;
}

/** Its operand is the address. No two reads are the same object. */
export interface Load extends Value {
  readonly kind: 'load';
  readonly bytes: number;
  /** Hardware, or a byte that interrupts change: the read may not be dropped, repeated or moved. */
  readonly isVolatile: boolean;
}

/** A call with one result, once it has been folded into the expression that uses it. */
export interface Invocation extends Value {
  readonly kind: 'invocation';
  readonly callee: Invoked;
  readonly result: string;
}

export interface OperatorNode extends Value {
  readonly kind: Operator;
}

export type Expression = Constant | Local | Load | Invocation | OperatorNode;

const CONDITIONS: readonly Operator[] = [...COMPARISONS, '&&', '||', '!', 'overflows'];
const constants = new Map<number, Constant>();
/** Kept under the newest operand, so that they are freed with it. */
const operations = new WeakMap<Expression, Map<string, OperatorNode>>();
let lastId = 0;

export function constant(value: number): Constant {
  let known = constants.get(value);
  if (!known) {
    known = {
      kind: 'constant',
      id: -++lastId,
      operands: [],
      isBoolean: false,
      range: exactly(value),
      value: value + 0,
    };
    constants.set(value, known);
  }
  return known;
}

export function variable(hint: string, range: ValueRange = BYTE, isBoolean = false): Local {
  return { kind: 'variable', id: ++lastId, operands: [], isBoolean, range: isBoolean ? BIT : range, hint };
}

export function readOf(address: Expression, bytes: number, { isVolatile = false, isBoolean = false } = {}): Load {
  const range = isBoolean ? BIT : bytes === 1 ? BYTE : WORD;
  return { kind: 'load', id: ++lastId, operands: [address], isBoolean, range, bytes, isVolatile };
}

export function invocation(callee: Invoked, operands: readonly Expression[], result: string, like: Local): Invocation {
  return { kind: 'invocation', id: ++lastId, operands, isBoolean: like.isBoolean, range: like.range, callee, result };
}

export function withOperands<Kind extends Load | Invocation>(node: Kind, operands: readonly Expression[]): Kind {
  return operands.every((each, index) => each === node.operands[index]) ? node : { ...node, id: ++lastId, operands };
}

/** Exactly as given. `operate` simplifies. */
export function operation(kind: Operator, ...operands: Expression[]): OperatorNode {
  const newest = operands.reduce((first, second) => (second.id > first.id ? second : first));
  const siblings = operations.get(newest) ?? new Map<string, OperatorNode>();
  operations.set(newest, siblings);
  const key = `${kind} ${operands.map(({ id }) => id)}`;
  const range = rangeOfOperation(
    kind,
    operands.map((each) => each.range),
  );
  const isBoolean = CONDITIONS.includes(kind) || (kind === '?:' && operands[1].isBoolean && operands[2].isBoolean);
  const node = siblings.get(key) ?? { kind, id: ++lastId, operands, isBoolean, range };
  node.range = intersection(node.range, range);
  siblings.set(key, node);
  return node;
}

export function isOperation(node: Expression): node is OperatorNode {
  return node.kind !== 'constant' && node.kind !== 'variable' && node.kind !== 'load' && node.kind !== 'invocation';
}

export function isComparison(kind: string): kind is Comparator {
  return (COMPARISONS as readonly string[]).includes(kind);
}

export function constantIn(node: Expression | undefined): number | undefined {
  return node?.kind === 'constant' ? node.value : undefined;
}

/** The left operand, if the node is this operator with this constant on its right. */
export function operandOf(node: Expression, kind: Operator, right: number): Expression | undefined {
  return node.kind === kind && constantIn(node.operands[1]) === right ? node.operands[0] : undefined;
}

/** Every node once, operands before their users. */
export function nodesIn(roots: Iterable<Expression>, found = new Set<Expression>()): Set<Expression> {
  for (const root of roots) {
    if (!found.has(root)) nodesIn(root.operands, found).add(root);
  }
  return found;
}

export function variablesIn(roots: Iterable<Expression>): Local[] {
  return [...nodesIn(roots)].filter((node) => node.kind === 'variable');
}

/** Whether computing it does more than give a value. */
export function hasEffect(node: Expression): boolean {
  return node.kind === 'invocation' || (node.kind === 'load' && node.isVolatile) || node.operands.some(hasEffect);
}

/** Nodes as they would be printed, but no more than `limit`. */
export function nodeCount(node: Expression, limit = 32): number {
  let size = 1;
  for (const operand of node.operands) if (size < limit) size += nodeCount(operand, limit - size);
  return size;
}

/** The same text, although reads are different objects. */
export function looksSame(first: Expression, second: Expression): boolean {
  if (first === second) return true;
  if (first.kind !== second.kind || first.operands.length === 0 || first.kind === 'invocation') return false;
  if (first.kind === 'load' && second.kind === 'load' && first.bytes !== second.bytes) return false;
  return first.operands.every((operand, index) => looksSame(operand, second.operands[index]));
}
