/** The printed part of the board: the ground, the labels in its margin, and a sample of each kind for a key. */

import type { JSX } from 'preact';
import { allHexes, sameHex } from '../../hex/geometry.js';
import { columnLabelOn, rowLabelOn } from '../../hex/labels.js';
import { type GroundKind, type HexsideKind, hexsideKindsOn, type SceneMap } from '../../hex/scene.js';
import { APOTHEM, centreOf, RADIUS, sheetOf, viewBoxOf } from './plane.js';
import { type Inks, paint, paintMap } from './terrain-art.js';
import './terrain.css';

const LABEL_INSET = 10;
const SAMPLE_HEX = { column: 2, row: 2 };
const SAMPLE_BOARD = { columns: 5, rows: 5 };
const SAMPLE_SIDES = [6, 1, 2];

function Inked({ inks }: { inks: Inks }): JSX.Element {
  return <g>{Object.entries(inks).map(([ink, path]) => path && <path key={ink} class={`ink-${ink}`} d={path} />)}</g>;
}

function MarginLabels({ map }: { map: SceneMap }): JSX.Element {
  const sheet = sheetOf(map);
  const columns = Array.from({ length: map.columns }, (_, column) =>
    [sheet.y + LABEL_INSET, sheet.y + sheet.height - LABEL_INSET].map((y) => (
      <text key={y} x={centreOf({ column, row: 0 }).x} y={y}>
        {columnLabelOn(map, column)}
      </text>
    )),
  );
  const rows = Array.from({ length: map.rows }, (_, row) =>
    [0, map.columns - 1].map((column) => (
      <text
        key={column}
        x={sheet.x + (column === 0 ? LABEL_INSET : sheet.width - LABEL_INSET)}
        y={centreOf({ column, row }).y}
      >
        {rowLabelOn(map, row)}
      </text>
    )),
  );
  return (
    <g class="map-labels">
      {columns}
      {rows}
    </g>
  );
}

export function TerrainLayer({ map }: { map: SceneMap }): JSX.Element {
  return (
    <g>
      <Inked inks={paintMap(map)} />
      <MarginLabels map={map} />
    </g>
  );
}

export function TerrainSample({ terrain, hexside }: { terrain: GroundKind; hexside?: HexsideKind }): JSX.Element {
  const { x, y } = centreOf(SAMPLE_HEX);
  const area = { x: x - RADIUS - 1, y: y - APOTHEM - 1, width: 2 * RADIUS + 2, height: 2 * APOTHEM + 2 };
  const map: SceneMap = {
    ...SAMPLE_BOARD,
    numbering: 'letters',
    ground: allHexes(SAMPLE_BOARD).map((hex) => (sameHex(hex, SAMPLE_HEX) ? terrain : 'plain')),
    roads: [],
    hexsides: hexside ? SAMPLE_SIDES.map((direction) => ({ hex: SAMPLE_HEX, direction, kind: hexside })) : [],
    legend: [],
  };
  return (
    <svg class="terrain-sample" viewBox={viewBoxOf(area)} overflow={hexside && 'visible'} aria-hidden="true">
      <Inked inks={paint(map, [SAMPLE_HEX])} />
    </svg>
  );
}

export function TerrainKey({ map }: { map: SceneMap }): JSX.Element {
  return (
    <div class="terrain-key">
      {map.legend.map((terrain) => (
        <span key={terrain}>
          <TerrainSample terrain={terrain} />
          {terrain}
        </span>
      ))}
      {hexsideKindsOn(map).map((kind) => (
        <span key={kind}>
          <TerrainSample terrain="plain" hexside={kind} />
          {kind}
        </span>
      ))}
    </div>
  );
}
