/** How the arrow keys move the board's cursor. */

import { type BoardSize, type Hex, isOnBoard } from './geometry.js';

const STEPS: Readonly<Record<string, Hex | undefined>> = {
  up: { column: 0, row: -1 },
  down: { column: 0, row: 1 },
  left: { column: -1, row: 0 },
  right: { column: 1, row: 0 },
};

/** Left and right keep to the row. The cursor stays put at the edge, and any other key gives nothing. */
export function hexAfterArrow(key: string, from: Hex, size: BoardSize): Hex | undefined {
  const step = STEPS[key.toLowerCase().replace('arrow', '')];
  if (!step) return undefined;
  const to = { column: from.column + step.column, row: from.row + step.row };
  return isOnBoard(to, size) ? to : from;
}
