/** The printed part of the board: the ground, the labels in its margin, and a sample of each kind for a key. */

import type { JSX } from 'preact';
import { sameHex } from '../../hex/geometry.js';
import { columnLabel } from '../../hex/labels.js';
import { BOARD, TERRAINS, type Terrain, type TerrainMap } from '../../tanktics/routines/terrain.js';
import { APOTHEM, centreOf, RADIUS, SHEET, viewBoxOf } from './plane.js';
import { type Inks, paint, paintMap } from './terrain-art.js';
import './terrain.css';

const LABEL_INSET = 10;
const SAMPLE_HEX = { column: 2, row: 2 };

function Inked({ inks }: { inks: Inks }): JSX.Element {
  return <g>{Object.entries(inks).map(([ink, path]) => path && <path key={ink} class={`ink-${ink}`} d={path} />)}</g>;
}

function MarginLabels(): JSX.Element {
  const lastColumn = BOARD.columns - 1;
  const columns = Array.from({ length: BOARD.columns }, (_, column) =>
    [SHEET.y + LABEL_INSET, SHEET.y + SHEET.height - LABEL_INSET].map((y) => (
      <text key={y} x={centreOf({ column, row: 0 }).x} y={y}>
        {columnLabel(column)}
      </text>
    )),
  );
  const rows = Array.from({ length: BOARD.rows }, (_, row) =>
    [0, lastColumn].map((column) => (
      <text
        key={column}
        x={SHEET.x + (column === 0 ? LABEL_INSET : SHEET.width - LABEL_INSET)}
        y={centreOf({ column, row }).y}
      >
        {row + 1}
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

export function TerrainLayer({ map }: { map: TerrainMap }): JSX.Element {
  return (
    <g>
      <Inked inks={paintMap(map)} />
      <MarginLabels />
    </g>
  );
}

export function TerrainSample({ terrain }: { terrain: Terrain }): JSX.Element {
  const { x, y } = centreOf(SAMPLE_HEX);
  const area = { x: x - RADIUS - 1, y: y - APOTHEM - 1, width: 2 * RADIUS + 2, height: 2 * APOTHEM + 2 };
  return (
    <svg class="terrain-sample" viewBox={viewBoxOf(area)} aria-hidden="true">
      <Inked inks={paint([SAMPLE_HEX], (hex) => (sameHex(hex, SAMPLE_HEX) ? terrain : 'plain'))} />
    </svg>
  );
}

export function TerrainKey(): JSX.Element {
  return (
    <div class="terrain-key">
      {TERRAINS.map((terrain) => (
        <span key={terrain}>
          <TerrainSample terrain={terrain} />
          {terrain}
        </span>
      ))}
    </div>
  );
}
