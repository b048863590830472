/** Finds the block in memory: the code by following it from the link entries, and the map in front of that. */

import { decode, type Instruction } from '../../cpu/disassemble.js';
import { destinationOf, followFlow } from '../../cpu/listing/flow.js';
import { ZERO_PAGE_END } from '../../cpu/listing/statements.js';
import { readWord } from '../../cpu/words.js';
import { RAM_END } from '../../firmware/locations.js';
import { InputError } from '../../input/errors.js';
import { formatAddress } from '../../input/numbers.js';
import type { Span } from '../../parity/spans.js';
import { linkTarget } from '../parity/recording/link-block.js';
import { LINK_BLOCK, LINK_ENTRY_BYTES, ROUTINE_NAMES, type RoutineName } from '../routines/contracts/contract.js';
import { MAP_BYTES } from '../routines/terrain.js';
import type { Exploration } from './explore.js';

export interface FoundBlock extends Span {
  readonly mapPointer: number | undefined;
  /** Each routine runs from its entry to the next one. */
  readonly routines: Readonly<Record<RoutineName, Span>>;
  readonly code: readonly Instruction[];
  /** Addresses of branches that never fall through. */
  readonly jumps: readonly number[];
}

/** How far before the first entry, or after the last, the code is followed. */
const REACH = 2048;
/** Bytes that may lie between the map and the code. */
const MOST_PADDING = 128;
/** The part of page zero that BASIC leaves to machine code. */
const FREE_POINTERS = [0xcb, 0xcc, 0xcd, 0xce, 0xcf, 0xd0];
/** A branch that is sure to be taken straight after one of these. */
const FORCED_BY: Readonly<Record<string, readonly string[]>> = {
  BEQ: ['BNE'],
  BNE: ['BEQ'],
  BCC: ['BCS', 'CLC'],
  BCS: ['BCC', 'SEC'],
  BPL: ['BMI', 'LSR'],
  BMI: ['BPL'],
  BVC: ['BVS', 'CLV'],
  BVS: ['BVC'],
};

function endOf({ address, opcode }: Instruction): number {
  return address + opcode.length;
}

function forces({ opcode, operand }: Instruction, branch: string): boolean {
  if (opcode.mode !== 'immediate' || !opcode.mnemonic.startsWith('LD'))
    return FORCED_BY[branch].includes(opcode.mnemonic);
  return branch === (operand === 0 ? 'BEQ' : 'BNE') || branch === (operand < 0x80 ? 'BPL' : 'BMI');
}

/** Position-independent code jumps by branching, and what follows its last such branch is not code. */
function jumpsIn(code: readonly Instruction[], entries: readonly number[], { memory, survey }: Exploration): number[] {
  const image = { address: 0, bytes: memory };
  const targets = new Set([...entries, ...code.map((each) => destinationOf(image, each))]);
  const endingAt = new Map(code.map((each) => [endOf(each), each]));
  const isJump = (branch: Instruction): boolean => {
    const [before, next] = [endingAt.get(branch.address), decode(memory, endOf(branch), endOf(branch))];
    if (before && !targets.has(branch.address) && forces(before, branch.opcode.mnemonic)) return true;
    return !survey.activities.has(endOf(branch)) && (!next?.opcode.documented || next.opcode.mnemonic === 'BRK');
  };
  return code.filter((each) => each.opcode.mode === 'relative' && isJump(each)).map(({ address }) => address);
}

function followCode(entries: readonly number[], exploration: Exploration): Pick<FoundBlock, 'code' | 'jumps'> {
  const address = Math.max(LINK_BLOCK + LINK_ENTRY_BYTES * ROUTINE_NAMES.length, Math.min(...entries) - REACH);
  const bytes = exploration.memory.subarray(address, Math.min(RAM_END, Math.max(...entries) + REACH));
  const follow = (jumps: readonly number[]): Instruction[] => [
    ...followFlow({ address, bytes, entries, jumps: new Set(jumps), title: [], symbols: [] }).values(),
  ];
  const jumps = jumpsIn(follow([]), entries, exploration);
  const code = follow(jumps);
  return { code, jumps: code.flatMap(({ address }) => (jumps.includes(address) ? [address] : [])) };
}

/** A word in page zero that points a map's length before the code, and that the routines read but never set. */
function findMapPointer(codeStart: number, { memory, survey }: Exploration): number | undefined {
  const isGiven = (address: number): boolean => survey.inputs.has(address) && !survey.changed.has(address);
  const paddingOf = (pointer: number): number => codeStart - MAP_BYTES - readWord(memory, pointer);
  const seen = Array.from({ length: ZERO_PAGE_END - 1 }, (_, address) => address).find(
    (pointer) =>
      isGiven(pointer) && isGiven(pointer + 1) && paddingOf(pointer) >= 0 && paddingOf(pointer) <= MOST_PADDING,
  );
  return seen ?? FREE_POINTERS.find((pointer) => paddingOf(pointer) === 0);
}

export function findBlock(exploration: Exploration): FoundBlock {
  const { memory } = exploration;
  const entries = ROUTINE_NAMES.map((name) => linkTarget(memory, name) ?? 0);
  const { code, jumps } = followCode(entries, exploration);
  const stray = entries.findIndex((entry) => !code.some((each) => each.address === entry && memory[entry] !== 0));
  if (stray >= 0) {
    throw new InputError(
      `the link entry of ${ROUTINE_NAMES[stray]} leads to ${formatAddress(entries[stray])}, where there is no code: ` +
        'name the loader, which must run first',
    );
  }
  const codeStart = Math.min(...code.map(({ address }) => address));
  const end = Math.max(...code.map(endOf));
  const mapPointer = findMapPointer(codeStart, exploration);
  const address = mapPointer === undefined ? codeStart - MAP_BYTES : readWord(memory, mapPointer);
  const spans = entries.map((entry, index) => [
    ROUTINE_NAMES[index],
    { address: entry, bytes: Math.min(end, ...entries.filter((other) => other > entry)) - entry },
  ]);
  return { address, bytes: end - address, mapPointer, routines: Object.fromEntries(spans), code, jumps };
}
