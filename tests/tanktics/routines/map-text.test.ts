import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { allHexes, distance } from '../../../src/hex/geometry.js';
import { mapRows, parseMap } from '../../../src/tanktics/routines/map-text.js';
import { BOARD, terrainAt } from '../../../src/tanktics/routines/terrain.js';
import { LAND, MAP } from '../../support/game-drive.js';

const TEXT = readFileSync(new URL('../../../disasm/map.txt', import.meta.url), 'utf8');
const ROWS = mapRows(MAP);

function connectedTo(start, hexes) {
  const reached = new Set([start]);
  for (const hex of reached) for (const other of hexes) if (distance(hex, other) === 1) reached.add(other);
  return [...reached];
}

describe('the built-in map', () => {
  it('has an unbroken road from west to east', () => {
    const road = allHexes(BOARD).filter((hex) => terrainAt(MAP, hex) === 'road');
    const west = road.find((hex) => hex.column === 0);
    expect(connectedTo(west, road).map((hex) => hex.column)).toContain(31);
  });

  it('has all its land connected', () => {
    expect(connectedTo(LAND[0], LAND)).toHaveLength(LAND.length);
  });
});

it.each([
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\ufeff${TEXT}`],
  ['lower case', TEXT.toLowerCase()],
  ['blank lines', TEXT.replaceAll('\n', '\n \n')],
  ['rows numbered as a list', ROWS.map((row, index) => `${index + 1}. ${row}`).join('\n')],
  ['rows numbered at both ends', ROWS.map((row, index) => `${index + 1} ${row} ${index + 1}`).join('\n')],
  ['bare cells', ROWS.join('\n')],
  ["a spreadsheet's commas", ['"tanktics map 1",,', ',,', ...ROWS.map((row) => [...row].join())].join('\n')],
])('loads a map with %s', (_, text) => {
  expect(parseMap(text)).toEqual(MAP);
});

it.each([
  [ROWS.with(2, `FFX${ROWS[2].slice(3)}`), /line 3, hex C3: "X" is not a terrain; use \. plain/],
  [ROWS.with(2, ROWS[2].slice(1)), /line 3: row 3 has 31 cells and needs 32/],
  [ROWS.with(2, `4 ${ROWS[2]}`), /line 3: this is row 3, but it is numbered "4"/],
  [ROWS.slice(1), /23 rows and needs 24/],
  [[...ROWS, ROWS[0]], /line 25: the map already has its 24 rows/],
  [['tanktics rules 1'], /this is a rules file/],
])('refuses a wrong map with place and cause: %#', (rows, message) => {
  expect(() => parseMap(rows.join('\n'))).toThrow(message);
});
