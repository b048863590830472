/** Moves reads and calls into the expressions that use them, wherever nothing could tell. */

import { constantIn, type Expression, hasEffect, invocation, type Local, nodesIn, readOf } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import {
  type Action,
  type Assignment,
  type Block,
  type CallStep,
  definedBy,
  type Procedure,
  stepsOf,
} from '../ir/graph.js';
import { type MemoryPlace, placesReadBy, type Writes } from '../ir/places.js';
import { BYTE, liesIn, WORD } from '../ir/ranges.js';
import { mentionsIn, type StepInBlock, VariableUses } from './uses.js';

export interface FoldingRules {
  readonly writes: Writes;
  isPlainMemory(address: number): boolean;
}

/** Not behind `&&`, `||` or `?`. */
function isAlwaysComputed(node: Expression, wanted: Local): boolean {
  const operands = ['&&', '||', '?:'].includes(node.kind) ? node.operands.slice(0, 1) : node.operands;
  return node === wanted || operands.some((operand) => isAlwaysComputed(operand, wanted));
}

class Folder {
  readonly #uses: VariableUses;
  readonly #rules: FoldingRules;

  constructor(flow: Flow, rules: FoldingRules) {
    this.#uses = new VariableUses(flow);
    this.#rules = rules;
  }

  foldRead(block: Block, step: Assignment): boolean {
    const { target, operands } = step;
    const [value] = operands;
    const uses = this.#uses.of(target);
    const here = { block, step };
    if (value.kind !== 'load' || this.#uses.isCarried(target)) return false;
    const isRepeatable = value.operands[0].kind === 'constant' && !value.isVolatile;
    if (!isRepeatable && (uses.length !== 1 || uses[0].block !== block)) return false;
    if (hasEffect(value) && !this.#isNextEffect(here, target)) return false;
    if (!this.#staysUntil(here, uses, placesReadBy(operands))) return false;
    this.#uses.fold(here, target, value);
    return true;
  }

  /** A value that is stored at once can be called by the name of where it went. */
  nameByStore(block: Block, step: Action): void {
    const [target, ...more] = definedBy(step);
    if (!target || more.length > 0) return;
    const store = block.statements[block.statements.indexOf(step) + 1];
    if (store?.kind !== 'store' || store.operands[1] !== target || this.#uses.isCarried(target)) return;
    const {
      bytes,
      operands: [address],
    } = store;
    const at = constantIn(address);
    if (at === undefined || !this.#rules.isPlainMemory(at) || !this.#rules.isPlainMemory(at + bytes - 1)) return;
    if (target.isBoolean || !liesIn(target.range, bytes === 1 ? BYTE : WORD)) return;
    const others = this.#uses.of(target).filter((use) => use.step !== store);
    if (!this.#staysUntil({ block, step: store }, others, [{ address, bytes }])) return;
    this.#uses.replace(others, target, readOf(address, bytes));
    if (step.kind === 'assign') this.#uses.fold({ block, step }, target, step.operands[0]);
  }

  foldCall(block: Block, step: CallStep): void {
    const [[field, target] = [], ...others] = step.results;
    if (!field || !target || others.length > 0 || this.#uses.isCarried(target)) return;
    const [use, ...more] = this.#uses.of(target);
    const steps = stepsOf(block);
    if (more.length > 0 || use?.step !== steps[steps.indexOf(step) + 1]) return;
    if (!this.#isNextEffect({ block, step }, target)) return;
    const value = invocation(step.callee, step.operands, field, target);
    const callees = [...nodesIn([value])].flatMap((node) => (node.kind === 'invocation' ? [node.callee] : []));
    const mayChange = (place: MemoryPlace): boolean =>
      callees.some((callee) => this.#rules.writes.callMayChange(callee, place));
    if (!placesReadBy(use.step.operands).some(mayChange)) this.#uses.fold({ block, step }, target, value);
  }

  /** Whether its only use is sure to run, with no other effect before it. */
  #isNextEffect(from: StepInBlock, target: Local): boolean {
    const [use] = this.#uses.of(target);
    const { operands } = use.step;
    const passed = this.#uses.between(from, use);
    return (
      operands.flatMap(mentionsIn).filter((each) => each === target).length === 1 &&
      operands.some((operand) => isAlwaysComputed(operand, target)) &&
      passed.every(({ kind }) => kind === 'assign') &&
      ![...passed, use.step].some((step) => step.operands.some(hasEffect))
    );
  }

  #staysUntil(from: StepInBlock, uses: readonly StepInBlock[], places: readonly MemoryPlace[]): boolean {
    const { writes } = this.#rules;
    return uses.every((use) =>
      this.#uses.between(from, use).every((step) => places.every((place) => !writes.mayChange(step, place))),
    );
  }
}

export function foldReads(procedure: Procedure, rules: FoldingRules): void {
  const flow = new Flow(procedure);
  const folder = new Folder(flow, rules);
  for (const block of flow.blocks) {
    for (const step of [...block.statements]) {
      if (step.kind !== 'assign' || !folder.foldRead(block, step)) folder.nameByStore(block, step);
    }
  }
}

/** After this a step may write from inside its operands, so nothing more may be moved. */
export function foldCalls(procedure: Procedure, rules: FoldingRules): void {
  const flow = new Flow(procedure);
  const folder = new Folder(flow, rules);
  for (const block of flow.blocks) {
    for (const step of [...block.statements]) if (step.kind === 'call') folder.foldCall(block, step);
  }
}
