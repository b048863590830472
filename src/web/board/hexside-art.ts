/** What lies along hexsides, as a path for each ink. */

import type { Hexside, HexsideFeature, HexsideKind } from '../../hex/scene.js';
import { between, centreOf, type Point, polyline, RADIUS, towards } from './plane.js';

const TICKS = [0.1, 0.3, 0.5, 0.7, 0.9];
const TICK_LENGTH = 5;

function endsOf({ hex, direction }: Hexside): Point[] {
  return [-0.5, 0.5].map((turn) => towards(centreOf(hex), direction + turn, RADIUS));
}

/** Strokes that run downhill from the crest. */
function ticksOf(slope: Hexside): string {
  const [from, to] = endsOf(slope);
  return TICKS.map((share) => between(from, to, share))
    .map((top) => polyline([top, towards(top, slope.direction, TICK_LENGTH)]))
    .join('');
}

export function paintHexsides(features: readonly HexsideFeature[]): Record<string, string> {
  const of = (kind: HexsideKind): HexsideFeature[] => features.filter((feature) => feature.kind === kind);
  const along = (kind: HexsideKind): string =>
    of(kind)
      .map((side) => polyline(endsOf(side)))
      .join('');
  return {
    banks: along('river'),
    river: along('river'),
    rubble: along('rubble'),
    berm: along('berm'),
    slope: along('slope') + of('slope').map(ticksOf).join(''),
  };
}
