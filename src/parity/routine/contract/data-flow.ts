/** Finds, from the code alone, the registers, flags and fixed addresses that some path reads before it writes them. */

import type { Instruction } from '../../../cpu/disassemble.js';
import { addressesIn } from '../../spans.js';
import { fixedStoreOf } from '../code.js';
import { FIELD_USES, maskOf } from '../fields.js';
import { addressAfter } from '../flow/code-view.js';
import { highHalfOf } from '../flow/jump-targets.js';
import { CPU_FIELDS, type RoutineCode } from '../recorded-routine.js';

/** A bit for each field, and then one for each address in the order in which they were met. */
type Places = bigint;

interface Effect {
  /** Read first, on some path. */
  readonly reads: Places;
  /** Written on every path. */
  readonly writes: Places;
}

const EVERYWHERE: Places = -1n;
const NO_EFFECT: Effect = { reads: 0n, writes: 0n };
const REGISTERS_AND_FLAGS = BigInt(maskOf('a', 'x', 'y', 'carry', 'zero', 'negative', 'overflow'));
/** What the system's entries take in registers. The others take nothing there. */
const SYSTEM_ARGUMENTS: readonly (readonly [RegExp, number])[] = [
  [/^CIOV$/, maskOf('x')],
  [/^(SETVBV|\$.*)$/, maskOf('a', 'x', 'y')],
  [/^(FLD0R|FLD1R|FST0R|PLYEVL|REDRNG|ZXLY)$/, maskOf('x', 'y')],
  [/^ZF1$/, maskOf('x')],
  [/: put$|^PLYEVL$/i, maskOf('a')],
];

/** The fixed addresses that an instruction reads: its data, or the pointer to that. */
export function fixedReadsOf({ opcode: { access, mode }, operand }: Instruction): number[] {
  if (mode === 'indirectY') return [operand, (operand + 1) & 0xff];
  if (mode === 'indirect') return [operand, highHalfOf(operand)];
  return (access === 'read' || access === 'modify') && (mode === 'absolute' || mode === 'zeroPage') ? [operand] : [];
}

export function modifiedBytesOf({ modified }: RoutineCode, { address, opcode }: Instruction): number[] {
  return modified.size === 0 ? [] : addressesIn({ address, bytes: opcode.length }).filter((byte) => modified.has(byte));
}

function destinationsOf(code: RoutineCode, { address, opcode, operand }: Instruction): readonly number[] {
  const isDirect = opcode.mode === 'relative' || (opcode.mode === 'absolute' && opcode.access === 'none');
  return code.computedTargets.get(address) ?? (isDirect ? [operand] : []);
}

/** Within its subroutine. */
function successorsOf(code: RoutineCode, instruction: Instruction): readonly number[] {
  const { address, opcode } = instruction;
  const next = [addressAfter(instruction)];
  if (opcode.mnemonic === 'JSR') return code.resumesAt.get(address) ?? next;
  if (opcode.mode !== 'relative') return /^(JMP|RT.)$/.test(opcode.mnemonic) ? destinationsOf(code, instruction) : next;
  const isTaken = code.oneWayBranches.get(address);
  return [...(isTaken === false ? [] : destinationsOf(code, instruction)), ...(isTaken ? [] : next)];
}

class DataFlow {
  readonly bits = new Map<number, Places>();
  readonly #code: RoutineCode;
  readonly #effects = new Map<number, Effect>();

  constructor(code: RoutineCode) {
    this.#code = code;
  }

  effectOfCall(entry: number): Effect {
    const known = this.#effects.get(entry);
    if (known) return known;
    // This stands in while the walk is under way, in case the code calls itself.
    this.#effects.set(entry, NO_EFFECT);
    const effect = this.#walk(entry);
    this.#effects.set(entry, effect);
    return effect;
  }

  #walk(entry: number): Effect {
    let [reads, writes] = [0n, EVERYWHERE];
    const written = new Map([[entry, 0n]]);
    const pending = new Set([entry]);
    for (const address of pending) {
      pending.delete(address);
      const instruction = this.#code.instructions.get(address);
      const effect = instruction ? this.#effectOf(instruction) : this.#effectOfService(address);
      const before = written.get(address) ?? 0n;
      const after = before | effect.writes;
      reads |= effect.reads & ~before;
      const successors = instruction ? successorsOf(this.#code, instruction) : [];
      if (successors.length === 0 && !this.#code.deadEnds.has(address)) writes &= after;
      for (const next of successors) {
        const old = written.get(next);
        if (old !== undefined && (old & after) === old) continue;
        written.set(next, (old ?? EVERYWHERE) & after);
        pending.add(next);
      }
    }
    return { reads, writes };
  }

  #effectOf(instruction: Instruction): Effect {
    const modified = modifiedBytesOf(this.#code, instruction);
    const use = FIELD_USES[instruction.opcode.code];
    const store = modified.length > 0 ? undefined : fixedStoreOf(instruction);
    const reads = BigInt(use.reads) | this.#placesOf(modified.length > 0 ? modified : fixedReadsOf(instruction));
    if (instruction.opcode.mnemonic !== 'JSR') {
      return { reads, writes: BigInt(use.writes) | this.#placesOf(store === undefined ? [] : [store]) };
    }
    const effects = destinationsOf(this.#code, instruction).map((callee) => this.effectOfCall(callee));
    return {
      reads: effects.reduce((all, effect) => all | effect.reads, reads),
      writes: effects.reduce((all, effect) => all & effect.writes, effects.length > 0 ? EVERYWHERE : 0n),
    };
  }

  #effectOfService(address: number): Effect {
    const name = this.#code.services.get(address);
    if (name === undefined) return NO_EFFECT;
    const reads = SYSTEM_ARGUMENTS.reduce((all, [names, mask]) => (names.test(name) ? all | mask : all), 0);
    return { reads: BigInt(reads), writes: REGISTERS_AND_FLAGS };
  }

  #placesOf(addresses: readonly number[]): Places {
    let places = 0n;
    for (const address of addresses) {
      const bit = this.bits.get(address) ?? 1n << BigInt(CPU_FIELDS.length + this.bits.size);
      this.bits.set(address, bit);
      places |= bit;
    }
    return places;
  }
}

export function readFirst(code: RoutineCode, entry: number): { fields: number; addresses: Set<number> } {
  const flow = new DataFlow(code);
  const { reads } = flow.effectOfCall(entry);
  const addresses = [...flow.bits].filter(([, bit]) => reads & bit).map(([address]) => address);
  return { fields: Number(BigInt.asUintN(CPU_FIELDS.length, reads)), addresses: new Set(addresses) };
}
