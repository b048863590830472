/** The map under the scenario's reading of it: what blocks a line, what protects, and what a step costs. */

import { tracksBetween } from '../../hex/bearings.js';
import { DIRECTIONS, type Hex, hexIndex, isOnBoard, neighbour, sameHex } from '../../hex/geometry.js';
import type { StepCost } from '../../hex/routes.js';
import { groundAt, type Hexside } from '../../hex/scene.js';
import type { Crossing } from '../kit/board-map.js';
import type { TankScenario } from './scenarios.js';
import type { TankField } from './state.js';
import { TERRAIN_EFFECTS } from './tables.js';

const CLEAR = 1;
const BLOCKED = 2;

/** The row of the terrain table. */
export function terrainRow({ map, scenario: { reading } }: TankField, hex: Hex): string {
  const ground = isOnBoard(hex, map) ? groundAt(map, hex) : 'plain';
  return reading === 'open' || ground === 'plain' ? 'plain' : `${reading} ${ground}`;
}

export function isForest(field: TankField, hex: Hex): boolean {
  return terrainRow(field, hex).endsWith('forest');
}

function obstacleOn({ map, scenario }: TankField, { hex, direction }: Hexside): Crossing | undefined {
  const crossing = map.crossing(hex, direction);
  return crossing === 'berm' && scenario.reading === 'open' ? undefined : crossing;
}

function obstacleRow({ scenario }: TankField, crossing: Crossing): string {
  return crossing === 'berm' ? `${scenario.reading} berm` : 'slope';
}

/** One hex with a slope down into it on every side. A line passes over it. */
function isPit({ map }: TankField, hex: Hex): boolean {
  return DIRECTIONS.every((direction) => map.crossing(hex, direction) === 'uphill');
}

/** Grazing a forest blocks a line. Grazing a berm or a slope does not, and nor do those round its two ends. */
function isBlocked(field: TankField, from: Hex, to: Hex): boolean {
  const tracks = tracksBetween(from, to);
  const blocks = (side: Hexside): boolean =>
    obstacleOn(field, side) !== undefined &&
    !isPit(field, side.hex) &&
    !isPit(field, neighbour(side.hex, side.direction));
  return (
    tracks.some((track) => track.slice(1).some(({ hex }) => isForest(field, hex))) ||
    tracks.every((track) => track.slice(1, -1).some(blocks))
  );
}

/** A scenario is read anew for each game, so it stands for the map and its reading. */
const knownLines = new WeakMap<TankScenario, Uint8Array[]>();

export function isLineClear(field: TankField, from: Hex, to: Hex): boolean {
  const { map, scenario } = field;
  const lines = knownLines.get(scenario) ?? [];
  knownLines.set(scenario, lines);
  const [near, far] = [hexIndex(from, map), hexIndex(to, map)];
  lines[near] ??= new Uint8Array(map.columns * map.rows);
  lines[near][far] ||= isBlocked(field, from, to) ? BLOCKED : CLEAR;
  return lines[near][far] === CLEAR;
}

/** Whether one of these hexes lies squarely between the two. */
export function isMasked(from: Hex, to: Hex, hexes: readonly Hex[]): boolean {
  return tracksBetween(from, to).every((track) =>
    track.slice(1).some(({ hex }) => hexes.some((other) => sameHex(other, hex))),
  );
}

/** The berms and slopes through which a line enters its target's hex. */
export function obstaclesInFront(field: TankField, from: Hex, to: Hex): Crossing[] {
  if (DIRECTIONS.every((direction) => !field.map.crossing(to, direction))) return [];
  return tracksBetween(from, to).flatMap((track) => track.slice(-1).flatMap((side) => obstacleOn(field, side) ?? []));
}

/** The rows of the terrain table that protect against fire from there. A slope must fall away from the shooter. */
export function coverRows(field: TankField, from: Hex, to: Hex): string[] {
  const obstacle = obstaclesInFront(field, from, to).find((crossing) => crossing !== 'uphill');
  return [
    ...(obstacle ? [obstacleRow(field, obstacle)] : []),
    ...(field.wrecks.some((wreck) => sameHex(wreck, to)) ? ['wreck'] : []),
  ];
}

/** For a tank with this many points. A step that it could never afford cannot be made. */
export function drivingCost(field: TankField, points: number): StepCost {
  return (hex, direction, to) => {
    const obstacle = obstacleOn(field, { hex, direction });
    const cost =
      (TERRAIN_EFFECTS.number(terrainRow(field, to), 'Cost') || points) +
      (obstacle ? TERRAIN_EFFECTS.number(obstacleRow(field, obstacle), 'Cost') : 0);
    return cost > points ? Infinity : cost;
  };
}
