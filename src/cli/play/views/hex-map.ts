/**
 * Draws part of the map with its labels. A hex is two characters wide and two high, so that every second column can
 * sit half a hex lower; a roomy map has a third character between columns, for the hexes' points.
 */

import { allHexes, type Hex, isOnBoard, neighbour, sameHex, toAxial } from '../../../hex/geometry.js';
import { columnLabel } from '../../../hex/labels.js';
import { hexDigits } from '../../../input/numbers.js';
import { type Box, isInColumns, LINE } from '../../../tanktics/game/scenarios.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { BOARD, terrainAt } from '../../../tanktics/routines/terrain.js';
import { Canvas, type CellPosition, type Size, type Style, span } from '../../terminal/canvas.js';
import { planOf } from './plan.js';
import {
  CHALKED,
  type CounterSymbol,
  enemyCounter,
  FAINT,
  GOLD,
  GROUNDS,
  knownEnemies,
  OBJECTIVE,
  ownCounters,
} from './symbols.js';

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

const LABEL_WIDTH = 3;
const SIXTEEN_COLOURS = 1;
const TRUE_COLOUR = 3;
const [SOUTH_WEST, NORTH_WEST, NORTH_EAST, SOUTH_EAST] = [5, 6, 2, 3];
/** Three shades are enough for no hex to match its neighbour. */
const SHADES: readonly number[] = [1, 0.955, 1.04];
const OUT_OF_BOUNDS_SHADE = 0.62;
/** Where counters share a hex, the later kind is the one shown. */
const STACKING: readonly CounterSymbol['kind'][] = ['wreck', 'lastSeen', 'sighted', 'done', 'ready', 'inPlay'];

/** How many hexes fit in so many characters. */
export function hexesIn({ width, height }: Size): Pick<Box, 'columns' | 'rows'> {
  return {
    columns: Math.min(BOARD.columns, Math.floor((width - LABEL_WIDTH - 1) / ROOMY)),
    rows: Math.min(BOARD.rows, Math.floor((height - 2) / 2)),
  };
}

export function drawMap(view: PlayerView, box: Box, look: MapStyle): Canvas {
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
  const paperAt = (hex: Hex): string | undefined => (isShown(hex) ? paperOf(view, hex, look) : undefined);

  for (const hex of allHexes(BOARD).filter(isShown)) {
    const { glyphs, ink } = GROUNDS[terrainAt(view.map, hex)];
    const paper = paperAt(hex);
    put(hex, 0, 0, glyphs, { ink, paper });
    put(hex, 0, 1, fenceAt(view, hex), { ink, paper });
    if (look.pitch === COMPACT || look.colourLevel === 0) continue;
    // Each point of a hex shares its character with a neighbour, half and half.
    put(hex, -1, 0, '▄', { ink: paper, paper: paperAt(neighbour(hex, NORTH_WEST)) });
    put(hex, -1, 1, '▀', { ink: paper, paper: paperAt(neighbour(hex, SOUTH_WEST)) });
    put(hex, 2, 0, '▄', { ink: paper, paper: paperAt(neighbour(hex, NORTH_EAST)) });
    put(hex, 2, 1, '▀', { ink: paper, paper: paperAt(neighbour(hex, SOUTH_EAST)) });
  }
  drawPieces(view, look, put);

  for (let column = box.west; column < box.west + box.columns; column++) {
    const hex = { column, row: box.north };
    const isLit = isPlacing(view) && isInColumns(hex, LINE);
    canvas.write(place(hex).x, 0, span(columnLabel(column).padEnd(2), isLit ? GOLD : {}));
  }
  for (let row = 0; row < box.rows; row++) canvas.write(0, 1 + 2 * row, span(String(box.north + row + 1).padStart(2)));
  drawScrollHints(canvas, box);
  return canvas;
}

/** A piece takes the upper line of its hex, and what it hides moves to the lower. */
function drawPieces(view: PlayerView, { pitch }: MapStyle, put: Put): void {
  const counters = [...knownEnemies(view).map((contact) => enemyCounter(view, contact)), ...ownCounters(view)];
  const isCovered = (hex: Hex): boolean => counters.some((counter) => sameHex(counter.hex, hex));
  for (const { hex } of counters) {
    const terrain = terrainAt(view.map, hex);
    if (pitch === ROOMY && terrain !== 'plain') put(hex, 0, 1, GROUNDS[terrain].glyphs, GROUNDS[terrain]);
  }
  const marks = planOf(view).marks.map((mark) => ({ ...mark, style: CHALKED }));
  for (const { hex, text, style } of view.objective ? [{ hex: view.objective, ...OBJECTIVE }, ...marks] : marks) {
    put(hex, 0, isCovered(hex) ? 1 : 0, text, style);
  }
  for (const { hex, glyphs } of counters.sort(
    (low, high) => STACKING.indexOf(low.kind) - STACKING.indexOf(high.kind),
  )) {
    put(hex, -1, 0, glyphs.text, glyphs.style);
  }
}

function drawScrollHints(canvas: Canvas, { west, north, columns, rows }: Box): void {
  const { width, height } = canvas.size;
  if (north > 0) canvas.write(0, 0, span('▴', FAINT));
  if (west > 0) canvas.write(2, 0, span('◂', FAINT));
  if (west + columns < BOARD.columns) canvas.write(width - 1, 0, span('▸', FAINT));
  if (north + rows < BOARD.rows) canvas.write(0, height - 1, span('▾', FAINT));
}

export function isPlacing({ prompt }: PlayerView): boolean {
  return prompt.kind === 'place' || prompt.kind === 'facing';
}

/** Dashes down both sides of columns H-L, while units are placed there. */
function fenceAt(view: PlayerView, { column }: Hex): string {
  const dash = (fence: number): string => (isPlacing(view) && column === fence ? '┃' : ' ');
  return dash(LINE.west) + dash(LINE.west + LINE.columns - 1);
}

function paperOf(view: PlayerView, hex: Hex, { colourLevel }: MapStyle): string {
  const { q, r } = toAxial(hex);
  if (view.objective && sameHex(view.objective, hex) && GOLD.paper) return GOLD.paper;
  const { paper } = GROUNDS[terrainAt(view.map, hex)];
  // A small palette would turn a slight shade into another colour.
  const shade = colourLevel < TRUE_COLOUR ? 1 : (SHADES.at((q - r) % SHADES.length) ?? 1);
  const isOutOfBounds = colourLevel > SIXTEEN_COLOURS && isPlacing(view) && !isInColumns(hex, LINE);
  return shaded(paper, isOutOfBounds ? shade * OUT_OF_BOUNDS_SHADE : shade);
}

function shaded(colour: string, brightness: number): string {
  return colour.replace(/\w\w/g, (channel) => hexDigits(Math.round(Number.parseInt(channel, 16) * brightness), 2));
}
