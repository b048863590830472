/** A program that is loaded in segments, as one source. They may lie anywhere, and a later one may replace an earlier. */

import { formatAddress } from '../../input/numbers.js';
import { MEMORY_SIZE } from '../bus.js';
import type { Instruction } from '../disassemble.js';
import { followFlow } from './flow.js';
import { composeListing, type Listing, type Section } from './listing.js';
import { nameProgram } from './local-labels.js';
import { type CodeImage, type Extent, extentOf, overlapOf } from './program.js';

export interface CodeSegment extends Pick<CodeImage, 'address' | 'bytes'> {
  readonly name: string;
  /** Where control comes in once this segment and those before it are loaded. */
  readonly entries: readonly number[];
}

export interface SegmentedProgram extends Pick<CodeImage, 'title' | 'symbols' | 'part'> {
  readonly segments: readonly CodeSegment[];
}

type Code = Map<number, Instruction>;
const NOT_LOADED = -1;

/** Gives each instruction to the segment that held its address when it was reached. */
function followSegments(segments: readonly CodeSegment[]): { memory: Uint8Array; owners: Int32Array; codes: Code[] } {
  const memory = new Uint8Array(MEMORY_SIZE);
  const owners = new Int32Array(MEMORY_SIZE).fill(NOT_LOADED);
  const codes = segments.map((): Code => new Map());
  for (const [index, { address, bytes, entries }] of segments.entries()) {
    memory.set(bytes, address);
    owners.fill(index, address, address + bytes.length);
    // Following known code again for each of many segments would be slow. At the end, it may lead somewhere new.
    const isLast = index === segments.length - 1;
    const isOpen = (at: number): boolean => owners[at] !== NOT_LOADED && (isLast || !codes[owners[at]].has(at));
    const found = followFlow({ address: 0, bytes: memory, entries, holds: isOpen });
    for (const [at, instruction] of found) {
      if (isIn(segments[owners[at]], instruction, memory)) codes[owners[at]].set(at, instruction);
    }
  }
  return { memory, owners, codes };
}

/** An instruction whose operand a later segment has changed is not the one that this segment holds. */
function isIn({ address, bytes }: CodeSegment, { address: at, opcode }: Instruction, memory: Uint8Array): boolean {
  return bytes.subarray(at - address, at - address + opcode.length).every((byte, index) => byte === memory[at + index]);
}

/** The whole of it assembles to an XEX. A part is only the bytes of the segments that lie there, one after another. */
export function listSegments({ segments, title, symbols, part }: SegmentedProgram): Listing {
  const { memory, owners, codes } = followSegments(segments);
  const entries = segments.flatMap((segment) => segment.entries);
  const holds = (address: number): boolean => owners[address] !== NOT_LOADED;
  const whole = { address: 0, bytes: memory, entries, title, symbols, holds };
  const names = nameProgram(whole, new Map(codes.flatMap((code) => [...code])));
  const sections = segments.flatMap((segment, index): Section[] => {
    const shown = part ? overlapOf(part, extentOf(segment)) : extentOf(segment);
    if (!shown) return [];
    const header = part ? [] : [`.word ${formatAddress(shown.address)},${formatAddress(lastOf(shown))}`];
    const opening = ['', `; ${segment.name}`, ...header, `rorg ${formatAddress(shown.address)}`];
    return [{ program: segment, part: shown, code: codes[index], opening, closing: ['rend'] }];
  });
  return composeListing(title, names, ['org 0', ...(part ? [] : ['.word $FFFF'])], sections);
}

function lastOf({ address, bytes }: Extent): number {
  return address + bytes - 1;
}
