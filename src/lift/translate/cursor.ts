/** A place in a procedure that is being translated: the block so far, and what the registers and the stack hold. */

import { CPU_FIELDS, type CpuField } from '../../parity/routine/recorded-routine.js';
import { expressionOf, type Operand } from '../ir/arithmetic.js';
import { bitTest, relation } from '../ir/conditions.js';
import { constant, type Expression, type Local, readOf, variable } from '../ir/expression.js';
import { assignment, type Block, type Callee, newBlock, type Phi } from '../ir/graph.js';
import { registerVariable } from '../ir/places.js';

/** A JSR whose callee is being translated in line, and the stack's depth with its return address on. */
export interface InlineFrame {
  readonly site: number;
  readonly depth: number;
}

export type RegisterValues = Record<CpuField, Expression>;

export class BlockCursor {
  block: Block;
  registers: RegisterValues;
  /** The bytes that it has pushed. They are values like any other, and never reach memory. */
  slots: Expression[] = [];
  /** How many bytes it has pulled that were its caller's. */
  borrowed = 0;
  frames: readonly InlineFrame[] = [];
  /** If X came from TSX, the depth that it stands for. */
  depthInX: number | undefined;
  /** Where the depth is not known before it runs, the port's own stack is used instead of `slots`. */
  readonly usesPortStack: boolean;

  constructor(block: Block, registers: RegisterValues, usesPortStack: boolean) {
    this.block = block;
    this.registers = registers;
    this.usesPortStack = usesPortStack;
  }

  get depth(): number {
    return this.slots.length - this.borrowed;
  }

  /** Ways can meet only if they agree in this. */
  get shape(): string {
    return `${this.slots.length} ${this.borrowed} ${this.depthInX} ${this.frames.map(({ site }) => site)}`;
  }

  get values(): Expression[] {
    return [...CPU_FIELDS.map((field) => this.registers[field]), ...this.slots];
  }

  /** The same state in a new block. */
  fork(address?: number): BlockCursor {
    const copy = new BlockCursor(newBlock(address), { ...this.registers }, this.usesPortStack);
    const { borrowed, frames, depthInX } = this;
    return Object.assign(copy, { slots: [...this.slots], borrowed, frames, depthInX });
  }

  /** A new block where ways of this shape meet, with a phi for each of `values`. */
  junction(address: number): BlockCursor {
    const cursor = this.fork(address);
    for (const field of CPU_FIELDS) cursor.registers[field] = registerVariable(field);
    cursor.slots = this.slots.map(() => variable('saved'));
    cursor.block.phis = cursor.values.map((target): Phi => ({ target: target as Local, inputs: new Map() }));
    return cursor;
  }

  set(field: CpuField, value: Operand): void {
    this.registers[field] = expressionOf(value);
    if (field === 'x') this.depthInX = undefined;
  }

  /** Sets N and Z by the value, and gives it back. */
  test(value: Expression): Expression {
    this.set('zero', relation('===', value, 0));
    this.set('negative', bitTest(value, 0x80));
    return value;
  }

  read(address: Operand, bytes = 1, isVolatile = false): Local {
    const source = readOf(expressionOf(address), bytes, { isVolatile });
    const target = Object.assign(variable(bytes === 1 ? 'value' : 'address', source.range), { source });
    this.block.statements.push(assignment(target, source));
    return target;
  }

  write(address: Expression, value: Expression): void {
    this.block.statements.push({ kind: 'store', bytes: 1, operands: [address, value] });
  }

  call(callee: Callee, operands: Expression[] = [], results: readonly string[] = []): Local[] {
    const targets = results.map(registerVariable);
    const named = new Map(results.map((name, index) => [name, targets[index]]));
    this.block.statements.push({ kind: 'call', callee, operands, results: named });
    return targets;
  }

  push(value: Expression): void {
    if (this.usesPortStack) this.call({ kind: 'push' }, [value]);
    else this.slots.push(value);
  }

  pull(): Expression {
    const own = this.slots.pop();
    if (own) return own;
    if (!this.usesPortStack) this.borrowed++;
    return this.call({ kind: 'pull' }, [], ['pulled'])[0];
  }

  /** As TXS does. */
  setDepth(depth: number): void {
    while (this.depth > depth) this.pull();
    while (this.depth < depth) this.push(constant(0));
  }

  /** Puts on the port's stack what the routine leaves there. */
  flush(): void {
    for (const value of this.slots.splice(0)) this.call({ kind: 'push' }, [value]);
  }
}
