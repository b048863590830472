/**
 * Draws part of the map with its labels. A hex is two characters wide and two high, so that every second column can
 * sit half a hex lower; a roomy map has a third character between columns, for the hexes' points.
 */

import {
  allHexes,
  type BoardSize,
  type Box,
  type Hex,
  isInColumns,
  isOnBoard,
  neighbour,
  sameHex,
  toAxial,
} from '../../hex/geometry.js';
import { columnLabelOn, rowLabelOn } from '../../hex/labels.js';
import { type CounterSpec, groundAt, type Scene, type SceneMap } from '../../hex/scene.js';
import { hexDigits } from '../../input/numbers.js';
import { Canvas, type CellPosition, type Size, type Style, span } from '../terminal/canvas.js';
import { CHALKED, counterGlyphs, FAINT, GOLD, GROUNDS, HEXSIDES, OBJECTIVE } from './symbols.js';

/** Characters from one column to the next. */
export const ROOMY = 3;
export const COMPACT = 2;

export interface MapStyle {
  readonly pitch: typeof ROOMY | typeof COMPACT;
  /** Chalk's colour level: 0 is no colour and 3 is true colour. */
  readonly colourLevel: number;
}

/** Writes at an offset from a hex's upper left character. */
type Put = (hex: Hex, right: number, down: number, text: string, style: Style) => void;
type PaperAt = (hex: Hex) => string | undefined;

const LABEL_WIDTH = 3;
const SIXTEEN_COLOURS = 1;
const TRUE_COLOUR = 3;
const [SOUTH_WEST, NORTH_WEST, NORTH_EAST, SOUTH_EAST] = [5, 6, 2, 3];
/** Three shades are enough for no hex to match its neighbour. */
const SHADES: readonly number[] = [1, 0.955, 1.04];
const OUT_OF_BOUNDS_SHADE = 0.62;
/** Where counters share a hex, the later kind is the one shown. */
const STACKING: readonly CounterSpec['status'][] = [
  'wreck',
  'last-seen',
  'disabled',
  'unidentified',
  'sighted',
  'done',
  'ready',
];
/** Where each side of a hex is drawn, from its upper left character, and with which of a feature's glyphs. */
const HEXSIDE_CELLS = [
  { right: 0, down: -1, glyph: 0, width: 2 },
  { right: 2, down: 0, glyph: 1, width: 1 },
  { right: 2, down: 1, glyph: 2, width: 1 },
  { right: 0, down: 1, glyph: 0, width: 2 },
  { right: -1, down: 1, glyph: 1, width: 1 },
  { right: -1, down: 0, glyph: 2, width: 1 },
];

/** How many hexes fit in so many characters. */
export function hexesIn({ width, height }: Size, board: BoardSize): BoardSize {
  return {
    columns: Math.min(board.columns, Math.floor((width - LABEL_WIDTH - 1) / ROOMY)),
    rows: Math.min(board.rows, Math.floor((height - 2) / 2)),
  };
}

export function drawMap(scene: Scene, box: Box, look: MapStyle): Canvas {
  const { map, fence } = scene;
  const canvas = new Canvas({ width: LABEL_WIDTH + look.pitch * box.columns + 1, height: 2 * box.rows + 2 });
  const local = ({ column, row }: Hex): Hex => ({ column: column - box.west, row: row - box.north });
  const isShown = (hex: Hex): boolean => isOnBoard(local(hex), box);
  const place = (hex: Hex): CellPosition => ({
    x: LABEL_WIDTH + 1 + look.pitch * local(hex).column - (look.pitch === COMPACT ? 1 : 0),
    y: 1 + 2 * local(hex).row + (hex.column % 2),
  });
  const put: Put = (hex, right, down, text, style) => {
    if (isShown(hex)) canvas.write(place(hex).x + right, place(hex).y + down, span(text, style));
  };
  const paperAt: PaperAt = (hex) => (isShown(hex) ? paperOf(scene, hex, look) : undefined);

  for (const hex of allHexes(map).filter(isShown)) {
    const { glyphs, ink } = GROUNDS[groundAt(map, hex)];
    const paper = paperAt(hex);
    put(hex, 0, 0, glyphs, { ink, paper });
    put(hex, 0, 1, fenceAt(fence, hex), { ink, paper });
    if (look.pitch === COMPACT || look.colourLevel === 0) continue;
    // Each point of a hex shares its character with a neighbour, half and half.
    put(hex, -1, 0, '▄', { ink: paper, paper: paperAt(neighbour(hex, NORTH_WEST)) });
    put(hex, -1, 1, '▀', { ink: paper, paper: paperAt(neighbour(hex, SOUTH_WEST)) });
    put(hex, 2, 0, '▄', { ink: paper, paper: paperAt(neighbour(hex, NORTH_EAST)) });
    put(hex, 2, 1, '▀', { ink: paper, paper: paperAt(neighbour(hex, SOUTH_EAST)) });
  }
  drawFeatures(map, put, paperAt);
  drawPieces(scene, look, put, paperAt);

  for (let column = box.west; column < box.west + box.columns; column++) {
    const hex = { column, row: box.north };
    const isLit = fence && isInColumns(hex, fence);
    canvas.write(place(hex).x, 0, span(columnLabelOn(map, column).padEnd(2), isLit ? GOLD : {}));
  }
  for (let row = 0; row < box.rows; row++)
    canvas.write(0, 1 + 2 * row, span(rowLabelOn(map, box.north + row).padStart(2)));
  drawScrollHints(canvas, box, map);
  return canvas;
}

function drawFeatures(map: SceneMap, put: Put, paperAt: PaperAt): void {
  for (const { hex, direction, kind } of map.hexsides) {
    const { right, down, glyph, width } = HEXSIDE_CELLS[direction - 1];
    const { glyphs, ink } = HEXSIDES[kind];
    put(hex, right, down, glyphs[glyph].repeat(width), { ink, paper: paperAt(hex), bold: true });
  }
  for (const hex of map.roads) put(hex, 1, 0, '=', GROUNDS.road);
}

/** A piece takes the upper line of its hex, and what it hides moves to the lower. */
function drawPieces(scene: Scene, { pitch }: MapStyle, put: Put, paperAt: PaperAt): void {
  const { map, objective, marks = [], lines = [] } = scene;
  const heightOf = ({ status, selected }: CounterSpec): number =>
    selected ? STACKING.length : STACKING.indexOf(status);
  const counters = (scene.counters ?? []).toSorted((low, high) => heightOf(low) - heightOf(high));
  const stackAt = (hex: Hex): CounterSpec[] => counters.filter((counter) => sameHex(counter.hex, hex));
  const chalk = (hex: Hex, text: string, style: Style): void =>
    put(hex, 0, stackAt(hex).length > 0 ? 1 : 0, text, style);
  for (const { hex, badge, letter } of counters) {
    const ground = groundAt(map, hex);
    if (pitch === ROOMY && ground !== 'plain') put(hex, 0, 1, GROUNDS[ground].glyphs, GROUNDS[ground]);
    if (badge && letter.length > 1) put(hex, 1, 1, badge, CHALKED);
  }
  for (const { hex } of marks.filter(({ text }) => text === undefined)) {
    put(hex, 0, 1, '+', { ink: CHALKED.ink, paper: paperAt(hex), bold: true });
  }
  for (const { hexes } of lines.filter(({ kind }) => kind === 'route')) {
    for (const hex of hexes.slice(1)) put(hex, 0, 1, '•', { ...CHALKED, paper: paperAt(hex), standsOut: false });
  }
  if (objective) chalk(objective, OBJECTIVE.text, OBJECTIVE.style);
  for (const { hex, text } of marks) if (text !== undefined) chalk(hex, text, CHALKED);
  for (const counter of counters) {
    const { text, style } = counterGlyphs(counter);
    const isBeneath = stackAt(counter.hex).at(-2) === counter && !['wreck', 'last-seen'].includes(counter.status);
    if (isBeneath) put(counter.hex, 0, 1, text.slice(1, -1), style);
    else put(counter.hex, -1, 0, text, style);
  }
}

function drawScrollHints(canvas: Canvas, { west, north, columns, rows }: Box, board: BoardSize): void {
  const { width, height } = canvas.size;
  if (north > 0) canvas.write(0, 0, span('▴', FAINT));
  if (west > 0) canvas.write(2, 0, span('◂', FAINT));
  if (west + columns < board.columns) canvas.write(width - 1, 0, span('▸', FAINT));
  if (north + rows < board.rows) canvas.write(0, height - 1, span('▾', FAINT));
}

function fenceAt(fence: Box | undefined, { column }: Hex): string {
  const dash = (post: number): string => (column === post ? '┃' : ' ');
  return fence ? dash(fence.west) + dash(fence.west + fence.columns - 1) : '  ';
}

function paperOf({ map, objective, fence }: Scene, hex: Hex, { colourLevel }: MapStyle): string {
  const { q, r } = toAxial(hex);
  if (objective && sameHex(objective, hex) && GOLD.paper) return GOLD.paper;
  const { paper } = GROUNDS[groundAt(map, hex)];
  // A small palette would turn a slight shade into another colour.
  const shade = colourLevel < TRUE_COLOUR ? 1 : (SHADES.at((q - r) % SHADES.length) ?? 1);
  const isOutOfBounds = colourLevel > SIXTEEN_COLOURS && fence && !isInColumns(hex, fence);
  return shaded(paper, isOutOfBounds ? shade * OUT_OF_BOUNDS_SHADE : shade);
}

function shaded(colour: string, brightness: number): string {
  return colour.replace(/\w\w/g, (channel) => hexDigits(Math.round(Number.parseInt(channel, 16) * brightness), 2));
}
