/** Finds the map by what the routines read, wherever it lies. */

import { ZERO_PAGE_END } from '../../cpu/listing/statements.js';
import { readWord } from '../../cpu/words.js';
import { RAM_END } from '../../firmware/locations.js';
import { formatAddress } from '../../input/numbers.js';
import { contains, type Span } from '../../parity/spans.js';
import { MAP_BYTES } from '../routines/terrain.js';
import type { Exploration } from './explore.js';

export interface MapLocation {
  readonly address: number;
  /** The word in page zero that gives the routines the address. */
  readonly pointer?: number;
  readonly warning?: string;
}

/** The part of page zero that BASIC leaves to machine code. */
const FREE_POINTERS = [0xcb, 0xcc, 0xcd, 0xce, 0xcf, 0xd0];
/** An instruction that only ever read fewer bytes than this is reading a variable or a small table. */
const LEAST_READS = 2;

/** Bytes that never changed, as read by the one instruction of `terrain` that roamed most widely. */
function mapReads(terrain: Span, { survey }: Exploration): number[] {
  const reads = [...survey.activities]
    .filter(([pc]) => contains(terrain, pc))
    .map(([, activity]) =>
      [...activity.reads].filter((at) => at >= ZERO_PAGE_END && at < RAM_END && !survey.changed.has(at)),
    );
  const widest = reads.reduce((best, each) => (each.length > best.length ? each : best), []);
  return widest.length >= LEAST_READS ? widest : [];
}

export function locateMap(code: Span, terrain: Span, exploration: Exploration): MapLocation {
  const { memory, survey } = exploration;
  const reads = mapReads(terrain, exploration);
  const usual = code.address - MAP_BYTES;
  const holdsReads = (address: number): boolean => reads.every((at) => contains({ address, bytes: MAP_BYTES }, at));
  if (reads.length === 0) {
    const warning = `no routine was seen to read the map, so map.txt assumes that it lies before the code, at ${formatAddress(usual)}`;
    return { address: usual, pointer: FREE_POINTERS.find((at) => readWord(memory, at) === usual), warning };
  }
  const isGiven = (at: number): boolean => survey.inputs.has(at) && !survey.changed.has(at);
  const pointers = Array.from({ length: ZERO_PAGE_END - 1 }, (_, at) => at).filter(
    (at) => isGiven(at) && isGiven(at + 1),
  );
  const pointer = pointers.find((at) => holdsReads(readWord(memory, at)));
  if (pointer !== undefined) return { address: readWord(memory, pointer), pointer };
  if (holdsReads(usual)) return { address: usual };
  const [lowest, highest] = [Math.min(...reads), Math.max(...reads)];
  const address = [lowest & 0xff00, (lowest & 0xff00) - 0x100].find(holdsReads) ?? lowest;
  const seen = `${formatAddress(lowest)}-${formatAddress(highest)}`;
  return {
    address,
    warning: `the map was read at ${seen}, through no pointer to its start: map.txt guesses ${formatAddress(address)}`,
  };
}
