/** The map and the units as parts of a `Scene`. */

import { DIRECTIONS } from '../../hex/geometry.js';
import type { CounterStyle, SceneMap } from '../../hex/scene.js';
import { BOARD, TERRAINS, type TerrainMap } from '../routines/terrain.js';
import { digitOf, type Rules } from './rules.js';
import type { Side } from './scenarios.js';
import type { UnitType } from './units.js';

const sceneMaps = new WeakMap<TerrainMap, SceneMap>();

/** The same object for the same map, so that a board need not paint it again. */
export function sceneMapOf(ground: TerrainMap): SceneMap {
  const map = sceneMaps.get(ground) ?? {
    ...BOARD,
    numbering: 'letters',
    ground,
    roads: [],
    hexsides: [],
    legend: TERRAINS,
  };
  sceneMaps.set(ground, map);
  return map;
}

export function counterFace(
  side: Side,
  letter: string,
  type?: UnitType,
): Pick<CounterStyle, 'side' | 'letter' | 'name' | 'silhouette'> {
  return {
    side: side === 'player' ? 'blue' : 'red',
    letter,
    name: `${side === 'player' ? 'your' : 'enemy'} ${letter}${type ? `, ${type.name}` : ''}`,
    silhouette: type?.moves === 0 ? 'gun' : 'tank',
  };
}

/** The digit that drives a unit across each hexside, clockwise from north. */
export function roseDigits(rules: Rules): number[] {
  return DIRECTIONS.map((direction) => digitOf(direction, rules));
}
