/** Finds the block in memory: the code by following it from the link entries, and the map by what that reads. */

import { decode, type Instruction } from '../../cpu/disassemble.js';
import { destinationOf, followFlow } from '../../cpu/listing/flow.js';
import { RAM_END } from '../../firmware/locations.js';
import { InputError } from '../../input/errors.js';
import { formatAddress } from '../../input/numbers.js';
import type { Span } from '../../parity/spans.js';
import { LINK_BLOCK, LINK_ENTRY_BYTES, ROUTINE_NAMES, type RoutineName } from '../routines/contracts/contract.js';
import { MAP_BYTES } from '../routines/terrain.js';
import type { Exploration } from './explore.js';
import { describeEntry, entryWarnings, jumpTarget } from './link-entries.js';
import { locateMap, type MapLocation } from './map-location.js';

/** As the ROM set has it: if the map lies apart from the code, its place is just in front. */
export interface FoundBlock extends Span {
  readonly map: MapLocation;
  readonly codeSpan: Span;
  readonly warnings: readonly string[];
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

export function findBlock(exploration: Exploration): FoundBlock {
  const { memory } = exploration;
  const targets = ROUTINE_NAMES.map((name) => jumpTarget(memory, name));
  const isCode = (at: number | undefined): at is number => at !== undefined && memory[at] !== 0 && at < RAM_END;
  const [middle] = targets
    .filter(isCode)
    .sort((first, second) => first - second)
    .slice(ROUTINE_NAMES.length / 4);
  const entries = targets.filter(isCode).filter((at) => Math.abs(at - middle) < 2 * REACH);
  const { code, jumps } = entries.length > 0 ? followCode(entries, exploration) : { code: [], jumps: [] };
  const isSound = targets.map((at) => code.some(({ address }) => address === at) && isCode(at));
  const complaints = ROUTINE_NAMES.flatMap((name, index) => {
    const target = targets[index];
    const fault =
      target === undefined
        ? 'holds no JMP'
        : `leads to ${formatAddress(target)}, where there is no code of the block's`;
    return isSound[index] ? [] : [`${describeEntry(name)} ${fault}`];
  });
  if (complaints.length > ROUTINE_NAMES.length / 2)
    throw new InputError(`${complaints[0]}: name the loader, which must run first`);
  const codeStart = Math.min(...code.map(({ address }) => address));
  const end = Math.max(...code.map(endOf));
  const spans = targets.map((entry = codeStart, index): Span => {
    const next = Math.min(end, ...entries.filter((other) => other > entry));
    return isSound[index] ? { address: entry, bytes: next - entry } : { address: codeStart, bytes: 0 };
  });
  const routines = Object.fromEntries(
    spans.map((span, index) => [ROUTINE_NAMES[index], span]),
  ) as FoundBlock['routines'];
  const codeSpan = { address: codeStart, bytes: end - codeStart };
  const map = locateMap(codeSpan, routines.terrain, exploration);
  const padding = codeStart - MAP_BYTES - map.address;
  const address = padding >= 0 && padding <= MOST_PADDING ? map.address : codeStart - MAP_BYTES;
  const warnings = [
    ...entryWarnings(memory),
    ...complaints.map((text) => `${text}, so it is left out`),
    ...(map.warning ? [map.warning] : []),
  ];
  return { address, bytes: end - address, map, codeSpan, warnings, routines, code, jumps };
}
