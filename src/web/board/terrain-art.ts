/** The ground as a few long paths, one for each ink. Every kind has its own pattern, so it reads without colour. */

import { allHexes, DIRECTIONS, type Hex, isOnBoard, sameHex } from '../../hex/geometry.js';
import { GROUND_KINDS, type GroundKind, groundAt, type SceneMap } from '../../hex/scene.js';
import { bordersOf, contour, hachures } from './contours.js';
import { paintHexsides } from './hexside-art.js';
import { centreOf, hexagon, type Point, spell, towards, wobble } from './plane.js';
import { roadExits, roadThrough } from './roads.js';

/** Path data by class name, in the order of printing. */
export type Inks = Readonly<Record<string, string>>;

const TREE_LOBES = 7;
const TREES_ROUND_A_HEX = 5;
/** Lower numbers for `wobble` are already used by the six hexsides. */
const FIRST_PURPOSE = DIRECTIONS.length + 1;

function scattered(hex: Hex, purpose: number, reach: number): Point {
  const { x, y } = centreOf(hex);
  return { x: x + reach * wobble(hex, FIRST_PURPOSE + purpose), y: y + reach * wobble(hex, -purpose) };
}

function crown(centre: Point, radius: number, twist: number): string {
  const lobe = (radius * 0.48).toFixed(1);
  const [first, ...rest] = Array.from({ length: TREE_LOBES + 1 }, (_, index) =>
    spell(towards(centre, twist + (index * DIRECTIONS.length) / TREE_LOBES, radius)),
  );
  return `M${first}${rest.map((point) => `A${lobe} ${lobe} 0 0 1 ${point}`).join('')}Z`;
}

function treesIn(hex: Hex): { centre: Point; radius: number; twist: number }[] {
  return Array.from({ length: TREES_ROUND_A_HEX + 1 }, (_, tree) => {
    const twist = 3 * wobble(hex, 0) + (tree * DIRECTIONS.length) / TREES_ROUND_A_HEX;
    const centre = towards(scattered(hex, tree, 1), twist, tree === 0 ? 0 : 11);
    return { centre, radius: 4 + 0.7 * wobble(hex, tree + 0.5), twist };
  });
}

function dotsRound(hex: Hex, count: number, reach: number): Point[] {
  return Array.from({ length: count }, (_, dot) =>
    towards(scattered(hex, dot, 1.5), 3 * wobble(hex, 0) + (dot * DIRECTIONS.length) / count, reach),
  );
}

function hills(hexes: readonly Hex[]): Inks {
  const borders = bordersOf(hexes);
  return {
    hill: contour(borders, 1.1),
    crest: contour(borders, 0.46),
    hachure: hachures(borders, 0.46, 1.06, 4),
    summit: hexes.map((hex) => `M${spell(scattered(hex, 0, 1))}m0-2.2l2.3 4h-4.6z`).join(''),
  };
}

function isRoadOn(map: SceneMap, hex: Hex): boolean {
  return isOnBoard(hex, map) && (groundAt(map, hex) === 'road' || map.roads.some((road) => sameHex(road, hex)));
}

const PAINTERS: Readonly<Record<GroundKind, (hexes: readonly Hex[], map: SceneMap) => Inks>> = {
  plain: (hexes) => ({
    meadow: contour(bordersOf(hexes.filter((hex) => wobble(hex, 0) > 0.35)), 1.1),
    grass: hexes
      .filter((hex) => wobble(hex, FIRST_PURPOSE) > 0.3)
      .map((hex) => `M${spell(scattered(hex, 1, 7))}m-2 2l-1-2m3 2v-3m2 3l1-2`)
      .join(''),
  }),
  rough: hills,
  hill: hills,
  broken: (hexes) => ({
    scree: contour(bordersOf(hexes), 1.05),
    stones: hexes
      .flatMap((hex) => dotsRound(hex, 7, 10).map((stone) => `M${spell(stone)}m-2.4 1.5l1.2-3l3 .4l.8 2.8z`))
      .join(''),
  }),
  crater: (hexes) => {
    const rims = hexes.flatMap((hex) => bordersOf([hex]));
    return {
      crater: contour(rims, 1.05),
      'crater-wall': hachures(rims, 1.02, 0.5, 3),
      'crater-floor': contour(rims, 0.5),
    };
  },
  town: (hexes) => ({
    streets: contour(bordersOf(hexes), 1.12),
    houses: hexes.flatMap((hex) => dotsRound(hex, 6, 10.5).map((house) => `M${spell(house)}m-3-2.5h6v5h-6z`)).join(''),
  }),
  depression: (hexes) => {
    const borders = bordersOf(hexes);
    return { hollow: contour(borders, 1), scarp: hachures(borders, 1, 0.7, 2), 'hollow-floor': contour(borders, 0.46) };
  },
  forest: (hexes) => {
    const trees = hexes.flatMap(treesIn);
    return {
      wood: contour(bordersOf(hexes), 1.12),
      'tree-shadow': trees.map(({ centre, radius, twist }) => crown(towards(centre, 3.3, 1.4), radius, twist)).join(''),
      tree: trees.map(({ centre, radius, twist }) => crown(centre, radius, twist)).join(''),
    };
  },
  road: (hexes, map) => {
    const isRoad = (hex: Hex): boolean => isRoadOn(map, hex);
    const roads = [...hexes, ...map.roads].map((hex) => roadThrough(hex, roadExits(hex, isRoad, map), map)).join('');
    return { verge: roads, road: roads };
  },
  lake: (hexes) => {
    const borders = bordersOf(hexes);
    return {
      shallows: contour(borders, 1.08),
      deeps: contour(borders, 0.84),
      waves: hexes
        .map((hex) => `M${spell(scattered(hex, 0, 1.5))}m-7-2q2-3 4 0t4 0t4 0m-10 6q2-3 4 0t4 0t4 0`)
        .join(''),
    };
  },
};

export function paint(map: SceneMap, hexes: readonly Hex[] = allHexes(map)): Inks {
  const grid = hexes.map((hex) => hexagon(centreOf(hex))).join('');
  const grounds = GROUND_KINDS.map((kind) =>
    PAINTERS[kind](
      hexes.filter((hex) => groundAt(map, hex) === kind),
      map,
    ),
  );
  const inks: Record<string, string> = { land: grid };
  for (const [ink, path] of grounds.flatMap((ground) => Object.entries(ground))) {
    // Rivers go under the roads, which so become bridges.
    if (ink === 'verge') Object.assign(inks, paintHexsides(map.hexsides));
    inks[ink] = (inks[ink] ?? '') + path;
  }
  return { ...inks, grid };
}

const painted = new WeakMap<SceneMap, Inks>();

/** Painted once for each map, however many boards and sheets show it. */
export function paintMap(map: SceneMap): Inks {
  const inks = painted.get(map) ?? paint(map);
  painted.set(map, inks);
  return inks;
}
