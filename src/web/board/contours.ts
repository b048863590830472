/** Smooth outlines round patches of like hexes, for shores, woods, hills and hollows. */

import { DIRECTIONS, type Hex, neighbour, rotate } from '../../hex/geometry.js';
import type { Hexside } from '../../hex/scene.js';
import { APOTHEM, between, centreOf, type Point, spell, towards, wobble } from './plane.js';

export type Border = readonly Hexside[];

const UNEVENNESS = 0.09;

const hexKey = ({ column, row }: Hex): string => `${column},${row}`;

/** Each closed run of hexsides between these hexes and the rest. An island has its own. */
export function bordersOf(hexes: readonly Hex[]): Border[] {
  const members = new Set(hexes.map(hexKey));
  const isOuter = ({ hex, direction }: Hexside): boolean => !members.has(hexKey(neighbour(hex, direction)));
  const following = ({ hex, direction }: Hexside): Hexside => {
    const next = { hex, direction: rotate(direction, 1) };
    return isOuter(next) ? next : { hex: neighbour(hex, next.direction), direction: rotate(direction, -1) };
  };
  const walked = new Set<string>();
  const sideKey = ({ hex, direction }: Hexside): string => `${hexKey(hex)},${direction}`;
  return hexes
    .flatMap((hex) => DIRECTIONS.map((direction) => ({ hex, direction })))
    .filter(isOuter)
    .flatMap((start) => {
      const border: Hexside[] = [];
      for (let side = start; !walked.has(sideKey(side)); side = following(side)) {
        walked.add(sideKey(side));
        border.push(side);
      }
      return border.length > 0 ? [border] : [];
    });
}

/** A quadratic curve for each hexside. A `spread` of 1 keeps near the hexsides, and 0 shrinks to the centres. */
function curvesOf(border: Border, spread: number): [Point, Point, Point][] {
  const controls = border.map(({ hex, direction }) =>
    towards(centreOf(hex), direction, APOTHEM * (spread + UNEVENNESS * wobble(hex, direction))),
  );
  return controls.map((control, index) => [
    between(controls[(index || controls.length) - 1], control),
    control,
    between(control, controls[(index + 1) % controls.length]),
  ]);
}

export function contour(borders: readonly Border[], spread: number): string {
  return borders
    .map((border) => curvesOf(border, spread))
    .map((curves) => `M${spell(curves[0][0])}${curves.map(([, via, to]) => `Q${spell(via)} ${spell(to)}`).join('')}Z`)
    .join('');
}

function pointsAlong(border: Border, spread: number, perSide: number): Point[] {
  return curvesOf(border, spread).flatMap(([from, via, to]) =>
    Array.from({ length: perSide }, (_, step) => step / perSide).map((share) =>
      between(between(from, via, share), between(via, to, share), share),
    ),
  );
}

/** Tapering strokes that run down the slope, from the contour at `top` to the one at `foot`. */
export function hachures(borders: readonly Border[], top: number, foot: number, perSide: number): string {
  const halfWidth = 0.62;
  return borders
    .flatMap((border) => {
      const feet = pointsAlong(border, foot, perSide);
      return pointsAlong(border, top, perSide).map((start, index) => {
        const end = between(start, feet[index], index % 2 === 0 ? 1 : 0.72);
        const scale = halfWidth / Math.hypot(end.x - start.x, end.y - start.y);
        const [x, y] = [(start.y - end.y) * scale, (end.x - start.x) * scale];
        return `M${spell({ x: start.x + x, y: start.y + y })}L${spell(end)}L${spell({ x: start.x - x, y: start.y - y })}Z`;
      });
    })
    .join('');
}
