/** How many movement points each hex is from the objective, going round lakes and along roads. */

import { DIRECTIONS, type Hex, hexIndex } from '../../../hex/geometry.js';
import { stepFrom } from '../../routines/native/path.js';
import { BOARD } from '../../routines/terrain.js';
import { costOfStep } from '../preview.js';
import type { PlayerView } from '../view.js';

/** Infinite where there is no way. */
export type Travel = (hex: Hex) => number;

export function travelTo(view: PlayerView, objective: Hex): Travel {
  const points = new Array<number>(view.map.length).fill(Number.POSITIVE_INFINITY);
  points[hexIndex(objective, BOARD)] = 0;
  const waiting: Hex[][] = [[objective]];
  for (let spent = 0; spent < waiting.length; spent++) {
    for (const hex of waiting[spent] ?? []) {
      for (const direction of DIRECTIONS) {
        const previous = stepFrom(hex, direction);
        const cost = previous && costOfStep(view, previous, hex);
        if (!previous || !cost || spent + cost >= points[hexIndex(previous, BOARD)]) continue;
        points[hexIndex(previous, BOARD)] = spent + cost;
        waiting[spent + cost] ??= [];
        waiting[spent + cost].push(previous);
      }
    }
  }
  return (hex) => points[hexIndex(hex, BOARD)];
}
