/** The pieces that the line formats share, made quickly enough for millions of instructions. */

import { MEMORY_SIZE, type Registers } from '../../cpu/cpu.js';
import { decodeAny, formatInstruction } from '../../cpu/disassemble.js';
import { CARRY, DECIMAL, INTERRUPT, NEGATIVE, OVERFLOW, UNUSED, ZERO } from '../../cpu/flags.js';
import { hexDigits } from '../../input/numbers.js';
import type { RegisterName, Step, TraceEvent } from '../events.js';

/** Gives the text for each event of one trace in turn, line ends included. */
export type Formatter = (event: TraceEvent) => string;

export const HEX: readonly string[] = Array.from({ length: 256 }, (_, byte) => hexDigits(byte, 2));

const FLAGS = Object.entries({ N: NEGATIVE, V: OVERFLOW, D: DECIMAL, I: INTERRUPT, Z: ZERO, C: CARRY });

/** `NVDIZC` for each value of P, with `clear` for a flag that is not set. */
export function flagSpellings(clear: string): string[] {
  return HEX.map((_, p) => FLAGS.map(([letter, bit]) => (p & bit ? letter : clear)).join(''));
}

export function parseFlags(letters: string): number {
  let p = UNUSED;
  for (const [letter, bit] of FLAGS) if (letters.includes(letter)) p |= bit;
  return p;
}

export function hexWord(address: number): string {
  return HEX[address >> 8] + HEX[address & 0xff];
}

export function hexBytes(bytes: readonly number[]): string {
  return bytes.map((byte) => HEX[byte]).join(' ');
}

export function parseHexBytes(text: string): number[] {
  const bytes: number[] = [];
  for (let index = 0; index < text.length; index += 3) bytes.push(hexAt(text, index));
  return bytes;
}

/** The two digits at `index`, which the caller has checked. */
export function hexAt(text: string, index: number): number {
  return (digitValue(text.charCodeAt(index)) << 4) | digitValue(text.charCodeAt(index + 1));
}

export function parseHexWord(digits: string): number {
  return (hexAt(digits, 0) << 8) | hexAt(digits, 2);
}

function digitValue(code: number): number {
  // Letters of either case have bit 6 set, and count from 1 in their low bits.
  return (code & 0xf) + 9 * (code >> 6);
}

export function spellRegisters({ a, x, y, s }: Registers): string {
  return `A=${HEX[a]} X=${HEX[x]} Y=${HEX[y]} S=${HEX[s]}`;
}

/** Puts question marks for the values of unknown registers, in text such as `A=00 X=00`. */
export function masked(registers: string, unknown: readonly RegisterName[] | undefined): string {
  if (!unknown) return registers;
  return registers.replace(/([AXYSP])=(\S+)/g, (whole, name, value) =>
    unknown.includes(name.toLowerCase()) ? `${name}=${'?'.repeat(value.length)}` : whole,
  );
}

export const REGISTERS_PATTERN: string = ['A', 'X', 'Y', 'S']
  .map((name) => `${name}=(?:[0-9A-Fa-f]{2}|\\?\\?)`)
  .join(' ');

function registerAt(registers: string, index: number): number {
  return registers[index] === '?' ? 0 : hexAt(registers, index);
}

/** `registers` has matched `REGISTERS_PATTERN`. */
export function parseStep(
  cycle: number,
  cycles: number,
  pc: number,
  registers: string,
  p: number,
  bytes: number[],
): Step {
  const a = registerAt(registers, 2);
  const x = registerAt(registers, 7);
  const y = registerAt(registers, 12);
  const s = registerAt(registers, 17);
  return { type: 'step', cycle, cycles, pc, a, x, y, s, p, bytes, reads: undefined, writes: undefined };
}

export function disassembly({ bytes, pc }: Step, nameOf?: (address: number) => string | undefined): string {
  const instruction = decodeAny(bytes, 0, pc);
  return instruction ? formatInstruction(instruction, nameOf) : '???';
}

/** Keeps one result for each address, until the instruction there or its `variant` changes. */
export function perInstruction<Result>(
  make: (step: Step, variant: number) => Result,
): (step: Step, variant?: number) => Result {
  const keys = new Float64Array(MEMORY_SIZE).fill(-1);
  const results = new Array<Result>(MEMORY_SIZE);
  return (step, variant = 0) => {
    let key = variant;
    for (const byte of step.bytes) key = key * 256 + byte;
    if (keys[step.pc] !== key) {
      keys[step.pc] = key;
      results[step.pc] = make(step, variant);
    }
    return results[step.pc];
  };
}
