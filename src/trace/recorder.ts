/**
 * Turns a running CPU into trace events. Give it to the CPU as an observer, bracket each call from outside with
 * `beginCall` and `endCall` if there are any, and `close` it. It holds one instruction at a time.
 */

import { STACK_PAGE } from '../cpu/bus.js';
import type { Cpu, Observer } from '../cpu/cpu.js';
import { ALL_OPCODES } from '../cpu/opcodes.js';
import type { MachineObserver } from '../machine/machine.js';
import { type CallStart, CallTracker, type FieldReader } from './call-tracker.js';
import { type Fields, registersOf, type Sink, type Standard, type Step } from './events.js';
import { KnownMemory } from './known-memory.js';
import { SymbolTable, type TraceSymbol } from './symbol-table.js';
import { isServedInPlace, maySwitchBanks } from './unseen-changes.js';

const PAGE_BYTES = 0x100;

export interface TraceSession {
  readonly observer: Observer;
  beginCall(start: CallStart, cpu: Cpu): void;
  endCall(result: { readonly outputs?: Fields }, cpu: Cpu): void;
  /** The call will never return. */
  abandonCall?(cpu: Cpu): void;
  /** Calls that are still open are marked unfinished. Closing again does nothing. */
  close(cpu: Cpu): void;
}

export class Recorder implements TraceSession, MachineObserver {
  readonly observer: Observer = this;
  /** Gives inputs and outputs to the calls that come without them, as nested ones do. */
  readFields: FieldReader | undefined;
  readonly #sink: Sink;
  readonly #tracker: CallTracker;
  readonly #known: KnownMemory;
  readonly #isWholeMachine: boolean;
  #step: Step | undefined;
  /** One that has yet to reach its handler. */
  #interrupt: { readonly kind: string; readonly cycle: number } | undefined;
  #cpu: Cpu | undefined;
  #instructions = 0;
  #isClosed = false;

  /** `television` is given for the whole machine, and not for a 6502 alone. */
  constructor(symbols: readonly TraceSymbol[], sink: Sink, television?: Standard) {
    this.#isWholeMachine = television !== undefined;
    const table = new SymbolTable(symbols);
    this.#sink = sink;
    this.#tracker = new CallTracker(table, sink, (name, side) => this.readFields?.(name, side));
    this.#known = new KnownMemory(sink);
    sink({ type: 'header', imported: false, television, symbols: table });
  }

  /** The CPU that was last traced, if any has been. */
  get cpu(): Cpu | undefined {
    return this.#cpu;
  }

  beginCall(start: CallStart, cpu: Cpu): void {
    this.#catchUp(cpu);
    this.#tracker.begin(start, cpu.cycles);
  }

  endCall({ outputs }: { readonly outputs?: Fields }, cpu: Cpu): void {
    this.#catchUp(cpu);
    this.#tracker.end({ cycle: cpu.cycles, outputs, registers: registersOf(cpu) });
  }

  abandonCall(cpu: Cpu): void {
    this.#catchUp(cpu);
    this.#tracker.abandon(cpu.cycles);
  }

  /** Ends the instruction in hand, before someone else changes the CPU. */
  settle(cpu: Cpu): void {
    this.#catchUp(cpu);
  }

  /** The subroutine that was just entered has been done, and returned from, in the 6502's place. */
  returnInPlace(cpu: Cpu): void {
    this.#catchUp(cpu);
    this.#tracker.returnInPlace(cpu.cycles);
  }

  close(cpu: Cpu): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.abandonCall(cpu);
    this.#sink({ type: 'end', instructions: this.#instructions, registers: registersOf(cpu) });
  }

  instruction(cpu: Cpu): void {
    if (this.#step) this.#finish(this.#step, cpu);
    else if (this.#interrupt) this.#enterHandler(cpu);
    else this.#catchUp(cpu);
    const { pc, a, x, y, s, p, memory, cycles: cycle } = cpu;
    const bytes = [memory[pc]];
    const length = ALL_OPCODES[bytes[0]]?.length ?? 1;
    while (bytes.length < length) bytes.push(memory[(pc + bytes.length) & 0xffff]);
    this.#step = { type: 'step', cycle, cycles: 0, pc, a, x, y, s, p, bytes, reads: undefined, writes: undefined };
  }

  interrupt(cpu: Cpu, kind: string): void {
    this.#catchUp(cpu);
    this.#interrupt = { kind, cycle: cpu.cycles };
  }

  read(address: number, value: number): void {
    if (!this.#step) return;
    this.#step.reads ??= [];
    this.#step.reads.push([address, value]);
  }

  write(address: number, value: number, previous: number): void {
    if (!this.#step) return;
    this.#step.writes ??= [];
    this.#step.writes.push([address, value, previous]);
  }

  #catchUp(cpu: Cpu): void {
    this.#cpu = cpu;
    if (this.#step) this.#finish(this.#step, cpu);
    this.#enterHandler(cpu);
    this.#known.catchUp(cpu.memory);
  }

  /** What an interrupt pushes belongs to no instruction, so it is given as a poke. */
  #enterHandler({ pc, memory }: Cpu): void {
    if (!this.#interrupt) return;
    this.#tracker.interrupt(pc, this.#interrupt.cycle, this.#interrupt.kind);
    this.#interrupt = undefined;
    this.#known.catchUp(memory, STACK_PAGE, STACK_PAGE + PAGE_BYTES);
  }

  #finish(step: Step, cpu: Cpu): void {
    this.#step = undefined;
    this.#instructions++;
    step.cycles = cpu.cycles - step.cycle;
    this.#sink(step);
    if (step.writes) this.#known.apply(step.writes, cpu.memory);
    this.#tracker.follow(step, cpu);
    if (!this.#isWholeMachine) return;
    const wasServed = isServedInPlace(step, cpu);
    if (wasServed || maySwitchBanks(step)) this.#known.catchUp(cpu.memory);
    if (wasServed) this.#tracker.closeReturned(cpu.cycles);
  }
}
