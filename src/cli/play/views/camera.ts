/** Which part of the map to show when not all of it fits. */

import type { BoardSize, Hex } from '../../../hex/geometry.js';
import { isCurrent } from '../../../tanktics/game/preview.js';
import { type Box, LINE } from '../../../tanktics/game/scenarios.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { BOARD } from '../../../tanktics/routines/terrain.js';
import { isPlacing } from './hex-map.js';
import { planOf } from './plan.js';
import { knownEnemies } from './symbols.js';

/** Hexes kept between a thing and the edge of the window. */
const MARGIN = 2;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Stops at the edges of the board. */
export function shiftWindow(box: Box, east: number, south: number): Box {
  return {
    ...box,
    west: clamp(box.west + east, 0, BOARD.columns - box.columns),
    north: clamp(box.north + south, 0, BOARD.rows - box.rows),
  };
}

/** Moves no more than it must. */
export function revealHex(box: Box, { column, row }: Hex): Box {
  const overshoot = (offset: number, length: number): number => {
    const margin = Math.min(MARGIN, (length - 1) >> 1);
    return offset - clamp(offset, margin, length - 1 - margin);
  };
  return shiftWindow(box, overshoot(column - box.west, box.columns), overshoot(row - box.north, box.rows));
}

/** Shows the unit in play, and as much as it can of the way to its targets and the objective. */
export function followAction(view: PlayerView, size: BoardSize): Box {
  const sights = hexesToShow(view);
  const { column, row } = sights.at(-1) ?? { column: 0, row: 0 };
  const centred = shiftWindow({ ...size, west: 0, north: 0 }, column - (size.columns >> 1), row - (size.rows >> 1));
  return sights.reduce(revealHex, centred);
}

/** In rising order of importance. */
function hexesToShow(view: PlayerView): Hex[] {
  const { prompt, players, objective } = view;
  if (!objective) return [];
  if (isPlacing(view)) {
    const line = [LINE.west, LINE.west + LINE.columns - 1].map((column) => ({ column, row: objective.row }));
    const chosen = prompt.kind === 'facing' ? [players[prompt.unit]] : planOf(view).marks;
    return [objective, ...line, ...chosen.map(({ hex }) => hex)];
  }
  const living = players.filter(({ alive }) => alive);
  const next = prompt.kind === 'order' ? players[prompt.unit] : (living.find(({ acted }) => !acted) ?? living.at(-1));
  const enemies = knownEnemies(view).filter((contact) => isCurrent(view, contact));
  const last = view.result?.reason === 'objective' ? objective : (next ?? players[0]).hex;
  return [objective, ...[...living, ...enemies, ...planOf(view).marks].map(({ hex }) => hex), last];
}
