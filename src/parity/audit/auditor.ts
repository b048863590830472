/** Watches the 6502 run one routine: holds it to the memory that its contract allows, and notes its coverage. */

import { STACK_PAGE } from '../../cpu/bus.js';
import type { Cpu, Observer } from '../../cpu/cpu.js';
import { DECIMAL } from '../../cpu/flags.js';
import type { NamedSpan } from '../names.js';
import { describeAddress, nameOrAddress } from '../names.js';
import { contains } from '../spans.js';
import type { Subject } from '../subject.js';
import { namesAt } from '../subject.js';
import { type Exits, FELL_THROUGH, WENT_ELSEWHERE } from '../verify/coverage.js';
import type { Footprint } from './footprint.js';
import { describeBreach, MAY_READ, MAY_WRITE, type Right, type Rights } from './rights.js';

const BRANCH_BYTES = 2;
const OUTSIDE = -1;

export class Auditor implements Observer {
  /** Gathered over all the calls watched. */
  readonly exits: Exits;
  readonly #subject: Subject;
  readonly #cpu: Cpu;
  readonly #rights: Rights;
  readonly #footprint: Footprint;
  readonly #isJump: Uint8Array;
  #base = 0;
  #stackTop = 0;
  #pc = 0;
  #offset = OUTSIDE;
  #breach: string | undefined;

  constructor(subject: Subject, cpu: Cpu, rights: Rights, footprint: Footprint) {
    const { length } = subject.image.block.bytes;
    this.#subject = subject;
    this.#cpu = cpu;
    this.#rights = rights;
    this.#footprint = footprint;
    this.exits = new Uint8Array(length);
    this.#isJump = new Uint8Array(length);
    for (const offset of subject.jumps ?? []) this.#isJump[offset] = 1;
  }

  /** Call once the case is set up. */
  begin(loadAddress: number, argumentCount: number): void {
    this.#base = loadAddress;
    this.#stackTop = STACK_PAGE + this.#cpu.s;
    // The caller pushes the return address, and USR its arguments and their count.
    const stacked = this.#subject.convention === 'usr' ? 3 + 2 * argumentCount : 2;
    for (let depth = 0; depth < stacked; depth++) this.#footprint.write(this.#stackTop - depth);
    this.#offset = OUTSIDE;
    this.#breach = undefined;
  }

  /** The first way in which the call broke its contract. */
  end(): string | undefined {
    if (this.#offset !== OUTSIDE) this.exits[this.#offset] |= WENT_ELSEWHERE;
    // BASIC's own arithmetic would go wrong afterwards.
    return this.#breach ?? (this.#cpu.p & DECIMAL ? 'it returned in decimal mode' : undefined);
  }

  instruction({ pc, memory }: Cpu): void {
    this.#footprint.execute(memory[pc]);
    if (this.#offset !== OUTSIDE) {
      const fellThrough = pc === this.#pc + BRANCH_BYTES;
      this.exits[this.#offset] |= fellThrough ? FELL_THROUGH : WENT_ELSEWHERE;
      if (fellThrough && this.#isJump[this.#offset]) this.#report('fell through a branch that stands for a jump');
    }
    const offset = pc - this.#base;
    const isInBlock = offset >= 0 && offset < this.exits.length;
    if (!isInBlock && !this.#breach && !this.#isOutsideCode(pc))
      this.#report(`left the block, for ${describeAddress(pc, this.#symbols())}`);
    this.#offset = isInBlock ? offset : OUTSIDE;
    this.#pc = pc;
  }

  read(address: number): void {
    this.#audit(address, MAY_READ);
    this.#footprint.read(address);
  }

  write(address: number): void {
    this.#audit(address, MAY_WRITE);
    this.#footprint.write(address);
  }

  #audit(address: number, right: Right): void {
    if (this.#rights.allow(address, right) || (address >= STACK_PAGE && address <= this.#stackTop)) return;
    if (!this.#breach) this.#report(describeBreach(right, address, this.#symbols()));
  }

  #isOutsideCode(pc: number): boolean {
    return this.#subject.outsideCode?.some((span) => contains(span, pc)) ?? false;
  }

  #symbols(): NamedSpan[] {
    return namesAt(this.#subject, this.#base);
  }

  #report(what: string): void {
    this.#breach ??= `${nameOrAddress(this.#symbols(), this.#pc)} ${what}`;
  }
}
