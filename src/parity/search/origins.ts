/** Follows inputs through the 6502's registers and memory, and lists each comparison with the inputs that it drew on. */

import type { Cpu, Observer } from '../../cpu/cpu.js';
import { OPCODES } from '../../cpu/opcodes.js';
import { STATE_NAMES, STATE_READ, STATE_WRITTEN } from '../audit/register-use.js';
import { isHardware } from '../recording/address-space.js';
import { FIRST_FIELD, hardwareLocation, READS_PER_REGISTER } from '../replay/locations.js';
import { comparedRegister } from './run-watcher.js';

export interface SeenComparison {
  readonly pc: number;
  readonly left: number;
  readonly right: number;
  /** Locations, the most direct first. */
  readonly origins: readonly number[];
}

const MOST_ORIGINS = 4;
const MOST_COMPARISONS = 96;
/** So that a loop's own test does not crowd out what comes after it. */
const MOST_AT_ONE_PLACE = 16;
const MOST_INSTRUCTIONS = 4000;
const COMPARES = new Set(['CMP', 'CPX', 'CPY', 'SBC', 'EOR']);
const ZERO_FIELD = STATE_NAMES.indexOf('Z');
const DECIMAL_FIELD = STATE_NAMES.indexOf('D');

function joined(first: readonly number[], second: readonly number[]): readonly number[] {
  if (first.length === 0) return second;
  let both = first;
  for (const origin of second) if (both.length < MOST_ORIGINS && !both.includes(origin)) both = [...both, origin];
  return both;
}

/** One serves for one case. */
export class OriginTracer implements Observer {
  readonly comparisons: SeenComparison[] = [];
  readonly #fields: (readonly number[])[] = [...STATE_NAMES].map((_, field) => [FIRST_FIELD + field]);
  readonly #memory = new Map<number, readonly number[]>();
  readonly #timesSeen = new Map<number, number>();
  readonly #hardwareReads = new Map<number, number>();
  readonly #stop: () => void;
  readonly #wanted: number;
  #instructions = 0;
  #pc = 0;
  #opcode = -1;
  #left = 0;
  #operand = 0;
  #operandOrigins: readonly number[] = [];
  #stored: { address: number; value: number } | undefined;
  /** What the Z flag was last set from, unless that was a comparison. */
  #tested: number | undefined;

  /** `stop` is called when it has seen as much as it will, or `wanted` comparisons. */
  constructor(stop: () => void, wanted: number = MOST_COMPARISONS) {
    this.#stop = stop;
    this.#wanted = wanted;
  }

  instruction(cpu: Cpu): void {
    if (++this.#instructions > MOST_INSTRUCTIONS || this.comparisons.length >= this.#wanted) this.#stop();
    if (this.#opcode >= 0) this.#retire(cpu);
    this.#pc = cpu.pc;
    this.#opcode = cpu.memory[cpu.pc];
    this.#left = comparedRegister(cpu, this.#opcode);
    this.#operand = cpu.memory[cpu.pc + 1];
    this.#operandOrigins = [];
    this.#stored = undefined;
  }

  read(address: number, value: number): void {
    this.#operand = value;
    this.#operandOrigins = this.#memory.get(address) ?? [address];
    if (!isHardware(address)) return;
    const nth = this.#hardwareReads.get(address) ?? 0;
    this.#hardwareReads.set(address, nth + 1);
    this.#operandOrigins = nth < READS_PER_REGISTER ? [hardwareLocation(address, nth)] : [];
  }

  write(address: number, value: number): void {
    this.#stored = { address, value };
  }

  #retire(cpu: Cpu): void {
    const mnemonic = OPCODES[this.#opcode]?.mnemonic ?? '';
    const [reads, writes] = [STATE_READ[this.#opcode] & ~(1 << DECIMAL_FIELD), STATE_WRITTEN[this.#opcode]];
    const fields = this.#fields;
    let origins = this.#operandOrigins;
    for (let field = 0; reads >> field !== 0; field++)
      if (((reads >> field) & 1) !== 0) origins = joined(origins, fields[field]);
    for (let field = 0; writes >> field !== 0; field++) if (((writes >> field) & 1) !== 0) fields[field] = origins;
    if (this.#stored) this.#memory.set(this.#stored.address, origins);

    if (COMPARES.has(mnemonic)) this.#note(this.#left, this.#operand, origins);
    else if (mnemonic === 'ADC') this.#note(cpu.a, 0, origins);
    else if ((mnemonic === 'BEQ' || mnemonic === 'BNE') && this.#tested !== undefined)
      this.#note(this.#tested, 0, origins);
    if (((writes >> ZERO_FIELD) & 1) === 0) return;
    const result = this.#stored?.value ?? (writes & 1 ? cpu.a : writes & 2 ? cpu.x : writes & 4 ? cpu.y : undefined);
    this.#tested = COMPARES.has(mnemonic) ? undefined : result;
  }

  #note(left: number, right: number, origins: readonly number[]): void {
    const times = this.#timesSeen.get(this.#pc) ?? 0;
    if (origins.length === 0 || times === MOST_AT_ONE_PLACE || this.comparisons.length === MOST_COMPARISONS) return;
    this.#timesSeen.set(this.#pc, times + 1);
    this.comparisons.push({ pc: this.#pc, left, right, origins });
  }
}
