/** Watches one call run again, and notes the instructions that ran, where control went, and what each one addressed. */

import { MEMORY_SIZE } from '../../../cpu/bus.js';
import type { Cpu, Observer } from '../../../cpu/cpu.js';
import { OPCODES, type Opcode } from '../../../cpu/opcodes.js';
import type { WholeCall } from '../../recording/call.js';
import { rerunCall } from '../../recording/rerun.js';
import { type Transfer, transferAt } from '../../recording/transfer.js';
import { isInSystem } from '../flow/code-view.js';

/** Two addresses as one small integer, which a set holds cheaply. */
export type AddressPair = number;

export function pairOf(first: number, second: number): AddressPair {
  return (first << 16) | second;
}

/** For each address, the trace and opcode that were last noted there. It spares most instructions a look in a map. */
const noted = new Float64Array(MEMORY_SIZE);
let traces = 0;

export class CallTrace implements Observer {
  /** The three bytes that were there, by the pair of address and opcode. */
  readonly ran: Map<AddressPair, number> = new Map();
  /** From an instruction to where it went, to where a JSR came back, and to the data that it read or wrote. */
  readonly jumps: Set<AddressPair> = new Set();
  readonly resumes: Set<AddressPair> = new Set();
  readonly accesses: Set<AddressPair> = new Set();
  /** The system's entries, in the order of the visits. */
  readonly visited: number[] = [];
  readonly #call: WholeCall;
  readonly #stamp = ++traces * 0x100;
  readonly #frames: { readonly jsr: number; readonly s: number }[] = [];
  #address = 0;
  #opcode: Opcode | undefined;
  #accessed = -1;
  #isVisiting = false;

  constructor(call: WholeCall) {
    this.#call = call;
  }

  instruction(cpu: Cpu): void {
    const { memory, pc } = cpu;
    this.#arrive(cpu);
    const opcode = OPCODES[memory[pc]];
    this.#address = pc;
    this.#opcode = opcode;
    if (noted[pc] !== this.#stamp + memory[pc]) {
      noted[pc] = this.#stamp + memory[pc];
      this.ran.set(pairOf(pc, memory[pc]), memory[pc] | (memory[pc + 1] << 8) | (memory[pc + 2] << 16));
    }
    const transfer = transferAt(cpu);
    if (transfer && transfer.by !== 'rti') this.#depart(transfer, cpu);
  }

  read(address: number): void {
    this.#accessed = address;
  }

  write(address: number): void {
    this.#accessed = address;
  }

  /** Call it after the last instruction. */
  finish(): void {
    // The data comes after any pointer to it.
    const isData = this.#accessed >= 0 && this.#opcode?.access !== 'none';
    if (isData) this.accesses.add(pairOf(this.#address, this.#accessed));
    this.#accessed = -1;
  }

  #depart({ by, after: { pc: target } }: Transfer, cpu: Cpu): void {
    const isEnd = by === 'rts' && target === this.#call.state.exit.pc;
    this.#isVisiting = !isEnd && isInSystem(this.#call.state, target);
    if (this.#isVisiting) this.visited.push(target);
    if (this.#isVisiting || by !== 'rts') this.jumps.add(pairOf(cpu.pc, target));
    if (by === 'jsr') this.#frames.push({ jsr: cpu.pc, s: cpu.s });
  }

  /** An RTS is a return if it leaves the stack as some JSR found it, and otherwise a jump. */
  #arrive({ pc, s }: Cpu): void {
    this.finish();
    if (this.#opcode?.mode === 'relative') this.jumps.add(pairOf(this.#address, pc));
    if (!this.#isVisiting && this.#opcode?.mnemonic !== 'RTS') return;
    const frames = this.#frames;
    while ((frames.at(-1)?.s ?? s) < s) frames.pop();
    const frame = frames.at(-1)?.s === s ? frames.pop() : undefined;
    if (frame) this.resumes.add(pairOf(frame.jsr, pc));
    else if (!this.#isVisiting) this.jumps.add(pairOf(this.#address, pc));
    this.#isVisiting = false;
  }
}

/** A call that the recording does not hold whole is followed as far as its own cycles go. */
export function traceCall(call: WholeCall): CallTrace {
  const observer = new CallTrace(call);
  rerunCall(call, { observer, cycleLimit: call.incomplete ? call.cycles : undefined });
  observer.finish();
  return observer;
}
