/** Nests the blocks of a graph in which every loop has one way in. */

import { relation } from '../ir/conditions.js';
import { Flow } from '../ir/flow.js';
import type { Block, Procedure } from '../ir/graph.js';
import { conditional } from './conditionals.js';
import { Followers } from './followers.js';
import { type BlockNode, type Breakable, fallsThrough, type LoopNode, type SwitchNode, type TreeNode } from './tree.js';

/** Where control goes on: a block, or out of the function. */
type Sequel = Block | 'end';

interface Enclosure {
  readonly node: Breakable;
  /** Where `break` and `continue` lead. */
  readonly after: Sequel;
  readonly header?: Block;
  readonly outer: Enclosure | undefined;
}

interface Context {
  readonly next: Sequel;
  readonly enclosure: Enclosure | undefined;
}

function startingAt(address: number | undefined, nodes: TreeNode[]): TreeNode[] {
  if (nodes.length > 0 && address !== undefined) nodes[0].address = address;
  return nodes;
}

function innermostLoop(enclosure: Enclosure | undefined): Enclosure | undefined {
  return !enclosure || enclosure.node.kind === 'loop' ? enclosure : innermostLoop(enclosure.outer);
}

class Nester {
  readonly #flow: Flow;
  readonly #followers: Followers;
  readonly #leftByJump = new Set<Breakable>();

  constructor(flow: Flow) {
    this.#flow = flow;
    this.#followers = new Followers(flow);
  }

  nest(block: Block, context: Context): TreeNode[] {
    const own = (inner: Context): TreeNode[] =>
      this.#followedBy(this.#followers.afterBlock(block), inner, (innermost) => this.#contents(block, innermost));
    if (!this.#flow.loops.has(block)) return own(context);
    return this.#followedBy(this.#followers.afterLoop(block), context, ({ next, enclosure }) => {
      const node: LoopNode = { kind: 'loop', form: 'forever', body: [], address: block.address };
      node.body = own({ next: block, enclosure: { node, after: next, header: block, outer: enclosure } });
      if (node.body[0]?.address === block.address && node.body[0]) node.body[0].address = undefined;
      return [node];
    });
  }

  #followedBy(followers: readonly Block[], context: Context, first: (context: Context) => TreeNode[]): TreeNode[] {
    const last = followers.at(-1);
    if (!last) return first(context);
    const node: BlockNode = { kind: 'block', body: [] };
    const enclosure = { node, after: last, outer: context.enclosure };
    node.body = this.#followedBy(followers.slice(0, -1), { next: last, enclosure }, first);
    return [...(this.#leftByJump.has(node) ? [node] : node.body), ...this.nest(last, context)];
  }

  #contents(block: Block, context: Context): TreeNode[] {
    const statements = block.statements.map((statement): TreeNode => ({ kind: 'plain', statement }));
    return startingAt(block.address, [...statements, ...this.#exit(block, context)]);
  }

  #exit(block: Block, context: Context): TreeNode[] {
    const { kind, operands, targets, cases = [], reason } = block.exit;
    const go = (target: Block): TreeNode[] => this.#go(block, target, context);
    if (kind === 'goto') return go(targets[0]);
    if (kind === 'return' && operands.length === 0 && context.next === 'end') return [];
    if (kind === 'return' || kind === 'throw') return [{ kind, operands, reason }];
    if (kind === 'switch' && cases.flat().length > 1) return [this.#switch(block, context)];
    const condition = kind === 'branch' ? operands[0] : relation('===', operands[0], cases[0][0]);
    return conditional(condition, go(targets[0]), go(targets[1]), context.next === 'end');
  }

  #switch(block: Block, { next, enclosure }: Context): SwitchNode {
    const { operands, targets, cases = [] } = block.exit;
    const node: SwitchNode = { kind: 'switch', value: operands[0], cases: [] };
    for (const [index, target] of targets.entries()) {
      const body = this.#go(block, target, { next, enclosure: { node, after: next, outer: enclosure } });
      if (fallsThrough(body)) body.push({ kind: 'break', of: node });
      node.cases.push({ values: cases[index] ?? [], body });
    }
    return node;
  }

  #go(from: Block, to: Block, context: Context): TreeNode[] {
    if (!this.#flow.goesBack(from, to) && !this.#followers.has(to)) return this.nest(to, context);
    if (context.next === to) return [];
    let around = context.enclosure as Enclosure;
    while (around.after !== to && around.header !== to) around = around.outer as Enclosure;
    const isReturn = to.statements.length === 0 && to.exit.kind === 'return' && to.exit.operands.length === 0;
    if (isReturn && around !== innermostLoop(context.enclosure)) return [{ kind: 'return', operands: [] }];
    this.#leftByJump.add(around.node);
    return [{ kind: around.header === to ? 'continue' : 'break', of: around.node }];
  }
}

export function nestBlocks(procedure: Procedure): TreeNode[] {
  return new Nester(new Flow(procedure)).nest(procedure.entry, { next: 'end', enclosure: undefined });
}
