/** The code of routines that can lie in memory together, as one body, so that they can share their subroutines. */

import { type Instruction, operandAddress } from '../../cpu/disassemble.js';
import { OPCODES, type Opcode } from '../../cpu/opcodes.js';
import { isHardware } from '../../parity/recording/address-space.js';
import type { RecordedRoutine } from '../../parity/routine/recorded-routine.js';
import { contains } from '../../parity/spans.js';

/** RTCLOK, BRKKEY, the timers, the joysticks' shadows and CH: interrupts change them, seen to or not. */
const CHANGED_BY_SYSTEM = [
  { address: 0x11, bytes: 4 },
  { address: 0x218, bytes: 10 },
  { address: 0x270, bytes: 24 },
  { address: 0x2fc, bytes: 1 },
];
const MOST_THUNKS = 8;

function mergeLists(into: Map<number, number[]>, lists: ReadonlyMap<number, readonly number[]>): void {
  for (const [address, list] of lists) into.set(address, [...new Set([...(into.get(address) ?? []), ...list])]);
}

export class RoutineImage {
  readonly routines: RecordedRoutine[] = [];
  readonly instructions = new Map<number, Instruction>();
  readonly computedTargets = new Map<number, number[]>();
  readonly resumesAt = new Map<number, number[]>();
  readonly services = new Map<number, string>();
  readonly deadEnds = new Map<number, string>();
  readonly modified = new Set<number>();
  /** Where ways may meet. */
  readonly jumpTargets = new Set<number>();
  readonly #changedFromOutside = new Set<number>();
  #pointersReachHardware = false;

  /** A routine's first byte of code that is something else here. */
  firstDifference({ code }: RecordedRoutine): number | undefined {
    for (const theirs of code.instructions.values()) {
      const ours = this.instructions.get(theirs.address) ?? theirs;
      const bytesOf = ({ opcode, operand }: Instruction): number[] => [opcode.code, operand & 0xff, operand >> 8];
      const isFixed = (address: number): boolean => !this.modified.has(address) && !code.modified.has(address);
      const offset = bytesOf(ours).findIndex((byte, at) => byte !== bytesOf(theirs)[at] && isFixed(ours.address + at));
      if (offset >= 0 && offset < ours.opcode.length) return ours.address + offset;
    }
    return undefined;
  }

  add(routine: RecordedRoutine): void {
    const { code, samples, contract } = routine;
    this.routines.push(routine);
    for (const [address, instruction] of code.instructions) this.instructions.set(address, instruction);
    for (const [address, name] of code.services) this.services.set(address, name);
    for (const [address, reason] of code.deadEnds) this.deadEnds.set(address, reason);
    for (const address of code.modified) this.modified.add(address);
    mergeLists(this.computedTargets, code.computedTargets);
    mergeLists(this.resumesAt, code.resumesAt);
    for (const [address] of samples.flatMap(({ changes }) => changes)) this.#changedFromOutside.add(address);
    const instructions = [...code.instructions.values()];
    const jumps = instructions.filter(({ opcode }) => opcode.access === 'none').map(operandAddress);
    const computed = [...code.computedTargets.values(), ...code.resumesAt.values()].flat();
    for (const target of [routine.address, ...jumps, ...computed])
      if (target !== undefined) this.jumpTargets.add(target);
    const named = new Set(instructions.map(operandAddress));
    this.#pointersReachHardware ||= [...contract.hardware.reads, ...contract.hardware.writes].some(
      (at) => !named.has(at),
    );
  }

  isModified({ address, opcode }: Instruction): boolean {
    return [0, 1, 2].some((offset) => offset < opcode.length && this.modified.has(address + offset));
  }

  /** The opcodes that a modified one was seen as, or that the code stores there as a constant. */
  opcodesAt({ address, opcode }: Instruction): Opcode[] {
    const samples = this.routines.filter(({ code }) => code.instructions.has(address)).flatMap((each) => each.samples);
    const seen = samples.flatMap(({ state, writes }) => [state.memory.at(address), writes.get(address) ?? opcode.code]);
    const stored = [...this.instructions.values()].flatMap((store) => {
      const before = this.instructions.get(store.address - 2);
      return store.operand === address && before?.opcode.mode === 'immediate' ? [before.operand] : [];
    });
    const opcodes = [...new Set([opcode.code, ...seen, ...stored])].flatMap((code) => OPCODES[code] ?? []);
    return opcodes.filter(({ length }) => length === opcode.length);
  }

  /** Where a call ends up, past any JMPs that stand in front of the code. */
  throughThunks(address: number): number {
    let target = address;
    for (let thunks = 0; thunks < MOST_THUNKS; thunks++) {
      const jump = this.instructions.get(target);
      if (jump?.opcode.mnemonic !== 'JMP' || jump.opcode.mode !== 'absolute' || this.isModified(jump)) break;
      if (!this.instructions.has(jump.operand)) break;
      target = jump.operand;
    }
    return target;
  }

  /** Whether the branch is taken, if every routine that has it knows that it goes that way only. */
  onlyWayOf(address: number): boolean | undefined {
    const users = this.routines.filter(({ code }) => code.instructions.has(address));
    const ways = new Set(users.map(({ code }) => code.oneWayBranches.get(address)));
    return ways.size === 1 ? [...ways][0] : undefined;
  }

  /** With no address, for an access through a pointer. */
  isVolatile(address?: number): boolean {
    if (address === undefined) return this.#pointersReachHardware;
    const isChanged =
      this.#changedFromOutside.has(address) || CHANGED_BY_SYSTEM.some((span) => contains(span, address));
    return isChanged || isHardware(address);
  }

  /** Whether a read gives back what was written. */
  isPlainMemory(address: number): boolean {
    const isReadOnly = this.routines.some(({ samples }) =>
      samples[0].state.readOnly.some((span) => contains(span, address)),
    );
    return address <= 0xffff && !isReadOnly && !this.isVolatile(address);
  }
}

export function imagesOf(routines: readonly RecordedRoutine[]): RoutineImage[] {
  const images: RoutineImage[] = [];
  for (const routine of routines) {
    const image = images.find((each) => each.firstDifference(routine) === undefined) ?? new RoutineImage();
    if (!images.includes(image)) images.push(image);
    image.add(routine);
  }
  return images;
}
