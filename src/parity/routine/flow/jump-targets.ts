/** Where a computed jump may go besides where it was seen to: the other entries of its table, as far as that runs. */

import type { Instruction } from '../../../cpu/disassemble.js';
import { addressAfter, type CodeView, isInSystem, whyNotCode } from './code-view.js';
import type { KnownByte, KnownState } from './known-state.js';

/** An index with more values than this has not been checked by the code, so the table's end must be guessed. */
export const MOST_CHECKED_INDEXES: number = 64;
/** A guessed entry must lead this near to the jump, or to somewhere that it went. */
const NEAR = 0x1000;

type Table = NonNullable<KnownByte['table']>;

function tableTargets(view: CodeView, jump: number, low: Table, high: Table, plus: number): number[] {
  const isChecked = low.indexes.length <= MOST_CHECKED_INDEXES;
  const isWords = high.base + high.indexes[0] === low.base + low.indexes[0] + 1;
  const landmarks = [jump, ...(view.jumps.get(jump) ?? [])];
  const targets: number[] = [];
  for (const [position, index] of low.indexes.entries()) {
    if (isWords && !isChecked && index % 2 === 1) continue;
    const halves = [low.base + index, high.base + (high.indexes[position] ?? index)].map((half) => half & 0xffff);
    const meetsOtherHalf = !isWords && position > 0 && (halves[0] === high.base || halves[1] === low.base);
    const target = (view.memory.at(halves[0]) + (view.memory.at(halves[1]) << 8) + plus) & 0xffff;
    const isNear = landmarks.some((landmark) => Math.abs(landmark - target) < NEAR);
    const isCode = isInSystem(view, target) ? isChecked : (isChecked || isNear) && !whyNotCode(view, target, true);
    const isOver = meetsOtherHalf || halves.some((half) => view.ran.has(half) || targets.includes(half));
    // A table for indexes from 1 begins an entry after its base.
    if (position > 0 && (isOver || !(isCode || isChecked))) break;
    if (isCode && !isOver) targets.push(target);
  }
  return targets;
}

/** For an address made of two bytes. `plus` is 1 for an RTS. */
export function targetsOfBytes(view: CodeView, jump: number, low: KnownByte, high: KnownByte, plus: number): number[] {
  if (low.table && high.table) return tableTargets(view, jump, low.table, high.table, plus);
  if (high.values.length > 1) return [];
  const targets = valuesOf(view, low).map((value) => (value + (high.values[0] << 8) + plus) & 0xffff);
  return targets.filter((target) => isInSystem(view, target) || !whyNotCode(view, target));
}

function valuesOf({ memory }: CodeView, { values, table }: KnownByte): readonly number[] {
  if (!table) return values.length <= MOST_CHECKED_INDEXES ? values : [];
  if (table.indexes.length > MOST_CHECKED_INDEXES) return [];
  return table.indexes.map((index) => memory.at((table.base + index) & 0xffff));
}

function byteAt(view: CodeView, state: KnownState, address: number): KnownByte {
  return state.stored.find(([at]) => at === address)?.[1] ?? { values: [view.memory.at(address & 0xffff)] };
}

/** As on the chip, the high byte of an indirect jump's pointer comes from the same page. */
export function highHalfOf(pointer: number): number {
  return (pointer & 0xff00) | ((pointer + 1) & 0xff);
}

/** For an indirect jump, or a jump, JSR or branch whose operand is modified. */
export function targetsOfJump(view: CodeView, instruction: Instruction, state: KnownState): number[] {
  const { address, opcode } = instruction;
  const low = byteAt(view, state, address + 1);
  if (opcode.mode === 'relative') {
    const targets = valuesOf(view, low).map((offset) => (addressAfter(instruction) + ((offset << 24) >> 24)) & 0xffff);
    return targets.filter((target) => !whyNotCode(view, target));
  }
  const high = byteAt(view, state, address + 2);
  if (opcode.mode === 'absolute') return targetsOfBytes(view, address, low, high, 0);
  const page = high.values[0] << 8;
  if (low.values.length > 1 && !low.table) {
    const [lows, highs] = [page, page + 1].map((base) => ({ base, indexes: low.values }));
    return tableTargets(view, address, lows, highs, 0);
  }
  return valuesOf(view, low).flatMap((value) => {
    const [first, second] = [page + value, highHalfOf(page + value)].map((half) => byteAt(view, state, half));
    return targetsOfBytes(view, address, first, second, 0);
  });
}
