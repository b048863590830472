/**
 * Makes a trace of the instructions in another emulator's capture. Calls are found as in our own traces. Cycles are
 * worked out from the instructions, since the beam position also counts those that ANTIC took.
 */

import { decodeAny, operandAddress } from '../../cpu/disassemble.js';
import { ALL_OPCODES, OPCODES } from '../../cpu/opcodes.js';
import { CallTracker, INTERRUPT_BYTES, STACK_EFFECTS } from '../call-tracker.js';
import type { RegisterName, Sink, Step } from '../events.js';
import type { SymbolTable } from '../symbol-table.js';

const JSR = 0x20;
const RTS = 0x60;
const NOP = 0xea;
/** atari800 patches the OS with this opcode, which does a routine's work and returns. */
const ESCAPE_AND_RETURN = 0xd2;
const RETURN_ADDRESS_BYTES = 2;

/** Short by one where an index crosses a page and the capture does not show it. */
function cyclesOf({ bytes, pc, x, y }: Step, nextPc: number | undefined): number {
  const opcode = ALL_OPCODES[bytes[0]];
  if (!opcode) return 0;
  const { mode, access, cycles, length } = opcode;
  if (mode === 'relative' && nextPc !== undefined && nextPc !== pc + length) {
    return cycles + ((pc + length) >> 8 === nextPc >> 8 ? 1 : 2);
  }
  if (access !== 'read' || (mode !== 'absoluteX' && mode !== 'absoluteY')) return cycles;
  return cycles + ((bytes[1] + (mode === 'absoluteX' ? x : y)) >> 8);
}

/** Where an instruction can go, if its bytes tell. */
export function successorsOf({ bytes, pc }: Step): (number | undefined)[] | undefined {
  const opcode = ALL_OPCODES[bytes[0]];
  const instruction = decodeAny(bytes, 0, pc);
  if (!opcode || !instruction || opcode.mode === 'indirect') return undefined;
  const { mnemonic, mode, length } = opcode;
  if (mnemonic === 'RTS' || mnemonic === 'RTI') return undefined;
  if (mnemonic === 'BRK') return [];
  if (mnemonic === 'JMP' || mnemonic === 'JSR') return [operandAddress(instruction)];
  const following = (pc + length) & 0xffff;
  return mode === 'relative' ? [following, operandAddress(instruction)] : [following];
}

function isSteppedOver({ bytes, pc }: Step, nextPc: number): boolean {
  return bytes[0] === JSR && nextPc === pc + bytes.length && nextPc !== (bytes[1] | (bytes[2] << 8));
}

export class CapturedRun {
  readonly unknown: readonly RegisterName[];
  readonly #sink: Sink;
  readonly #tracker: CallTracker;
  readonly #hasStack: boolean;
  #last: Step | undefined;
  #instructions = 0;
  #openInterrupts = 0;

  constructor(symbols: SymbolTable, unknown: readonly RegisterName[], sink: Sink) {
    this.unknown = unknown;
    this.#sink = sink;
    this.#tracker = new CallTracker(symbols, sink);
    this.#hasStack = !unknown.includes('s');
    sink({ type: 'header', imported: true, symbols, unknown: unknown.length > 0 ? unknown : undefined });
  }

  /** A step without bytes is a routine that the emulator stood in for. */
  add(step: Step, startsInterrupt: boolean): void {
    const last = this.#last;
    if (last) this.#emit(last, step.pc);
    this.#last = { ...step, cycle: last ? last.cycle + last.cycles : 0 };
    if (last) this.#follow(last, step, startsInterrupt);
  }

  finish(): void {
    if (this.#last) {
      this.#emit(this.#last, undefined);
      this.#tracker.abandon(this.#last.cycle + this.#last.cycles);
    }
    this.#sink({ type: 'end', instructions: this.#instructions });
  }

  #emit(step: Step, nextPc: number | undefined): void {
    if (step.bytes.length === 0) return;
    step.cycles = cyclesOf(step, nextPc);
    this.#instructions++;
    this.#sink(step);
  }

  #follow(step: Step, next: Step, startsInterrupt: boolean): void {
    if (isSteppedOver(step, next.pc)) {
      const inside = { ...step, pc: step.bytes[1] | (step.bytes[2] << 8), s: step.s - RETURN_ADDRESS_BYTES };
      this.#tracker.follow(step, inside);
      this.#tracker.follow({ ...inside, bytes: [RTS] }, next);
      return;
    }
    const acted = step.bytes.length === 0 || step.bytes[0] === ESCAPE_AND_RETURN ? this.#standIn(step, next) : step;
    if (this.#hasStack) this.#tracker.follow(acted, next);
    else this.#followWithoutStack(acted, next, startsInterrupt);
  }

  /** The emulator either returns to the caller or lets the OS's own code run after all. */
  #standIn(step: Step, next: Step): Step {
    const hasReturned = this.#hasStack ? next.s !== step.s : next.pc !== step.pc;
    return { ...step, bytes: [hasReturned ? RTS : NOP] };
  }

  /** The tracker needs only how far S moves, which the instruction says unless an interrupt follows it. */
  #followWithoutStack(step: Step, next: Step, startsInterrupt: boolean): void {
    const mnemonic = OPCODES[step.bytes[0]]?.mnemonic;
    // Neither where TXS leaves the stack nor the start of every interrupt can be seen.
    const isUnclear = mnemonic === 'TXS' || (mnemonic === 'RTI' && this.#openInterrupts === 0);
    if (mnemonic === 'RTI' && !isUnclear) this.#openInterrupts--;
    const isInterrupted = startsInterrupt || (step.cycles > 0 && successorsOf(step)?.includes(next.pc) === false);
    if (isInterrupted) this.#openInterrupts++;
    const effect = isUnclear || !mnemonic ? 0 : (STACK_EFFECTS[mnemonic] ?? 0);
    const s = step.s + effect - (isInterrupted ? INTERRUPT_BYTES : 0);
    this.#tracker.follow(isUnclear ? { ...step, bytes: [NOP] } : step, { ...next, s });
  }
}
