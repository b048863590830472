/** The direction rose: which digit drives a unit across each hexside. */

import type { JSX } from 'preact';
import { DIRECTIONS } from '../../hex/geometry.js';
import { COMPASS } from '../../hex/scene.js';
import { DEGREES_A_SIDE, hexagon, ORIGIN, towards } from './plane.js';

const DIGIT_DISTANCE = 29;

export function Rose({ digits }: { digits: readonly number[] }): JSX.Element {
  const spoken = DIRECTIONS.map((direction) => `${digits[direction - 1]} ${COMPASS[direction - 1]}`);
  return (
    <svg class="map-rose" viewBox="-36 -38 72 76" role="img" aria-label={`Directions: ${spoken.join(', ')}`}>
      <path class="map-rose-hex" d={hexagon(ORIGIN, 17)} />
      {DIRECTIONS.map((direction) => (
        <g key={direction}>
          <g transform={`rotate(${(direction - 1) * DEGREES_A_SIDE})`}>
            <path class="map-rose-light" d="M0 0L-3.6-6.2L0-21Z" />
            <path d="M0 0L3.6-6.2L0-21Z" />
          </g>
          <text {...towards(ORIGIN, direction, DIGIT_DISTANCE)}>{digits[direction - 1]}</text>
        </g>
      ))}
    </svg>
  );
}
