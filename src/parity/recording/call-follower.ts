/**
 * Follows the 6502 in and out of routines. On the whole machine the operating system and interrupts are 6502 code like
 * any other: here a stay in the system's ROM becomes one visit, and what an interrupt writes is an outside change.
 */

import type { Cpu } from '../../cpu/cpu.js';
import type { MachineObserver } from '../../machine/machine.js';
import type { Activation, CallListener } from './activation.js';
import type { AddressSpace } from './address-space.js';
import { ENDED_ELSEWHERE } from './frames.js';
import { cyclesAt, isBranch } from './instruction-time.js';
import type { RoutineEntries } from './routine-entries.js';
import { type CallDetails, Strands } from './strands.js';
import { copyRegisters, stackedWord, type Transfer, transferAt } from './transfer.js';

const BRK = 0x00;

export class CallFollower implements MachineObserver {
  readonly #cpu: Cpu;
  readonly #space: AddressSpace;
  readonly #entries: RoutineEntries | undefined;
  readonly #strands: Strands;
  /** Where the present instruction's accesses go, if any call wants them. */
  #logging: Activation | undefined;

  /** Without `entries`, it follows only the calls that it is told to `open`. */
  constructor(cpu: Cpu, space: AddressSpace, listener: CallListener, entries?: RoutineEntries) {
    this.#cpu = cpu;
    this.#space = space;
    this.#entries = entries;
    this.#strands = new Strands(cpu, space, listener);
  }

  /** For a call that begins here, and whose end the caller will tell by `close`. */
  open(details: CallDetails): void {
    this.abandon();
    this.#strands.current.begin(Number.POSITIVE_INFINITY, undefined);
    this.#strands.open({ address: this.#cpu.pc, s: ENDED_ELSEWHERE }, details);
  }

  close(): void {
    const strands = this.#strands;
    // The code may have ended with a jump to the operating system.
    strands.endAll();
    strands.close(strands.current.frames.open.splice(0), copyRegisters(this.#cpu));
    this.#logging = undefined;
  }

  /** Lets go of every call that is open. */
  abandon(): void {
    this.#strands.endAll();
    this.#strands.loseCalls();
    this.#logging = undefined;
  }

  instruction(cpu: Cpu): void {
    const strands = this.#strands;
    if (cpu.s >= strands.current.endsAt) this.#surface(cpu);
    const { current } = strands;
    const { pc } = cpu;
    if (current.hasJumped && current.openCalls > 0) current.log.edge(current.lastPc, pc);
    const isSystem = this.#space.isSystem(pc);
    if (!isSystem) this.#arrive(cpu, current);
    const opcode = cpu.memory[pc];
    const transfer = transferAt(cpu);
    if (current.openCalls > 0 && !isSystem) current.cycles += cyclesAt(cpu);
    current.lastPc = pc;
    current.lastTransfer = transfer;
    current.hasJumped = transfer !== undefined || isBranch(opcode);
    this.#logging = current.openCalls > 0 && !transfer && !isSystem ? current : undefined;
    if (opcode === BRK) this.interrupt(cpu);
    else if (transfer && !isSystem) this.#transfer(cpu, transfer, current);
    if (transfer?.by === 'rti' && strands.isInInterrupt && transfer.after.s >= current.endsAt) strands.end();
  }

  interrupt(cpu: Cpu): void {
    if (cpu.s >= this.#strands.current.endsAt) this.#surface(cpu);
    this.#strands.beginInterrupt();
    this.#logging = undefined;
  }

  read(address: number, value: number): void {
    this.#logging?.log.read(address, value);
  }

  write(address: number, value: number, previous: number): void {
    this.#logging?.log.write(address, value, previous);
    this.#strands.excuse(address, value);
  }

  /** The stack shows that a visit is over, or that an interrupt's handler has gone off without returning. */
  #surface(cpu: Cpu): void {
    const strands = this.#strands;
    while (cpu.s >= strands.current.endsAt) {
      const { visit } = strands.current;
      const hasReturned = visit?.returnsTo === cpu.pc;
      if (visit && !hasReturned && this.#space.isSystem(cpu.pc)) return;
      strands.end();
      const { frames } = strands.current;
      if (hasReturned) strands.close(frames.unwindTo(cpu.s), copyRegisters(cpu));
      else if (this.#entries) strands.loseCalls();
    }
  }

  #arrive(cpu: Cpu, current: Activation): void {
    const { lastTransfer, lastPc } = current;
    const isCalled = lastTransfer?.by === 'jsr' && lastTransfer.after.pc === cpu.pc;
    const details = this.#entries?.at(cpu, current, isCalled, this.#strands.isInInterrupt);
    if (!details && !isCalled) return;
    this.#strands.open({ address: cpu.pc, s: cpu.s, returnsTo: isCalled ? lastPc + 3 : undefined }, details);
  }

  #transfer({ memory, pc }: Cpu, transfer: Transfer, current: Activation): void {
    const strands = this.#strands;
    const { by, after, pointer } = transfer;
    const { frames, log, handlerS } = current;
    if (current.openCalls > 0) for (const address of pointer ?? []) log.read(address, memory[address]);
    const isToSystem = this.#space.isSystem(after.pc);
    const leavesHandler = isToSystem && by === 'jmp' && handlerS !== undefined && after.s >= handlerS;
    const ended = leavesHandler ? frames.open.splice(0).reverse() : frames.endedBy(transfer);
    // A new caller counts as a new path. The edge is told backwards, since the call does not run what it returns to.
    if (ended.length > 0 && current.openCalls > 0) log.edge(by === 'rts' ? after.pc : pc, pc);
    strands.close(ended, after);
    if (!isToSystem || by === 'rti') return;
    if (by === 'jsr') strands.open({ address: after.pc, s: after.s, returnsTo: pc + 3 }, undefined);
    const returnsTo = by === 'jsr' ? pc + 3 : stackedWord(memory, after.s) + 1;
    if (current.openCalls === 0) frames.unwindTo(after.s + 2);
    else if (after.s + 2 <= 0xff) strands.beginVisit(after.pc, after.s + 2, returnsTo & 0xffff);
    else strands.loseCalls();
  }
}
