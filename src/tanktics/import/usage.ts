/** What each routine does with memory: what it was seen to touch, and which bytes are only its temporaries. */

import type { Instruction } from '../../cpu/disassemble.js';
import { covers } from '../../cpu/listing/program.js';
import { SCREEN_COLUMNS, SCREEN_ROWS } from '../../firmware/screen.js';
import { hexDigits } from '../../input/numbers.js';
import type { Span } from '../../parity/spans.js';
import { formatSpan, spansOf } from '../../parity/spans.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import type { Seen } from '../routines/layout.js';
import { MAP_BYTES } from '../routines/terrain.js';
import type { FoundBlock } from './block-extent.js';
import type { Survey } from './survey.js';

/** The bytes that an instruction's text alone shows it to read and write. */
export function plainAccesses({ opcode, operand }: Instruction): { reads: number[]; writes: number[] } {
  if (opcode.mode === 'indirectY') return { reads: [operand, operand + 1], writes: [] };
  const isPlain = (opcode.mode === 'zeroPage' || opcode.mode === 'absolute') && !opcode.mnemonic.startsWith('J');
  return {
    reads: isPlain && opcode.access !== 'write' ? [operand] : [],
    writes: isPlain && opcode.access !== 'read' ? [operand] : [],
  };
}

function codeOf(name: RoutineName, block: FoundBlock): Instruction[] {
  return block.code.filter(({ address }) => covers(block.routines[name], address));
}

function seenAccesses(code: readonly Instruction[], survey: Survey, kind: 'reads' | 'writes' | 'peeked'): number[] {
  return code.flatMap(({ address }) => [...(survey.activities.get(address)?.[kind] ?? [])]);
}

function isOnScreen(address: number, survey: Survey): boolean {
  return [...survey.screens].some((start) => covers({ address: start, bytes: SCREEN_COLUMNS * SCREEN_ROWS }, address));
}

export function seenOf(name: RoutineName, block: FoundBlock, survey: Survey): Seen {
  const regionOf = (address: number): string | undefined => {
    if (covers({ address: block.map.address, bytes: MAP_BYTES }, address)) return 'map';
    return isOnScreen(address, survey) ? 'screen' : undefined;
  };
  const places = (addresses: readonly number[]): string[] => [
    ...spansOf(addresses.filter((address) => !regionOf(address))).map(formatSpan),
    ...new Set(addresses.flatMap((address) => regionOf(address) ?? [])),
  ];
  const code = codeOf(name, block);
  return {
    runs: survey.timesRun(name),
    reads: places(seenAccesses(code, survey, 'reads')),
    writes: places(seenAccesses(code, survey, 'writes')),
    peeked: places(seenAccesses(code, survey, 'peeked')),
  };
}

/** Bytes that one routine was seen to leave for another. */
function passedBytes(block: FoundBlock, survey: Survey): Set<number> {
  const ownerOf = (pc: number): Span | undefined => Object.values(block.routines).find((span) => covers(span, pc));
  const passed = [...survey.activities].flatMap(([pc, { suppliers }]) =>
    [...suppliers].flatMap(([address, writers]) =>
      [...writers].some((writer) => ownerOf(writer) !== ownerOf(pc)) ? [address] : [],
    ),
  );
  return new Set(passed);
}

/** A temporary is written and read by the routine, and was never seen to carry a value in or out of it. */
export function temporariesOf(name: RoutineName, block: FoundBlock, survey: Survey): Record<string, Span> {
  // Without a run, nothing tells a temporary from a result.
  if (survey.timesRun(name) === 0) return {};
  const code = codeOf(name, block);
  const touched = (kind: 'reads' | 'writes'): number[] => [
    ...seenAccesses(code, survey, kind),
    ...code.flatMap((each) => plainAccesses(each)[kind]),
  ];
  const reads = new Set(touched('reads'));
  const carriers = [survey.inputs, survey.peeked, passedBytes(block, survey)];
  const temporaries = touched('writes').filter(
    (address) => reads.has(address) && !isOnScreen(address, survey) && !carriers.some((set) => set.has(address)),
  );
  return Object.fromEntries(spansOf(temporaries).map((span) => [`temp${hexDigits(span.address, 4)}`, span]));
}
