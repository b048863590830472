/** Grows a procedure's graph: blocks where ways meet, and the ways that a block can end. */

import { formatAddress } from '../../input/numbers.js';
import { CPU_FIELDS, type CpuField } from '../../parity/routine/recorded-routine.js';
import type { Expression } from '../ir/expression.js';
import { type Block, type Exit, jumpTo, newBlock, type Procedure, returning } from '../ir/graph.js';
import { isFlagField, writeField } from '../ir/places.js';
import type { BlockCursor } from './cursor.js';
import type { RoutineImage } from './routine-image.js';
import { visitSystem, WAYS_OUT } from './services.js';

export interface CalleeSource {
  readonly image: RoutineImage;
  /** The subroutine that starts here, if it can be a function. */
  subroutineAt(address: number): Procedure | undefined;
  /** The same, but only if something calls it. */
  tailCallee(address: number): Procedure | undefined;
}

/** Of a procedure that the port's caller enters, and that may therefore do what it likes with the stack. */
export interface Outermost {
  readonly liveAtExit: readonly CpuField[];
  readonly isInterrupt: boolean;
  readonly stackPointer: Expression;
}

export type Continuation = (cursor: BlockCursor) => void;

/** A loop that pushes or pulls is unrolled as far as this, in case its count turns out to be a constant. */
const MOST_PUSHED = 40;
const MOST_BORROWED = 10;
const MOST_BLOCKS = 20_000;

export class Builder {
  readonly procedure: Procedure;
  readonly image: RoutineImage;
  readonly outermost: Outermost | undefined;
  /** Blocks that are still to be translated. */
  readonly waiting: BlockCursor[] = [];
  /** Exits at which the stack had got too deep or too shallow to be kept in variables. */
  readonly runaways = new Set<Exit>();
  /** The depths at which TSX has been met, which a TXS may go back to. */
  readonly savedDepths = new Set<number>();
  /** Whether it uses the stack in a way that makes sense only together with its caller. */
  needsCaller = false;
  readonly #surroundings: CalleeSource;
  readonly #junctions = new Map<string, Block>();
  readonly #mostPushed: number;

  constructor(procedure: Procedure, surroundings: CalleeSource, start: BlockCursor, outermost?: Outermost) {
    this.procedure = procedure;
    this.image = surroundings.image;
    this.outermost = outermost;
    this.#surroundings = surroundings;
    this.#mostPushed = start.slots.length + MOST_PUSHED;
  }

  /** Goes on at an address, by a jump or by running into it. */
  jump(cursor: BlockCursor, address: number): void {
    const service = this.image.services.get(address);
    const isBare = cursor.slots.length + cursor.borrowed + cursor.frames.length === 0 && !cursor.usesPortStack;
    const callee = isBare && !this.outermost?.isInterrupt ? this.#surroundings.tailCallee(address) : undefined;
    if (service !== undefined && WAYS_OUT.includes(service)) this.leave(cursor, service);
    else if (callee && callee !== this.procedure) {
      this.call(cursor, callee);
      this.finish(cursor);
    } else this.enter(cursor, address);
  }

  enter(cursor: BlockCursor, address: number): void {
    const isFull = this.#junctions.size > MOST_BLOCKS;
    if (isFull || cursor.slots.length > this.#mostPushed || cursor.borrowed > MOST_BORROWED) {
      this.fail(cursor, `the stack cannot be followed at ${formatAddress(address)}`);
      this.runaways.add(cursor.block.exit);
      return;
    }
    const key = `${address} ${cursor.shape}`;
    let block = this.#junctions.get(key);
    if (!block) {
      const junction = cursor.junction(address);
      block = junction.block;
      this.#junctions.set(key, block);
      this.waiting.push(junction);
    }
    for (const [index, value] of cursor.values.entries()) block.phis[index].inputs.set(cursor.block, value);
    cursor.block.exit = jumpTo(block);
  }

  branch(cursor: BlockCursor, condition: Expression, ways: readonly [yes: Continuation, no: Continuation]): void {
    cursor.block.exit = { kind: 'branch', operands: [condition], targets: ways.map((way) => this.#side(cursor, way)) };
  }

  /** A value that has no case throws, with the reason. */
  choose(cursor: BlockCursor, value: Expression, cases: ReadonlyMap<number, Continuation>, reason: string): void {
    const targets = [...cases.values()].map((way) => this.#side(cursor, way));
    targets.push(newBlock(undefined, { kind: 'throw', operands: [], targets: [], reason }));
    cursor.block.exit = { kind: 'switch', operands: [value], targets, cases: [...cases.keys()].map((each) => [each]) };
  }

  fail(cursor: BlockCursor, reason: string): void {
    cursor.block.exit = { kind: 'throw', operands: [], targets: [], reason };
  }

  call(cursor: BlockCursor, callee: Procedure): void {
    const results = cursor.call(callee, cursor.values.slice(0, CPU_FIELDS.length), CPU_FIELDS);
    for (const [index, field] of CPU_FIELDS.entries()) cursor.set(field, results[index]);
  }

  /** Says whether the address could be called. If not, its code must be translated in line. */
  tryCall(cursor: BlockCursor, address: number): boolean {
    const service = this.image.services.get(address);
    const callee = service === undefined ? this.#surroundings.subroutineAt(address) : undefined;
    if (callee) this.call(cursor, callee);
    else if (service !== undefined && !WAYS_OUT.includes(service)) visitSystem(cursor, service);
    else return false;
    return true;
  }

  /** RTI takes the flags from the stack, so they need no handing back. */
  finish(cursor: BlockCursor, isRti = false): void {
    const live = this.outermost?.liveAtExit.filter((field) => !isRti || !isFlagField(field));
    if (live) this.#handBack(cursor, live);
    else cursor.flush();
    cursor.block.exit = returning(this.outermost ? [] : cursor.values.slice(0, CPU_FIELDS.length));
  }

  leave(cursor: BlockCursor, name: string): void {
    this.finish(cursor);
    cursor.call({ kind: 'leave', name });
    this.needsCaller = true;
  }

  #handBack(cursor: BlockCursor, liveAtExit: readonly CpuField[]): void {
    cursor.flush();
    cursor.block.statements.push(...liveAtExit.map((field) => writeField(field, cursor.registers[field])));
  }

  #side(cursor: BlockCursor, way: Continuation): Block {
    const side = cursor.fork();
    const { block } = side;
    way(side);
    return block;
  }
}
