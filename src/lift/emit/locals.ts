/** Declares each local variable in the smallest scope that holds all its uses, and names it. */

import { isIdentifier } from '../../parity/routine/naming/identifiers.js';
import { type Expression, type Variable, variablesIn } from '../ir/expression.js';
import { definedBy, type Statement } from '../ir/graph.js';
import { allNodes, bodiesOf, type TreeNode } from '../structure/tree.js';

export function statementsOf(node: TreeNode): Statement[] {
  if (node.kind === 'plain') return [node.statement];
  return node.kind === 'loop' ? [node.start ?? [], node.update ?? []].flat() : [];
}

/** Those outside its bodies. */
export function expressionsOf(node: TreeNode): readonly Expression[] {
  if (node.kind === 'switch') return [node.value];
  if (node.kind === 'return') return node.operands;
  const condition = node.kind === 'if' || node.kind === 'loop' ? node.condition : undefined;
  return [...(condition ? [condition] : []), ...statementsOf(node).flatMap(({ operands }) => operands)];
}

function ownMentions(node: TreeNode): Variable[] {
  return [...statementsOf(node).flatMap(definedBy), ...variablesIn(expressionsOf(node))];
}

export interface LocalNaming {
  /** The best name for it, if that is free. */
  wanted(variable: Variable): string;
  isGlobal(name: string): boolean;
}

export class Locals {
  readonly #naming: LocalNaming;
  readonly #names = new Map<Variable, string>();
  readonly #assignments = new Map<Variable, number>();
  readonly #read: ReadonlySet<Variable>;
  readonly #before = new Map<TreeNode, Variable[]>();
  readonly #declaring = new Set<TreeNode>();
  readonly #mentions = new Map<TreeNode, Set<Variable>>();

  constructor(body: readonly TreeNode[], parameters: readonly Variable[], naming: LocalNaming) {
    this.#naming = naming;
    const nodes = allNodes(body);
    this.#read = new Set(variablesIn(nodes.flatMap(expressionsOf)));
    for (const target of nodes.flatMap(statementsOf).flatMap(definedBy)) {
      this.#assignments.set(target, (this.#assignments.get(target) ?? 0) + 1);
    }
    const taken = new Set<string>();
    for (const parameter of parameters) this.#name(parameter, taken);
    this.#declareIn(body, taken);
  }

  nameOf(variable: Variable): string {
    return this.#names.get(variable) as string;
  }

  isRead(variable: Variable): boolean {
    return this.#read.has(variable);
  }

  /** Those that need a `let` of their own before the statement. */
  declaredBefore(node: TreeNode): readonly Variable[] {
    return this.#before.get(node) ?? [];
  }

  /** What to put before its assignment. */
  keywordFor(node: TreeNode): string {
    if (!this.#declaring.has(node)) return '';
    const targets = definedBy(statementsOf(node)[0]);
    return targets.every((target) => this.#assignments.get(target) === 1) ? 'const ' : 'let ';
  }

  #mentionsIn(node: TreeNode): Set<Variable> {
    const known = this.#mentions.get(node);
    if (known) return known;
    const inner = bodiesOf(node).flatMap((body) => body.flatMap((each) => [...this.#mentionsIn(each)]));
    const mentions = new Set([...ownMentions(node), ...inner].filter((each) => this.isRead(each)));
    this.#mentions.set(node, mentions);
    return mentions;
  }

  #declareIn(nodes: readonly TreeNode[], outer: ReadonlySet<string>): void {
    const taken = new Set(outer);
    const users = new Map<Variable, number>();
    for (const node of nodes) for (const each of this.#mentionsIn(node)) users.set(each, (users.get(each) ?? 0) + 1);
    const counters = new Map<TreeNode, Variable>();
    for (const node of nodes) {
      const isSpread = (each: Variable): boolean =>
        ownMentions(node).includes(each) ||
        bodiesOf(node).filter((body) => body.some((inner) => this.#mentionsIn(inner).has(each))).length > 1;
      const fresh = [...this.#mentionsIn(node)].filter(
        (each) => !this.#names.has(each) && (users.get(each) !== 1 || isSpread(each)),
      );
      const targets = statementsOf(node)
        .slice(0, 1)
        .flatMap(definedBy)
        .filter((each) => this.isRead(each));
      const isOwn = (each: Variable): boolean =>
        fresh.includes(each) && (node.kind === 'plain' || users.get(each) === 1);
      const declared = targets.length > 0 && targets.every(isOwn) ? targets : [];
      if (declared.length > 0) this.#declaring.add(node);
      if (declared.length > 0 && node.kind === 'loop') counters.set(node, declared[0]);
      this.#before.set(
        node,
        fresh.filter((each) => !declared.includes(each)),
      );
      for (const each of fresh) if (each !== counters.get(node)) this.#name(each, taken);
    }
    for (const node of nodes) {
      const counter = counters.get(node);
      const inner = counter ? new Set(taken) : taken;
      if (counter) this.#name(counter, inner);
      for (const body of bodiesOf(node)) this.#declareIn(body, inner);
    }
  }

  #name(variable: Variable, taken: Set<string>): void {
    const wanted = this.#naming.wanted(variable);
    const stem = /\d$/.test(wanted) ? `${wanted}_` : wanted;
    let name = wanted;
    for (let count = 2; taken.has(name) || this.#naming.isGlobal(name) || !isIdentifier(name); count++) {
      name = `${stem.slice(0, 56)}${count}`;
    }
    taken.add(name);
    this.#names.set(variable, name);
  }
}
