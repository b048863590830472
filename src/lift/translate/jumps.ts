/** The instructions that change the flow of control, and the two that move the stack pointer. */

import type { Instruction } from '../../cpu/disassemble.js';
import type { Mnemonic } from '../../cpu/opcodes.js';
import { formatAddress } from '../../input/numbers.js';
import type { CpuField } from '../../parity/routine/recorded-routine.js';
import { lowByte, minus, plus } from '../ir/arithmetic.js';
import { not } from '../ir/conditions.js';
import { constant, type Expression } from '../ir/expression.js';
import { wordOf } from '../ir/rewrite.js';
import type { Builder, Continuation } from './builder.js';
import type { BlockCursor } from './cursor.js';
import { operandValue, readPointer } from './operands.js';
import { setFlags } from './semantics.js';

type Jump = (builder: Builder, cursor: BlockCursor, instruction: Instruction) => void;

const JSR_BYTES = 3;
const RETURN_ADDRESS_BYTES = 2;
const MOST_FRAMES = 8;

function after({ address, opcode }: Instruction): number {
  return (address + opcode.length) & 0xffff;
}

function resumesOf(builder: Builder, site: number): readonly number[] {
  return builder.image.resumesAt.get(site) ?? [site + JSR_BYTES];
}

function computedJump(
  builder: Builder,
  cursor: BlockCursor,
  at: number,
  to: Expression,
  known: readonly number[],
  go = builder.jump.bind(builder),
): void {
  const cases = new Map(known.map((target): [number, Continuation] => [target, (side) => go(side, target)]));
  builder.choose(cursor, to, cases, `the jump at ${formatAddress(at)} goes where no recorded call went`);
}

function pullAddress(cursor: BlockCursor): Expression {
  const low = cursor.pull();
  return wordOf(low, cursor.pull());
}

/** Forgets the JSRs whose return addresses are off the stack, and gives where they might have come back to. */
function dropFrames(builder: Builder, cursor: BlockCursor): number[] {
  const dropped = cursor.frames.filter(({ depth }) => depth > cursor.depth);
  cursor.frames = cursor.frames.filter((frame) => !dropped.includes(frame));
  return dropped.flatMap(({ site }) => builder.image.resumesAt.get(site) ?? []);
}

const branchOn =
  (flag: CpuField, value: boolean): Jump =>
  (builder, cursor, instruction) => {
    const { address, operand } = instruction;
    const { image } = builder;
    const onlyWay = image.onlyWayOf(address);
    const condition = value ? cursor.registers[flag] : not(cursor.registers[flag]);
    const take: Continuation = (side) => {
      if (!image.modified.has(address + 1)) return builder.jump(side, operand);
      const offsets = (image.computedTargets.get(address) ?? [operand]).map((to) => (to - after(instruction)) & 0xff);
      const follow = (way: BlockCursor, offset: number): void =>
        builder.jump(way, after(instruction) + ((offset << 24) >> 24));
      computedJump(builder, side, address, side.read(address + 1), offsets, follow);
    };
    builder.branch(cursor, onlyWay === undefined ? condition : constant(Number(onlyWay)), [
      take,
      (side) => builder.jump(side, after(instruction)),
    ]);
  };

const jump: Jump = (builder, cursor, instruction) => {
  const { address, opcode } = instruction;
  const operand = operandValue(cursor, builder.image, instruction);
  const target = opcode.mode === 'indirect' ? readPointer(cursor, operand) : operand;
  if (target.kind === 'constant') return builder.jump(cursor, target.value);
  const resumes = dropFrames(builder, cursor);
  computedJump(
    builder,
    cursor,
    address,
    target,
    resumes.length > 0 ? resumes : (builder.image.computedTargets.get(address) ?? []),
  );
};

function callAt(builder: Builder, cursor: BlockCursor, site: number, target: number): void {
  if (builder.tryCall(cursor, target)) builder.jump(cursor, site + JSR_BYTES);
  else callInLine(builder, cursor, site, target);
}

function callInLine(builder: Builder, cursor: BlockCursor, site: number, target: number): void {
  dropFrames(builder, cursor);
  if (cursor.frames.length >= MOST_FRAMES || cursor.frames.some((frame) => frame.site === site)) {
    builder.fail(cursor, `the JSR at ${formatAddress(site)} nests too deeply in code that moves the stack`);
    return;
  }
  const last = site + JSR_BYTES - 1;
  cursor.push(constant(last >> 8));
  cursor.push(constant(last & 0xff));
  cursor.frames = [...cursor.frames, { site, depth: cursor.depth }];
  builder.jump(cursor, target);
}

const callSubroutine: Jump = (builder, cursor, instruction) => {
  const { address, operand } = instruction;
  const target = operandValue(cursor, builder.image, instruction);
  const call = (side: BlockCursor, callee: number): void => callAt(builder, side, address, callee);
  if (target.kind === 'constant') call(cursor, operand);
  else computedJump(builder, cursor, address, target, builder.image.computedTargets.get(address) ?? [operand], call);
};

/** RTS, or the end of a routine of the system's that was jumped to. */
export function returnFrom(builder: Builder, cursor: BlockCursor, address: number): void {
  dropFrames(builder, cursor);
  const frame = cursor.frames.at(-1);
  const computed = builder.image.computedTargets.get(address);
  const isJump = computed && (cursor.usesPortStack || cursor.slots.length >= RETURN_ADDRESS_BYTES);
  if (frame?.depth === cursor.depth && !(isJump && cursor.usesPortStack)) {
    const target = plus(pullAddress(cursor), 1);
    cursor.frames = cursor.frames.slice(0, -1);
    computedJump(builder, cursor, address, target, resumesOf(builder, frame.site));
  } else if (isJump) computedJump(builder, cursor, address, plus(pullAddress(cursor), 1), computed);
  else if (frame) builder.fail(cursor, `the RTS at ${formatAddress(address)} does not find its return address`);
  else builder.finish(cursor);
}

const returnFromInterrupt: Jump = (builder, cursor, { address }) => {
  const computed = builder.image.computedTargets.get(address);
  if (computed && cursor.slots.length > RETURN_ADDRESS_BYTES) {
    setFlags(cursor, cursor.pull());
    return computedJump(builder, cursor, address, pullAddress(cursor), computed);
  }
  builder.needsCaller = true;
  if (builder.outermost?.isInterrupt) builder.finish(cursor, true);
  else builder.fail(cursor, `the RTI at ${formatAddress(address)} ends no interrupt`);
};

/** The stack pointer at depth 0. Only the outermost procedure knows it. */
function stackBase(builder: Builder, cursor: BlockCursor, address: number): Expression | undefined {
  builder.needsCaller = true;
  if (builder.outermost && !cursor.usesPortStack) return builder.outermost.stackPointer;
  builder.fail(cursor, `the stack pointer is not known at ${formatAddress(address)}`);
  return undefined;
}

const readStackPointer: Jump = (builder, cursor, instruction) => {
  const base = stackBase(builder, cursor, instruction.address);
  if (!base) return;
  cursor.set('x', cursor.test(lowByte(minus(base, cursor.depth))));
  cursor.depthInX = cursor.depth;
  builder.savedDepths.add(cursor.depth);
  builder.jump(cursor, after(instruction));
};

const writeStackPointer: Jump = (builder, cursor, instruction) => {
  const { address } = instruction;
  const base = stackBase(builder, cursor, address);
  const restore = (side: BlockCursor, depth: number): void => {
    side.setDepth((depth << 24) >> 24);
    dropFrames(builder, side);
    builder.jump(side, after(instruction));
  };
  if (!base) return;
  if (cursor.depthInX !== undefined) return restore(cursor, cursor.depthInX);
  const cases = [...builder.savedDepths].map((depth): [number, Continuation] => [
    depth & 0xff,
    (side) => restore(side, depth),
  ]);
  const reason = `the TXS at ${formatAddress(address)} sets a stack pointer that no TSX gave`;
  builder.choose(cursor, lowByte(minus(base, cursor.registers.x)), new Map(cases), reason);
};

export const JUMPS: Readonly<Partial<Record<Mnemonic, Jump>>> = {
  BPL: branchOn('negative', false),
  BMI: branchOn('negative', true),
  BVC: branchOn('overflow', false),
  BVS: branchOn('overflow', true),
  BCC: branchOn('carry', false),
  BCS: branchOn('carry', true),
  BNE: branchOn('zero', false),
  BEQ: branchOn('zero', true),
  JMP: jump,
  JSR: callSubroutine,
  RTS: (builder, cursor, { address }) => returnFrom(builder, cursor, address),
  RTI: returnFromInterrupt,
  TSX: readStackPointer,
  TXS: writeStackPointer,
  BRK: (builder, cursor, { address }) => builder.fail(cursor, `BRK at ${formatAddress(address)}`),
};
