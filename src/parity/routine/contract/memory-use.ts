/** How one routine uses memory, from its code and its calls: fixed addresses, indexed runs, pointers and hardware. */

import { STACK_PAGE } from '../../../cpu/bus.js';
import type { Instruction } from '../../../cpu/disassemble.js';
import { isHardware } from '../../recording/address-space.js';
import type { RoutineEvidence } from '../evidence/routine-evidence.js';
import { MOST_CHECKED_INDEXES } from '../flow/jump-targets.js';
import type { RoutineCode } from '../recorded-routine.js';
import { fixedReadsOf, modifiedBytesOf } from './data-flow.js';

export interface Touched {
  readonly reads: Set<number>;
  readonly writes: Set<number>;
}

export interface MemoryUse {
  readonly fixed: Touched;
  readonly hardware: Touched;
  /** By the operand that is indexed, and by the address of the pointer. */
  readonly indexed: Map<number, Touched>;
  readonly pointed: Map<number, Touched>;
  /** The part of `indexed` that the recorded calls reached. */
  readonly seenByIndex: Map<number, Set<number>>;
}

function untouched(): Touched {
  return { reads: new Set(), writes: new Set() };
}

function entryOf(groups: Map<number, Touched>, key: number): Touched {
  const touched = groups.get(key) ?? untouched();
  groups.set(key, touched);
  return touched;
}

/** What it was seen to reach, and all that it can reach if the code keeps the index within bounds. */
function reachOf(code: RoutineCode, { address, operand, opcode }: Instruction, seen: readonly number[]): number[] {
  const indexes = code.indexes.get(address) ?? [];
  if (indexes.length > MOST_CHECKED_INDEXES) return seen.length > 0 ? [...seen] : [operand];
  return [...seen, ...indexes.map((index) => (operand + index) & (opcode.length === 2 ? 0xff : 0xffff))];
}

function pointerOf(code: RoutineCode, instruction: Instruction): number | undefined {
  const { address, opcode, operand } = instruction;
  if (opcode.mode === 'indirectY') return operand;
  if (opcode.mode === 'indirectX') return (operand + (code.indexes.get(address)?.[0] ?? 0)) & 0xff;
  return opcode.length === 3 && modifiedBytesOf(code, instruction).length > 0 ? address + 1 : undefined;
}

function addUse(use: MemoryUse, code: RoutineCode, instruction: Instruction, seen: readonly number[]): void {
  const { access, mode, length } = instruction.opcode;
  const note = (group: () => Touched, addresses: readonly number[]): void => {
    for (const address of addresses) {
      const touched = isHardware(address) ? use.hardware : group();
      if (access !== 'write') touched.reads.add(address);
      if (access !== 'read') touched.writes.add(address);
    }
  };
  const pointer = pointerOf(code, instruction);
  for (const byte of modifiedBytesOf(code, instruction)) use.fixed.reads.add(byte);
  if (mode.startsWith('indirect')) {
    const halves = mode === 'indirectX' && pointer !== undefined ? [pointer, pointer + 1] : fixedReadsOf(instruction);
    for (const half of halves) use.fixed.reads.add(half);
  }
  if (access === 'none' || length === 1 || mode === 'immediate') return;
  if (pointer !== undefined) {
    const touched = entryOf(use.pointed, pointer);
    note(() => touched, seen);
  } else if (!code.indexes.has(instruction.address)) {
    note(() => use.fixed, [instruction.operand, ...seen]);
  } else if (instruction.operand >> 8 !== STACK_PAGE >> 8) {
    note(() => entryOf(use.indexed, instruction.operand), reachOf(code, instruction, seen));
    use.seenByIndex.set(instruction.operand, new Set([...(use.seenByIndex.get(instruction.operand) ?? []), ...seen]));
  }
}

export function memoryUseOf(code: RoutineCode, { accesses }: RoutineEvidence): MemoryUse {
  const use: MemoryUse = {
    fixed: untouched(),
    hardware: untouched(),
    indexed: new Map(),
    pointed: new Map(),
    seenByIndex: new Map(),
  };
  for (const instruction of code.instructions.values()) {
    addUse(use, code, instruction, [...(accesses.get(instruction.address) ?? [])]);
  }
  return use;
}
