/** Prints a function's body. The address of each block of 6502 code stands beside its first line. */

import { formatAddress } from '../../input/numbers.js';
import { constantIn, type Expression, looksSame, readOf } from '../ir/expression.js';
import type { Action, CallStep, Procedure, Store } from '../ir/graph.js';
import { isFlagField, portFieldAt } from '../ir/places.js';
import {
  allNodes,
  type Breakable,
  bodiesOf,
  type IfNode,
  isJump,
  type LoopNode,
  type SwitchNode,
  type TreeNode,
} from '../structure/tree.js';
import { type ExpressionPrinter, givesObject, lowBitsOf, objectText } from './expressions.js';
import { hexLiteral, stringLiteral } from './literals.js';
import type { Locals } from './locals.js';
import { wrapLine } from './wrapping.js';

interface Line {
  readonly text: string;
  address?: number;
}

const COMPOUND_OPERATORS = ['+', '-', '&', '|', '^', '<<', '>>'];
/** Leaves room for an address. */
const WIDTH = 111;
const LONGEST_ONE_LINE_IF = 80;

function indented(lines: readonly Line[]): Line[] {
  return lines.map((line) => ({ ...line, text: `  ${line.text}` }));
}

/** Those that a plain `break` or `continue` would not reach. */
function findLabelled(nodes: readonly TreeNode[], around: readonly Breakable[], found: Set<TreeNode>): Set<TreeNode> {
  for (const node of nodes) {
    const reachable = node.kind === 'continue' ? around.filter(({ kind }) => kind === 'loop') : around;
    if (isJump(node) && reachable.at(-1) !== node.of) found.add(node);
    const inner = node.kind === 'loop' || node.kind === 'switch' ? [...around, node] : around;
    for (const body of bodiesOf(node)) findLabelled(body, inner, found);
  }
  return found;
}

export class BodyPrinter {
  readonly #procedure: Procedure;
  readonly #printer: ExpressionPrinter;
  readonly #locals: Locals;
  readonly #farJumps: ReadonlySet<TreeNode>;
  readonly #labels = new Map<TreeNode, string>();
  readonly lines: readonly string[];

  constructor(procedure: Procedure, body: readonly TreeNode[], printer: ExpressionPrinter, locals: Locals) {
    this.#procedure = procedure;
    this.#printer = printer;
    this.#locals = locals;
    this.#farJumps = findLabelled(body, [], new Set());
    const targets = new Set<TreeNode>([...this.#farJumps].filter(isJump).map(({ of }) => of));
    for (const node of allNodes(body).filter((each) => targets.has(each))) {
      const count = [...this.#labels.keys()].filter(({ kind }) => kind === node.kind).length;
      this.#labels.set(
        node,
        `${{ loop: 'outer', switch: 'choice' }[node.kind as string] ?? 'attempt'}${count > 0 ? count + 1 : ''}`,
      );
    }
    this.lines = indented(this.#all(body)).flatMap(({ text, address: own }, index, all) => {
      const address = own === all[index - 1]?.address ? undefined : own;
      const [first, ...rest] = wrapLine(text, WIDTH);
      return [address === undefined ? first : `${first} // ${formatAddress(address)}`, ...rest];
    });
  }

  #all(nodes: readonly TreeNode[]): Line[] {
    return nodes.flatMap((node) => {
      const [first, ...rest] = this.#node(node);
      const label = this.#labels.has(node) ? `${this.#labels.get(node)}: ` : '';
      const declarations = this.#locals.declaredBefore(node).map((each) => ({
        text: this.#locals.declarationOf(each),
      }));
      return [...declarations, { text: label + first.text, address: node.address ?? first.address }, ...rest];
    });
  }

  #braced(head: string, body: readonly TreeNode[], tail = '}'): Line[] {
    return [{ text: `${head}{` }, ...indented(this.#all(body)), { text: tail }];
  }

  #node(node: TreeNode): Line[] {
    switch (node.kind) {
      case 'plain':
        return [{ text: `${this.#statement(node.statement, node)};` }];
      case 'if':
        return this.#if(node);
      case 'switch':
        return this.#switch(node);
      case 'loop':
        return this.#loop(node);
      case 'block':
        return this.#braced('', node.body);
      case 'return':
        return [{ text: `${['return', ...this.#results(node.operands)].join(' ')};` }];
      case 'throw':
        return [{ text: `throw new Error(${stringLiteral(node.reason ?? '')});` }];
      default:
        return [{ text: this.#farJumps.has(node) ? `${node.kind} ${this.#labels.get(node.of)};` : `${node.kind};` }];
    }
  }

  #results(operands: readonly Expression[]): string[] {
    const { results } = this.#procedure;
    const values = operands.map((operand, index) => this.#printer.text(operand, isFlagField(results[index])));
    return values.length > 1 ? [objectText(results.map((field, index) => [field, values[index]]))] : values;
  }

  #if({ condition, yes, no }: IfNode): Line[] {
    const head = `if (${this.#printer.text(condition, true)}) `;
    const lines = this.#braced(head, yes);
    if (no.length === 0) {
      const text = head + lines[1].text.trimStart();
      const isShort = lines.length === 3 && yes[0].kind !== 'if' && text.length <= LONGEST_ONE_LINE_IF;
      return isShort && !/^\s*(const|let) /.test(lines[1].text) ? [{ text, address: lines[1].address }] : lines;
    }
    const [only] = no;
    const isChain = no.length === 1 && only.kind === 'if' && this.#locals.declaredBefore(only).length === 0;
    if (!isChain) return [...lines.slice(0, -1), ...this.#braced('} else ', no)];
    const [first, ...rest] =
      only.no.length > 0 ? this.#if(only) : this.#braced(`if (${this.#printer.text(only.condition, true)}) `, only.yes);
    return [...lines.slice(0, -1), { text: `} else ${first.text}`, address: only.address }, ...rest];
  }

  #switch({ value, cases }: SwitchNode): Line[] {
    const lines = cases.flatMap(({ values, body }) => {
      const head = values.map((each) => `case ${hexLiteral(each)}:`).join(' ') || 'default:';
      const declares = body.some(
        (node) => this.#locals.keywordFor(node) || this.#locals.declaredBefore(node).length > 0,
      );
      return declares ? this.#braced(`${head} `, body) : [{ text: head }, ...indented(this.#all(body))];
    });
    return [{ text: `switch (${this.#printer.text(value)}) {` }, ...indented(lines), { text: '}' }];
  }

  #loop(node: LoopNode): Line[] {
    const { form, condition, start, update, body } = node;
    const test = condition ? this.#printer.text(condition, true) : 'true';
    if (form === 'do') return this.#braced('do ', body, `} while (${test});`);
    if (!start || !update) return this.#braced(`while (${test}) `, body);
    const parts = [this.#statement(start, node), test, this.#statement(update)];
    return this.#braced(`for (${parts.join('; ')}) `, body);
  }

  #statement(statement: Action, declarer?: TreeNode): string {
    const keyword = declarer ? this.#locals.keywordFor(declarer) : '';
    if (statement.kind === 'store') return this.#store(statement);
    if (statement.kind === 'call') return this.#call(statement, keyword);
    const {
      target,
      operands: [value],
    } = statement;
    if (!this.#locals.isRead(target)) return this.#printer.text(value, value.isBoolean);
    const annotation = declarer ? this.#locals.annotationFor(declarer, target) : '';
    return keyword + this.#assignment(this.#locals.nameOf(target) + annotation, target, value);
  }

  /** `former` is what the name held before. */
  #assignment(name: string, former: Expression, value: Expression): string {
    const { kind, operands } = value;
    const isSwapped = ['+', '&', '|', '^'].includes(kind) && looksSame(operands[1], former);
    const [left, right] = isSwapped ? operands.toReversed() : operands;
    if (former.isBoolean || !COMPOUND_OPERATORS.includes(kind) || !looksSame(left, former)) {
      return `${name} = ${this.#printer.text(value, former.isBoolean)}`;
    }
    const step = kind === '+' ? constantIn(right) : undefined;
    if (step === 1 || step === -1) return name + (step > 0 ? '++' : '--');
    return step && step < 0 ? `${name} -= ${-step}` : `${name} ${kind}= ${this.#printer.operand(right, kind)}`;
  }

  #store({ bytes, operands: [address, stored] }: Store): string {
    const field = portFieldAt(address);
    const value = field ? stored : lowBitsOf(stored, bytes === 1 ? 0xff : 0xffff);
    const name = this.#printer.assignable(address, bytes);
    if (name) return this.#assignment(name, readOf(address, bytes, { isBoolean: isFlagField(field ?? '') }), value);
    return `${bytes === 1 ? 'poke' : 'pokeWord'}(${this.#printer.address(address, true)}, ${this.#printer.text(value)})`;
  }

  #call({ callee, operands, results }: CallStep, keyword: string): string {
    const call = this.#printer.call(callee, operands);
    const targets = [...results].filter(([, target]) => this.#locals.isRead(target));
    const members = targets.map(([field, target]) => [field, this.#locals.nameOf(target)] as const);
    if (members.length === 0) return call;
    if (!givesObject(callee)) return `${keyword}${members[0][1]} = ${call}`;
    if (members.length === 1 && !keyword) return `${members[0][1]} = ${call}.${members[0][0]}`;
    return keyword ? `${keyword}${objectText(members)} = ${call}` : `(${objectText(members)} = ${call})`;
  }
}
