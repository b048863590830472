/** A board as text: 24 lines of 32 cells, which people type in from their own cardboard. */

import { allHexes } from '../../hex/geometry.js';
import { columnLabel, hexLabel } from '../../hex/labels.js';
import { InputError } from '../../input/errors.js';
import { type Line, meaningfulLines, quoted, withoutVersionLine } from '../../input/text.js';
import { BOARD, TERRAINS, type Terrain, type TerrainMap } from './terrain.js';

const MAP_VERSION = 1;

const CELLS: Readonly<Record<Terrain, string>> = {
  plain: '.',
  forest: 'F',
  rough: 'R',
  depression: 'D',
  lake: 'L',
  road: '=',
};
const LEGEND: string = TERRAINS.map((terrain) => `${CELLS[terrain]} ${terrain}`).join(', ');
const COLUMN_LABELS: readonly string[] = allHexes({ ...BOARD, rows: 1 }).map((hex) => columnLabel(hex.column));

/** Spreadsheets separate cells, and may quote them. */
const SEPARATORS = /[,;|"]/g;

function bare(line: Line): string {
  return line.text.replace(/\s/g, '');
}

export function parseMap(text: string): TerrainMap {
  const spaced = meaningfulLines(text.replace(SEPARATORS, ' '));
  const lines = withoutVersionLine(spaced, 'map', MAP_VERSION).filter(
    (line) => bare(line).toUpperCase() !== COLUMN_LABELS.join(''),
  );
  const map = lines.slice(0, BOARD.rows).flatMap(parseRow);
  if (lines.length < BOARD.rows) throw new InputError(`the map has ${lines.length} rows and needs ${BOARD.rows}`);
  if (lines.length > BOARD.rows) {
    throw new InputError(
      `line ${lines[BOARD.rows].number}: the map already has its ${BOARD.rows} rows; start a comment with #`,
    );
  }
  return map;
}

function parseRow(line: Line, row: number): Terrain[] {
  const [, label, rest] = /^(?:(\d+)[:)]?)?(.*?)\1?$/s.exec(bare(line)) ?? [];
  if (label !== undefined && Number(label) !== row + 1) {
    throw new InputError(`line ${line.number}: this is row ${row + 1}, but it is numbered ${quoted(label)}`);
  }
  // The full stop of "12." is not a plain.
  const hasStop = rest.length === BOARD.columns + 1 && /^\d+\.\s/.test(line.text);
  const cells = [...rest].slice(hasStop ? 1 : 0);
  const terrains = cells.slice(0, BOARD.columns).map((cell, column) => {
    const terrain = TERRAINS.find((name) => CELLS[name] === cell.toUpperCase());
    if (terrain) return terrain;
    throw new InputError(
      `line ${line.number}, hex ${hexLabel({ column, row })}: ${quoted(cell)} is not a terrain; use ${LEGEND}`,
    );
  });
  if (cells.length === BOARD.columns) return terrains;
  throw new InputError(`line ${line.number}: row ${row + 1} has ${cells.length} cells and needs ${BOARD.columns}`);
}

/** The bare cells, a string to a row. `parseMap` reads them back. */
export function mapRows(map: TerrainMap): string[] {
  const cells = map.map((terrain) => CELLS[terrain]);
  return Array.from({ length: BOARD.rows }, (_, row) =>
    cells.slice(row * BOARD.columns, (row + 1) * BOARD.columns).join(''),
  );
}
