/** Watches the 6502 run one routine: holds it to the memory that its contract allows, and notes its coverage. */

import { STACK_PAGE } from '../../cpu/bus.js';
import type { Cpu, Observer } from '../../cpu/cpu.js';
import { DECIMAL } from '../../cpu/flags.js';
import { LINK_BLOCK, LINK_ENTRY_BYTES, ROUTINE_NAMES } from '../routines/contracts/contract.js';
import type { Rig } from '../routines/rom-set.js';
import { type NamedSpan, nameOrAddress, symbolsOf } from '../routines/symbols.js';
import type { Footprint } from './footprint.js';
import { describeAddress, describeBreach, MAY_READ, MAY_WRITE, type Right, type Rights } from './rights.js';
import { type Exits, FELL_THROUGH, WENT_ELSEWHERE } from './verify/coverage.js';

const BRANCH_BYTES = 2;
const LINK_BLOCK_END: number = LINK_BLOCK + LINK_ENTRY_BYTES * ROUTINE_NAMES.length;
const OUTSIDE = -1;

export class Auditor implements Observer {
  /** Gathered over all the calls watched. */
  readonly exits: Exits;
  readonly #rig: Rig;
  readonly #rights: Rights;
  readonly #footprint: Footprint;
  readonly #isJump: Uint8Array;
  #base = 0;
  #stackTop = 0;
  #pc = 0;
  #offset = OUTSIDE;
  #breach: string | undefined;

  constructor(rig: Rig, rights: Rights, footprint: Footprint) {
    const { rom } = rig;
    this.#rig = rig;
    this.#rights = rights;
    this.#footprint = footprint;
    this.exits = new Uint8Array(rom.block.length);
    this.#isJump = new Uint8Array(rom.block.length);
    for (const offset of rom.layout.jumps) this.#isJump[offset] = 1;
  }

  /** Call once the case is set up. */
  begin(loadAddress: number): void {
    this.#base = loadAddress;
    this.#stackTop = STACK_PAGE + this.#rig.atari.cpu.s;
    // The caller pushes the return address.
    this.#footprint.write(this.#stackTop);
    this.#footprint.write(this.#stackTop - 1);
    this.#offset = OUTSIDE;
    this.#breach = undefined;
  }

  /** The first way in which the call broke its contract. */
  end(): string | undefined {
    if (this.#offset !== OUTSIDE) this.exits[this.#offset] |= WENT_ELSEWHERE;
    // BASIC's own arithmetic would go wrong afterwards.
    return this.#breach ?? (this.#rig.atari.cpu.p & DECIMAL ? 'it returned in decimal mode' : undefined);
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
    if (!isInBlock && !this.#breach && (pc < LINK_BLOCK || pc >= LINK_BLOCK_END))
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

  #symbols(): NamedSpan[] {
    return symbolsOf(this.#rig.rom.layout, this.#base);
  }

  #report(what: string): void {
    this.#breach ??= `${nameOrAddress(this.#symbols(), this.#pc)} ${what}`;
  }
}
