/** The ground as a few long paths, one for each ink. Every kind has its own pattern, so it reads without colour. */

import { allHexes, DIRECTIONS, type Hex, isOnBoard } from '../../hex/geometry.js';
import { BOARD, TERRAINS, type Terrain, type TerrainMap, terrainAt } from '../../tanktics/routines/terrain.js';
import { bordersOf, contour, hachures } from './contours.js';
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

const PAINTERS: Readonly<Record<Terrain, (hexes: readonly Hex[], isRoad: (hex: Hex) => boolean) => Inks>> = {
  plain: (hexes) => ({
    meadow: contour(bordersOf(hexes.filter((hex) => wobble(hex, 0) > 0.35)), 1.1),
    grass: hexes
      .filter((hex) => wobble(hex, FIRST_PURPOSE) > 0.3)
      .map((hex) => `M${spell(scattered(hex, 1, 7))}m-2 2l-1-2m3 2v-3m2 3l1-2`)
      .join(''),
  }),
  rough: (hexes) => {
    const borders = bordersOf(hexes);
    return {
      hill: contour(borders, 1.1),
      crest: contour(borders, 0.46),
      hachure: hachures(borders, 0.46, 1.06, 4),
      summit: hexes.map((hex) => `M${spell(scattered(hex, 0, 1))}m0-2.2l2.3 4h-4.6z`).join(''),
    };
  },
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
  road: (hexes, isRoad) => {
    const roads = hexes.map((hex) => roadThrough(hex, roadExits(hex, isRoad))).join('');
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

/** `groundOf` is asked only about the hexes given and their neighbours on the board. */
export function paint(hexes: readonly Hex[], groundOf: (hex: Hex) => Terrain): Inks {
  const isRoad = (hex: Hex): boolean => isOnBoard(hex, BOARD) && groundOf(hex) === 'road';
  const grid = hexes.map((hex) => hexagon(centreOf(hex))).join('');
  const features = TERRAINS.map((terrain) =>
    PAINTERS[terrain](
      hexes.filter((hex) => groundOf(hex) === terrain),
      isRoad,
    ),
  );
  return Object.assign({ land: grid }, ...features, { grid });
}

const painted = new WeakMap<TerrainMap, Inks>();

/** Painted once for each map, however many boards and sheets show it. */
export function paintMap(map: TerrainMap): Inks {
  const inks = painted.get(map) ?? paint(allHexes(BOARD), (hex) => terrainAt(map, hex));
  painted.set(map, inks);
  return inks;
}
