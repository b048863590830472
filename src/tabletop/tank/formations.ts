/** Where each tank of a group goes. */

import { cosineOff, directionTowards } from '../../hex/bearings.js';
import { type BoardSize, distance, type Hex, rotate, sameHex } from '../../hex/geometry.js';
import { spread } from '../../hex/routes.js';
import { bestOf } from '../kit/best.js';

/** How many hexes to the side a tank would rather go than one behind or ahead of the rest. */
const DISLIKE_OF_DEPTH = 4;

/** A hex each, side by side through `goal` and across the way there, so that none masks another's fire. */
export function lineAbreast(board: BoardSize, starts: readonly Hex[], goal: Hex): Hex[] {
  const leader = bestOf(starts, (hex) => -distance(hex, goal)) ?? goal;
  const heading = sameHex(leader, goal) ? 1 : directionTowards(leader, goal);
  const along = (direction: number, hex: Hex): number =>
    sameHex(hex, goal) ? 0 : distance(goal, hex) * cosineOff(goal, direction, hex);
  const across = (hex: Hex): number => along(rotate(heading, 1), hex) + along(rotate(heading, 2), hex);
  const misfit = (hex: Hex): number =>
    distance(goal, hex) + DISLIKE_OF_DEPTH * Math.abs(along(heading, hex) + (sameHex(hex, goal) ? 0 : 0.25));
  const near = [...spread(goal, board, () => 1, starts.length)].map(({ hex }) => hex);
  const places = near.sort((first, second) => misfit(first) - misfit(second)).slice(0, starts.length);
  // The leftmost tank takes the leftmost place, so that their ways do not cross.
  const byAcross = (first: Hex, second: Hex): number => across(first) - across(second);
  const ranks = starts.map((_, index) => index).sort((first, second) => byAcross(starts[first], starts[second]));
  places.sort(byAcross);
  return starts.map((_, index) => places[ranks.indexOf(index)]);
}
