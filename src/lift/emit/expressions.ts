/** Prints expressions, with brackets wherever a reader might doubt. */

import { splitOffset } from '../ir/arithmetic.js';
import {
  constant,
  constantIn,
  type Expression,
  type Invoked,
  isComparison,
  type Load,
  type Local,
  type OperatorNode,
  operandOf,
  operation,
  type Signature,
} from '../ir/expression.js';
import { portFieldAt } from '../ir/places.js';
import { hexLiteral, numberLiteral, stringLiteral } from './literals.js';
import type { MemoryNames } from './memory-names.js';

export interface Vocabulary {
  readonly memory: MemoryNames;
  functionName(procedure: Signature): string;
  localName(variable: Local): string;
}

/** `operator` is the outermost one, if there is any that brackets could be needed for. */
interface Printed {
  readonly text: string;
  readonly operator?: string;
}

const PATTERN_OPERATORS = ['&', '|', '^'];
/** Below this, a constant in an address is more likely an offset than an array. */
const FIRST_NAMED_BASE = 0x80;

function needsBrackets(inner: string, outer: string, isLeft: boolean): boolean {
  const isSum = (operator: string): boolean => operator === '+' || operator === '-';
  if (inner === 'negation') return !isLeft;
  if (outer === '?:') return inner === '?:';
  if (outer === '&&' || outer === '||') return inner !== outer && !isComparison(inner);
  if (isComparison(outer)) return !isSum(inner) && inner !== '<<' && inner !== '>>';
  if (isSum(outer)) return !isSum(inner) || !(isLeft || outer === '+');
  return !(inner === outer && PATTERN_OPERATORS.includes(outer));
}

function operandText({ text, operator }: Printed, outer: string, isLeft = false): string {
  return operator !== undefined && needsBrackets(operator, outer, isLeft) ? `(${text})` : text;
}

function binary(operator: string, left: Printed, right: Printed): Printed {
  return { text: `${operandText(left, operator, true)} ${operator} ${operandText(right, operator)}`, operator };
}

function plusOffset(base: Printed, offset: number): Printed {
  return offset === 0 ? base : binary(offset < 0 ? '-' : '+', base, { text: numberLiteral(Math.abs(offset)) });
}

/** The plainest expression that has the same low bits. `bits` is $FF or $FFFF. */
export function lowBitsOf(node: Expression, bits: number): Expression {
  const { kind, operands } = node;
  const inner = operandOf(node, '&', bits);
  if (inner) return lowBitsOf(inner, bits);
  const complemented = operandOf(operandOf(node, '+', 1) ?? node, '^', bits);
  if (complemented && kind === '+') return operation('-', constant(0), lowBitsOf(complemented, bits));
  if (kind !== '+' && kind !== '-' && kind !== '<<') return node;
  return operation(kind, ...operands.map((operand) => lowBitsOf(operand, bits)));
}

export function givesObject(callee: Invoked): boolean {
  return callee.kind === 'procedure' ? callee.results.length > 1 : callee.kind === 'system';
}

export function objectText(members: readonly (readonly [key: string, value: string])[]): string {
  return `{ ${members.map(([key, value]) => (key === value ? key : `${key}: ${value}`)).join(', ')} }`;
}

export class ExpressionPrinter {
  readonly #words: Vocabulary;

  constructor(words: Vocabulary) {
    this.#words = words;
  }

  text(node: Expression, asBoolean = false): string {
    return this.#as(node, asBoolean).text;
  }

  /** As the right side of an assignment such as `&=`. */
  operand(node: Expression, operator: string): string {
    return this.#number(node, PATTERN_OPERATORS.includes(operator)).text;
  }

  call(callee: Invoked, operands: readonly Expression[]): string {
    if (callee.kind === 'procedure') {
      const values = [...callee.parameters.values()].map(({ isBoolean }, index) =>
        this.text(operands[index], isBoolean),
      );
      return `${this.#words.functionName(callee)}(${values.join(', ')})`;
    }
    const { kind, name, registers = [] } = callee;
    const values = operands.map((operand) => this.text(operand));
    if (name === undefined) return `${kind === 'pushArguments' ? '' : 'machine.'}${kind}(${values.join(', ')})`;
    const given = registers.length > 0 ? `, ${objectText(registers.map((each, index) => [each, values[index]]))}` : '';
    return `machine.${kind}(${stringLiteral(name)}${given})`;
  }

  /** What can stand left of `=`, if the place is a register or a variable. */
  assignable(address: Expression, bytes: number): string | undefined {
    const field = portFieldAt(address);
    if (field !== undefined) return `machine.${field}`;
    const name = address.kind === 'constant' ? this.#words.memory.variableAt(address.value, bytes) : undefined;
    return name && `ram.${name}`;
  }

  address(node: Expression, isWritten: boolean): string {
    const [index, base] = splitOffset(node);
    const isPointed = index !== undefined && (index.range.most > 0x1ff || base <= 0);
    const isNamed = !isPointed && (base >= FIRST_NAMED_BASE || !index);
    const named = isNamed ? this.#words.memory.constantFor(base, index !== undefined, isWritten) : undefined;
    if (!named && (isPointed || (index && base < FIRST_NAMED_BASE))) return this.text(node);
    const start = { text: named?.name ?? hexLiteral(base, 4) };
    return plusOffset(index ? binary('+', start, this.#number(index)) : start, named?.offset ?? 0).text;
  }

  #as(node: Expression, asBoolean: boolean): Printed {
    if (!asBoolean) return this.#number(node);
    if (node.kind === 'constant') return { text: `${node.value !== 0}` };
    return node.isBoolean ? this.#plain(node) : binary('!==', this.#plain(node), { text: '0' });
  }

  #number(node: Expression, isPattern = false): Printed {
    if (node.kind === 'constant') return { text: numberLiteral(node.value, isPattern) };
    return node.isBoolean ? { text: `Number(${this.#plain(node).text})` } : this.#plain(node);
  }

  #plain(node: Expression): Printed {
    switch (node.kind) {
      case 'constant':
        return this.#number(node);
      case 'variable':
        return { text: this.#words.localName(node) };
      case 'load':
        return { text: this.#read(node) };
      case 'invocation':
        return { text: this.call(node.callee, node.operands) + (givesObject(node.callee) ? `.${node.result}` : '') };
      default:
        return this.#operation(node);
    }
  }

  #read({ operands: [address], bytes }: Load): string {
    return this.assignable(address, bytes) ?? `${bytes === 1 ? 'peek' : 'peekWord'}(${this.address(address, false)})`;
  }

  #operation({ kind, operands, isBoolean }: OperatorNode): Printed {
    const [first, second, third] = operands;
    const right = constantIn(second);
    if (kind === '!') return { text: `!${operandText(this.#as(first, true), '!')}` };
    if (kind === '&&' || kind === '||') return binary(kind, this.#as(first, true), this.#as(second, true));
    if (kind === '?:') return this.#choice(first, this.#as(second, isBoolean), this.#as(third, isBoolean));
    if (kind === '<<' && first.isBoolean && right)
      return this.#choice(first, { text: hexLiteral(1 << right) }, { text: '0' });
    if (kind === '+' && right !== undefined) return plusOffset(this.#number(first), right);
    if (kind === '-' && constantIn(first) === 0)
      return { text: `-${operandText(this.#number(second), '!')}`, operator: 'negation' };
    if (kind === '&' && (right === 0xff || right === 0xffff))
      return binary(kind, this.#number(lowBitsOf(first, right)), this.#number(second));
    if (/^\w/.test(kind)) {
      const values = operands.map((operand) => this.text(operand, kind === 'status'));
      return { text: `${kind === 'word' ? 'wordOf' : kind}(${values.join(', ')})` };
    }
    const isPattern = PATTERN_OPERATORS.includes(kind);
    return binary(kind, this.#number(first, isPattern), this.#number(second, isPattern));
  }

  #choice(condition: Expression, yes: Printed, no: Printed): Printed {
    const [test, first, second] = [this.#as(condition, true), yes, no].map((part) => operandText(part, '?:'));
    return { text: `${test} ? ${first} : ${second}`, operator: '?:' };
  }
}
