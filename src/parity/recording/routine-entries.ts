/** Sees where a subroutine or an interrupt's handler begins, and whether it is one that is wanted. */

import type { Cpu } from '../../cpu/cpu.js';
import { OPCODES } from '../../cpu/opcodes.js';
import { readWord } from '../../cpu/words.js';
import { FR0 } from '../../firmware/locations.js';
import { type Activation, NO_INSTRUCTION } from './activation.js';
import type { AddressSpace } from './address-space.js';
import type { CallKind } from './call.js';
import type { CallDetails } from './strands.js';
import { followsJsr } from './transfer.js';

/** The vertical blank calls these two as subroutines, when their timers run out. */
const TIMER_VECTORS = [0x226, 0x228];

const JMP = 0x4c;
/** With a PLA in front of each JMP, and without. */
const TABLE_STRIDES = [4, 3];

export interface RoutineChoice {
  /** A call of one of these begins however the 6502 comes to it: by a JSR, a jump or the instruction before. */
  readonly named: ReadonlySet<number>;
  /** Also every routine of the program's that is reached by JSR, a table of JMPs, an interrupt or the system. */
  readonly takesAll: boolean;
  /** Is asked at the start of each such call. */
  accepts(address: number, kind: CallKind): boolean;
}

export function isTimerRoutine(memory: Uint8Array, address: number): boolean {
  return TIMER_VECTORS.some((vector) => readWord(memory, vector) === address);
}

/** As the boot sectors do that start an XEX or a listing. */
function onlyReturns(memory: Uint8Array, address: number): boolean {
  return OPCODES[memory[OPCODES[memory[address]]?.mnemonic === 'CLC' ? address + 1 : address]]?.mnemonic === 'RTS';
}

/** A JMP to one of a row of JMPs, as a link block or a library has them, is a call that needs no return. */
function isJumpToTable({ memory, pc }: Cpu, { lastPc }: Activation): boolean {
  if (memory[pc] !== JMP || memory[lastPc] !== JMP) return false;
  return TABLE_STRIDES.some((stride) => memory[pc - stride] === JMP && memory[pc + stride] === JMP);
}

export class RoutineEntries {
  readonly #space: AddressSpace;
  readonly #choice: RoutineChoice;
  readonly #line: () => number;

  constructor(space: AddressSpace, choice: RoutineChoice, line: () => number) {
    this.#space = space;
    this.#choice = choice;
    this.#line = line;
  }

  /** Is asked before each instruction outside the system's ROM. `isCalled` says that a JSR led to it. */
  at(cpu: Cpu, activation: Activation, isCalled: boolean, isInInterrupt: boolean): CallDetails | undefined {
    const { pc, s } = cpu;
    const { lastPc, lastTransfer, frames } = activation;
    const isFromOutside = lastPc === NO_INSTRUCTION ? isInInterrupt : this.#space.isFirmware(lastPc);
    const isEntered = isCalled || (isFromOutside && !this.#isReturn(cpu, activation));
    const isNamed = this.#choice.named.has(pc);
    const isLinked = this.#choice.takesAll && isJumpToTable(cpu, activation);
    if (!isEntered && !isNamed && !isLinked) return undefined;
    if (isFromOutside && lastTransfer?.pointer?.[0] === FR0) return undefined;
    // A loop may lead back to a routine's first instruction.
    if (!isEntered && frames.open.some((frame) => frame.address === pc && frame.s >= s)) return undefined;
    const isHandler = isEntered && !isCalled && isInInterrupt && !isTimerRoutine(cpu.memory, pc);
    if (isHandler) activation.handlerS = s;
    const kind = isHandler ? 'interrupt' : 'jsr';
    const isStub = isFromOutside && onlyReturns(cpu.memory, pc);
    const isChosen = isNamed || (this.#choice.takesAll && !this.#space.isFirmware(pc) && !isStub);
    if (!isChosen || !this.#choice.accepts(pc, kind)) return undefined;
    return { kind, line: this.#line(), args: [], stackTop: isHandler ? activation.endsAt : s + 2 };
  }

  /** The system calls a device's handler by RTS too, so it takes the caller's JSR to tell a return. */
  #isReturn({ memory, pc }: Cpu, { lastTransfer, lastPc }: Activation): boolean {
    const isJump = lastPc === NO_INSTRUCTION || (lastTransfer?.by === 'jmp' && lastTransfer.after.pc === pc);
    return this.#space.isFirmware(pc) || (!isJump && (lastTransfer?.by === 'rti' || followsJsr(memory, pc)));
  }
}
