/** A routine's code as tables that can be consulted at every instruction and access. */

import { MEMORY_SIZE, STACK_PAGE } from '../../cpu/bus.js';
import type { Instruction } from '../../cpu/disassemble.js';
import { FR0 } from '../../firmware/locations.js';
import type { RecordedRoutine } from '../routine/recorded-routine.js';
import { addressesIn } from '../spans.js';

/** Traits of an instruction. One that is not the routine's has none. */
export const IS_OWN = 1;
export const IS_BRANCH = 2;
/** An RTS or RTI, or a jump through a pointer, which may also lead back to the caller. */
export const IS_RETURN = 4;
export const IS_COMPUTED_JUMP = 8;
export const IS_INDEXED = 16;
/** It reads a pointer's two bytes before the byte that it is after. */
export const IS_INDIRECT = 32;
export const IS_MODIFIED = 64;
/** The flags that it leaves tell one case from another. */
export const IS_ARITHMETIC = 128;
export const IS_COMPARISON = 256;
export const IS_CALL = 512;

/** Why a pointer or an index should not reach a byte. */
const CODE = 1;
const STACK = 2;
const SCRATCH = 4;
/** The routine also reaches these by their address, so a port may well keep them in a variable. */
const WRITTEN_DIRECTLY = 8;
const READ_DIRECTLY = 16;

const TRAITS: readonly (readonly [RegExp, number])[] = [
  [/ relative/, IS_BRANCH],
  [/^(RT[SI]|JMP indirect)/, IS_RETURN],
  [/^JSR/, IS_CALL],
  [/ (zeroPage|absolute)[XY]/, IS_INDEXED],
  [/ indirect[XY]/, IS_INDIRECT],
  [/^(ADC|SBC|CMP|CP[XY]|IN[CXY]|DE[CXY]|ASL|RO[LR]|LSR)/, IS_ARITHMETIC],
  [/^(SBC|CMP|CP[XY])/, IS_COMPARISON],
];

export class CodeMap {
  /** In order of address. An instruction's place in this list is its site. */
  readonly instructions: readonly Instruction[];
  /** By address. */
  readonly traits: Uint16Array = new Uint16Array(MEMORY_SIZE);
  readonly sites: Uint16Array = new Uint16Array(MEMORY_SIZE);
  readonly #hazards = new Uint8Array(MEMORY_SIZE);
  readonly #isPermitted = new Uint8Array(MEMORY_SIZE);

  constructor({ code, contract, kind }: RecordedRoutine) {
    this.instructions = [...code.instructions.values()].sort((first, second) => first.address - second.address);
    for (const [site, instruction] of this.instructions.entries()) {
      const { address, opcode } = instruction;
      const bytes = addressesIn({ address, bytes: opcode.length });
      const isModified = bytes.some((byte) => code.modified.has(byte));
      const text = `${opcode.mnemonic} ${opcode.mode}`;
      this.sites[address] = site;
      this.traits[address] =
        TRAITS.reduce((traits, [pattern, trait]) => (pattern.test(text) ? traits | trait : traits), IS_OWN) |
        (isModified ? IS_MODIFIED : 0) |
        (code.computedTargets.has(address) ? IS_COMPUTED_JUMP : 0);
      for (const byte of bytes) this.#hazards[byte] |= CODE;
      if (!isModified) this.#noteOperand(instruction);
    }
    for (let address = STACK_PAGE; address < STACK_PAGE + 0x100; address++) this.#hazards[address] |= STACK;
    const scratch = [
      ...contract.scratch.flatMap(({ place }) => ('address' in place ? [place] : [])),
      ...contract.exempt,
    ];
    if (kind === 'usr') scratch.push({ address: FR0, bytes: 2 });
    for (const address of scratch.flatMap(addressesIn)) this.addScratch(address);
    for (const address of [...contract.hardware.reads, ...contract.hardware.writes]) this.permit(address);
  }

  isCode(address: number): boolean {
    return (this.#hazards[address] & CODE) !== 0;
  }

  /** Says whether that is news. */
  addScratch(address: number): boolean {
    const isNew = (this.#hazards[address] & SCRATCH) === 0;
    this.#hazards[address] |= SCRATCH;
    return isNew;
  }

  /** A recorded call reached this register, or this byte through a pointer. */
  permit(address: number): void {
    this.#isPermitted[address] = 1;
  }

  isPermitted(address: number): boolean {
    return this.#isPermitted[address] === 1;
  }

  /** What of the routine's own it would reach, if the instruction at `pc` went there by a pointer or an index. */
  trespass(pc: number, address: number, isWrite: boolean): 'code' | 'stack' | 'scratch' | undefined {
    let hazards = this.#hazards[address] & (isWrite ? 0xff : ~READ_DIRECTLY);
    if (hazards === 0 || this.isPermitted(address)) return undefined;
    if ((this.traits[pc] & (IS_INDEXED | IS_MODIFIED)) === IS_INDEXED) {
      // An array may itself lie in the stack or be scratch.
      const base = this.instructions[this.sites[pc]].operand;
      hazards &= address === base ? CODE : ~((this.#hazards[base] | this.#hazards[base + 1]) & (STACK | SCRATCH));
    }
    if ((hazards & CODE) !== 0) return 'code';
    return (hazards & STACK) !== 0 ? 'stack' : hazards !== 0 ? 'scratch' : undefined;
  }

  #noteOperand({ opcode: { mode, access }, operand }: Instruction): void {
    if (mode === 'indirectY') {
      this.#hazards[operand] |= READ_DIRECTLY;
      this.#hazards[(operand + 1) & 0xff] |= READ_DIRECTLY;
    } else if ((mode === 'zeroPage' || mode === 'absolute') && access !== 'none') {
      this.#hazards[operand] |= access === 'read' ? READ_DIRECTLY : WRITTEN_DIRECTLY;
    }
  }
}
