/** Roads as curves from hexside to hexside, so that they join wherever a tank may drive along them. */

import {
  angleBetween,
  type BoardSize,
  DIRECTIONS,
  type Hex,
  isOnBoard,
  neighbour,
  opposite,
} from '../../hex/geometry.js';
import { APOTHEM, centreOf, spell, towards } from './plane.js';

const OVERRUN = 5;
const LONE_ROAD = [2, 5];

function straightestFrom(entry: number, exits: readonly number[]): number {
  return exits.reduce((best, exit) => (angleBetween(entry, exit) > angleBetween(entry, best) ? exit : best));
}

/** The hexsides that the road crosses. One that ends at the edge of the board carries on over it. */
export function roadExits(hex: Hex, isRoad: (hex: Hex) => boolean, size: BoardSize): number[] {
  const exits = DIRECTIONS.filter((direction) => isRoad(neighbour(hex, direction)));
  if (exits.length === 0) return LONE_ROAD;
  const edges = DIRECTIONS.filter((direction) => !isOnBoard(neighbour(hex, direction), size));
  return exits.length === 1 && edges.length > 0 ? [...exits, straightestFrom(exits[0], edges)] : exits;
}

export function roadThrough(hex: Hex, exits: readonly number[], size: BoardSize): string {
  const centre = centreOf(hex);
  const side = (direction: number): string =>
    spell(towards(centre, direction, APOTHEM + (isOnBoard(neighbour(hex, direction), size) ? 0 : OVERRUN)));
  if (exits.length === 1) return `M${side(exits[0])}L${spell(towards(centre, opposite(exits[0]), OVERRUN))}`;
  const curves = exits.map((entry) => {
    const [from, to] = [entry, straightestFrom(entry, exits)].sort();
    return `M${side(from)}Q${spell(centre)} ${side(to)}`;
  });
  return [...new Set(curves)].join('');
}
