/** Finds the tables beside the block: bytes that the code indexes, and that nothing was seen to change. */

import { LOMEM, VNTP } from '../../basic/interpreter/pointers.js';
import type { Instruction } from '../../cpu/disassemble.js';
import { covers } from '../../cpu/listing/program.js';
import { readWord } from '../../cpu/words.js';
import { RAM_END } from '../../firmware/locations.js';
import { hexDigits } from '../../input/numbers.js';
import type { Span } from '../../parity/spans.js';
import { addressesIn, spansOf } from '../../parity/spans.js';
import { MAP_BYTES } from '../routines/terrain.js';
import type { FoundBlock } from './block-extent.js';
import type { Exploration } from './explore.js';
import { plainAccesses } from './usage.js';

export interface FoundTables {
  readonly tables: Readonly<Record<string, Span>>;
  /** Tables that touch share a file. */
  readonly files: Readonly<Record<string, Span>>;
}

const LARGEST_INDEX = 255;
/** This many zeros that were never read end a table. */
const LONGEST_GAP = 8;

function isIndexed({ opcode }: Instruction): boolean {
  return /^(absolute|zeroPage)[XY]$/.test(opcode.mode);
}

function named(spans: readonly Span[], nameOf: (digits: string) => string): Record<string, Span> {
  return Object.fromEntries(spans.map((span) => [nameOf(hexDigits(span.address, 4)), span]));
}

export function findTables(block: FoundBlock, { memory, survey }: Exploration): FoundTables {
  const variables = new Set([...survey.changed, ...block.code.flatMap((each) => plainAccesses(each).writes)]);
  // With no DOS, BASIC's scratch buffer comes straight after page 6.
  const isScratch = (address: number): boolean =>
    address >= readWord(memory, LOMEM) && address < readWord(memory, VNTP);
  const ownSpans =
    block.address === block.map.address ? [block] : [block.codeSpan, { address: block.map.address, bytes: MAP_BYTES }];
  const isConstant = (address: number): boolean =>
    address < RAM_END &&
    !variables.has(address) &&
    !isScratch(address) &&
    !ownSpans.some((span) => covers(span, address));
  const indexed = block.code.filter(isIndexed);

  const tableAt = (base: number): Span[] => {
    const users = indexed.filter(({ operand }) => operand === base);
    const read = users.flatMap(({ address }) => [...(survey.activities.get(address)?.reads ?? [])]);
    if (users.some(({ opcode }) => opcode.access !== 'read') || !read.every(isConstant)) return [];
    // An index that counts from 1 has its base in whatever lies before the table.
    const lowest = read.length > 0 ? Math.min(...read) : base + 1;
    let address = lowest;
    while (address > base && isConstant(address - 1)) address--;
    let last = Math.max(address - 1, ...read);
    for (let at = last + 1; at <= Math.min(base + LARGEST_INDEX, last + LONGEST_GAP) && isConstant(at); at++) {
      if (memory[at] !== 0) last = at;
    }
    const span = { address, bytes: last + 1 - address };
    return addressesIn(span).some((at) => memory[at] !== 0) ? [span] : [];
  };

  const found = [...new Set(indexed.map(({ operand }) => operand))].flatMap(tableAt);
  const runs = spansOf(found.flatMap(addressesIn));
  const starts = [...new Set(found.map(({ address }) => address))].sort((first, second) => first - second);
  const ends = [...starts, ...runs.map(({ address, bytes }) => address + bytes)];
  const tables = starts.map((address) => ({
    address,
    bytes: Math.min(...ends.filter((end) => end > address)) - address,
  }));
  return {
    tables: named(tables, (digits) => `table${digits}`),
    files: named(runs, (digits) => `tables-${digits}.bin`),
  };
}
