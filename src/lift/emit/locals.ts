/** Declares each local variable in the smallest scope that holds all its uses, and names it. */

import { isIdentifier } from '../../parity/routine/naming/identifiers.js';
import { type Expression, type Local, variablesIn } from '../ir/expression.js';
import { type Action, definedBy } from '../ir/graph.js';
import type { Structured } from '../structure/structure.js';
import { allNodes, bodiesOf, type TreeNode } from '../structure/tree.js';

export function ownStatements(node: TreeNode): Action[] {
  if (node.kind === 'plain') return [node.statement];
  return node.kind === 'loop' ? [node.start ?? [], node.update ?? []].flat() : [];
}

/** Those outside its bodies. */
export function expressionsOf(node: TreeNode): readonly Expression[] {
  if (node.kind === 'switch') return [node.value];
  if (node.kind === 'return') return node.operands;
  const condition = node.kind === 'if' || node.kind === 'loop' ? node.condition : undefined;
  return [...(condition ? [condition] : []), ...ownStatements(node).flatMap(({ operands }) => operands)];
}

function ownMentions(node: TreeNode): Local[] {
  return [...ownStatements(node).flatMap(definedBy), ...variablesIn(expressionsOf(node))];
}

export interface LocalNaming {
  /** The best name for it, if that is free. */
  wanted(variable: Local): string;
  isGlobal(name: string): boolean;
}

export class Locals {
  readonly #naming: LocalNaming;
  readonly #parameters: readonly Local[];
  readonly #names = new Map<Local, string>();
  readonly #assignments = new Map<Local, number>();
  readonly #read: ReadonlySet<Local>;
  /** TypeScript cannot see that these are assigned before they are used. */
  readonly #unsure: ReadonlySet<Local>;
  /** TypeScript would go round in a circle to find the types that these declare. */
  readonly #annotated: ReadonlySet<TreeNode>;
  readonly #before = new Map<TreeNode, Local[]>();
  readonly #declaring = new Set<TreeNode>();
  readonly #mentions = new Map<TreeNode, Set<Local>>();

  constructor({ body, tangledAt }: Structured, parameters: readonly Local[], naming: LocalNaming) {
    this.#naming = naming;
    this.#parameters = parameters;
    const nodes = allNodes(body);
    this.#read = new Set(variablesIn(nodes.flatMap(expressionsOf)));
    for (const target of nodes.flatMap(ownStatements).flatMap(definedBy)) {
      this.#assignments.set(target, (this.#assignments.get(target) ?? 0) + 1);
    }
    const mayBeSkipped = nodes.filter((node) => node.kind === 'loop' && node.form === 'for');
    this.#unsure =
      tangledAt !== undefined
        ? this.#read
        : new Set(
            mayBeSkipped
              .flatMap(bodiesOf)
              .flatMap((inner) => allNodes(inner))
              .flatMap(ownStatements)
              .flatMap(definedBy),
          );
    const taken = new Set<string>();
    for (const parameter of parameters) this.#name(parameter, taken);
    this.#declareIn(body, taken);
    if (tangledAt !== undefined) this.#hoist(body);
    const looped = nodes.filter(({ kind }) => kind === 'loop').flatMap((loop) => allNodes([loop]));
    const isChangingFlag = (each: Local): boolean =>
      each.isBoolean && this.#assignments.has(each) && !this.#isConstant(each);
    this.#annotated = new Set(looped.filter((node) => variablesIn(expressionsOf(node)).some(isChangingFlag)));
  }

  nameOf(variable: Local): string {
    return this.#names.get(variable) as string;
  }

  isRead(variable: Local): boolean {
    return this.#read.has(variable);
  }

  /** Those that need a `let` of their own before the statement. */
  declaredBefore(node: TreeNode): readonly Local[] {
    return this.#before.get(node) ?? [];
  }

  declarationOf(variable: Local): string {
    const [type, value] = variable.isBoolean ? ['boolean', 'false'] : ['number', '0'];
    return `let ${this.nameOf(variable)}${this.#unsure.has(variable) ? ` = ${value}` : `: ${type}`};`;
  }

  /** What to put before its assignment. */
  keywordFor(node: TreeNode): string {
    if (!this.#declaring.has(node)) return '';
    const targets = definedBy(ownStatements(node)[0]);
    return targets.every((target) => this.#isConstant(target)) ? 'const ' : 'let ';
  }

  annotationFor(node: TreeNode, target: Local): string {
    if (!this.#declaring.has(node) || !this.#annotated.has(node)) return '';
    return target.isBoolean ? ': boolean' : ': number';
  }

  #isConstant(variable: Local): boolean {
    return this.#assignments.get(variable) === 1 && !this.#parameters.includes(variable);
  }

  /** Between the cases of a tangle's `switch`, a value must outlast the loop's body. */
  #hoist(body: readonly TreeNode[]): void {
    const hoisted = [...this.#before.values()].flat();
    this.#before.clear();
    this.#names.clear();
    this.#declaring.clear();
    const taken = new Set<string>();
    for (const variable of [...this.#parameters, ...hoisted]) this.#name(variable, taken);
    this.#declareIn(body, taken);
    this.#before.set(body[0], [...hoisted, ...this.declaredBefore(body[0])]);
  }

  #mentionsIn(node: TreeNode): Set<Local> {
    const known = this.#mentions.get(node);
    if (known) return known;
    const inner = bodiesOf(node).flatMap((body) => body.flatMap((each) => [...this.#mentionsIn(each)]));
    const mentions = new Set([...ownMentions(node), ...inner].filter((each) => this.isRead(each)));
    this.#mentions.set(node, mentions);
    return mentions;
  }

  #declareIn(nodes: readonly TreeNode[], outer: ReadonlySet<string>): void {
    const taken = new Set(outer);
    const users = new Map<Local, number>();
    for (const node of nodes) for (const each of this.#mentionsIn(node)) users.set(each, (users.get(each) ?? 0) + 1);
    const counters = new Map<TreeNode, Local>();
    for (const node of nodes) {
      const isSpread = (each: Local): boolean =>
        ownMentions(node).includes(each) ||
        bodiesOf(node).filter((body) => body.some((inner) => this.#mentionsIn(inner).has(each))).length > 1;
      const fresh = [...this.#mentionsIn(node)].filter(
        (each) => !this.#names.has(each) && (users.get(each) !== 1 || isSpread(each)),
      );
      const targets = ownStatements(node)
        .slice(0, 1)
        .flatMap(definedBy)
        .filter((each) => this.isRead(each));
      const isOwn = (each: Local): boolean => fresh.includes(each) && (node.kind === 'plain' || users.get(each) === 1);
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

  #name(variable: Local, taken: Set<string>): void {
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
