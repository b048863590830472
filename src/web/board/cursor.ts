/** How the arrow keys move the board's cursor. */

import { type Hex, isOnBoard } from '../../hex/geometry.js';
import { BOARD } from '../../tanktics/routines/terrain.js';

export const MIDDLE_HEX: Hex = { column: BOARD.columns / 2, row: BOARD.rows / 2 };

const STEPS: Readonly<Record<string, Hex | undefined>> = {
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: { column: 0, row: 1 },
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
};

/** Left and right keep to the row. The cursor stays put at the edge, and any other key gives nothing. */
export function cursorAfter(key: string, from: Hex): Hex | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const to = { column: from.column + step.column, row: from.row + step.row };
  return isOnBoard(to, BOARD) ? to : from;
}
