/** The routines whose whole input space can be walked, and the inputs at each place in it. */

import type { Bytes, InputSpace } from '../../../parity/cases/case.js';
import type { RoutineName } from '../../routines/contracts/contract.js';
import { BOARD, MAP_BYTES, TERRAIN_CODES } from '../../routines/terrain.js';

const HEXES: number = BOARD.columns * BOARD.rows;
const CODES: readonly number[] = Object.values(TERRAIN_CODES);
const PAIRS: readonly number[] = CODES.flatMap((west) => CODES.map((east) => (west << 4) | east));

function hexAt(index: number): Bytes {
  return [index % BOARD.columns, Math.floor((index % HEXES) / BOARD.columns)];
}

function mapByteAt(index: number): number {
  return (index >> 1) % MAP_BYTES;
}

function beyondHex(index: number): number {
  return Math.floor(index / HEXES);
}

export const INPUT_SPACES: Readonly<Partial<Record<RoutineName, InputSpace>>> = {
  path: { size: HEXES * HEXES, inputsAt: (index) => [hexAt(beyondHex(index)), hexAt(index)] },
  stagger: { size: HEXES, inputsAt: (index) => [hexAt(index)] },
  step: { size: HEXES * 7, inputsAt: (index) => [hexAt(index), [beyondHex(index)]] },
  reverse: { size: 6, inputsAt: (index) => [[index + 1]] },
  // Every hex, with every value of the byte that holds it.
  terrain: {
    size: HEXES * PAIRS.length,
    walkedByteAt: mapByteAt,
    inputsAt: (index, [, map]) => [hexAt(index), new Uint8Array(map).with(mapByteAt(index), PAIRS[beyondHex(index)])],
  },
};
