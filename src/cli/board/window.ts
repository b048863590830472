/** Moving a window over a map that does not all fit. */

import type { BoardSize, Box, Hex } from '../../hex/geometry.js';

/** Hexes kept between a thing and the edge of the window. */
const MARGIN = 2;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Stops at the edges of the board. */
export function shiftWindow(box: Box, east: number, south: number, board: BoardSize): Box {
  return {
    ...box,
    west: clamp(box.west + east, 0, board.columns - box.columns),
    north: clamp(box.north + south, 0, board.rows - box.rows),
  };
}

/** Moves no more than it must. */
export function revealHex(box: Box, { column, row }: Hex, board: BoardSize): Box {
  const overshoot = (offset: number, length: number): number => {
    const margin = Math.min(MARGIN, (length - 1) >> 1);
    return offset - clamp(offset, margin, length - 1 - margin);
  };
  return shiftWindow(box, overshoot(column - box.west, box.columns), overshoot(row - box.north, box.rows), board);
}

/** Centred on the last of `sights`, and with as many of the rest as it can. */
export function windowOn(sights: readonly Hex[], size: BoardSize, board: BoardSize): Box {
  const { column, row } = sights.at(-1) ?? { column: 0, row: 0 };
  const corner = { ...size, west: 0, north: 0 };
  const centred = shiftWindow(corner, column - (size.columns >> 1), row - (size.rows >> 1), board);
  return sights.reduce((box, hex) => revealHex(box, hex, board), centred);
}
