/** A page of the map, with a label in every hex, and the rose and key beside it. */

import type { JSX } from 'preact';
import { allHexes, type Hex } from '../../hex/geometry.js';
import { hexLabel } from '../../hex/labels.js';
import type { Rules } from '../../tanktics/game/rules.js';
import { roseDigits, sceneMapOf } from '../../tanktics/game/scene.js';
import { BOARD, type TerrainMap } from '../../tanktics/routines/terrain.js';
import { type Area, centreOf, RADIUS, viewBoxOf } from '../board/plane.js';
import { Rose } from '../board/rose.js';
import { TerrainKey, TerrainLayer } from '../board/terrain.js';
import { type MapPart, paperLength, WHOLE_MAP } from './map-parts.js';
import { Sheet } from './sheet.js';

const LABEL_RISE = 8.6;

function touches(hex: Hex, area: Area): boolean {
  const { x, y } = centreOf(hex);
  const isWithin = (offset: number, length: number): boolean => offset > -RADIUS && offset < length + RADIUS;
  return isWithin(x - area.x, area.width) && isWithin(y - area.y, area.height);
}

export function MapSheet({ map, rules, part }: { map: TerrainMap; rules: Rules; part: MapPart }): JSX.Element {
  const { name, area } = part;
  const isWhole = part === WHOLE_MAP;
  return (
    <Sheet name={name} layout="print-map">
      <svg
        viewBox={viewBoxOf(area)}
        style={{ width: paperLength(area.width, part), height: paperLength(area.height, part) }}
        role="img"
        aria-label={`${name}, with every hex labelled`}
      >
        <TerrainLayer map={sceneMapOf(map)} />
        <g class="print-hex-labels" font-size={isWhole ? 8.6 : 6}>
          {allHexes(BOARD)
            .filter((hex) => touches(hex, area))
            .map((hex) => (
              <text key={hexLabel(hex)} x={centreOf(hex).x} y={centreOf(hex).y - LABEL_RISE}>
                {hexLabel(hex)}
              </text>
            ))}
        </g>
      </svg>
      <div class="print-map-margin">
        <Rose digits={roseDigits(rules)} />
        <TerrainKey map={sceneMapOf(map)} />
        <p>
          {isWhole
            ? 'The small counters fit this map.'
            : 'Trim the inner edges, and overlap the four quarters until the hexes meet. The large counters fit this map.'}
        </p>
      </div>
    </Sheet>
  );
}
