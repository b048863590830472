/** The Atari's screen, read out of memory. It is real text, set on a grid of square cells, and fits its box. */

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { COLCRS, ROWCRS, TXTROW } from '../../firmware/locations.js';
import {
  isInGraphicsMode,
  SCREEN_COLUMNS,
  SCREEN_ROWS,
  type ScreenCell,
  screenCells,
  WINDOW_ROWS,
} from '../../firmware/screen.js';
import { BLOCK_GLYPHS, CELL } from './block-glyphs.js';
import './screen.css';

export interface AtariScreenProps {
  memory: Uint8Array;
  /** Changes whenever the memory may have. */
  revision: number;
  /** Draws a cursor although the program hides it. */
  showCursor?: boolean;
  label: string;
}

interface Run {
  readonly column: number;
  readonly inverse: boolean;
  readonly block: string | undefined;
  text: string;
}

const BORDER = 6;
const [WIDTH, HEIGHT] = [SCREEN_COLUMNS * CELL, SCREEN_ROWS * CELL];
/** A font's letters are tall and narrow, and the Atari's are square. */
const STRETCH = 1.36;
const BASELINE = 6.9;
const COLUMN_CENTRES = Array.from({ length: SCREEN_COLUMNS }, (_, column) =>
  (((column + 0.5) * CELL) / STRETCH).toFixed(2),
).join(' ');

function cellsOf(memory: Uint8Array, showCursor: boolean): ScreenCell[][] {
  const cells = screenCells(memory);
  const [cursor, firstRow] = isInGraphicsMode(memory) ? [TXTROW, SCREEN_ROWS - WINDOW_ROWS] : [ROWCRS, 0];
  const row = cells.at(firstRow + memory[cursor]);
  const column = memory[cursor + COLCRS - ROWCRS];
  if (showCursor && row?.[column]) row[column] = { ...row[column], inverse: true };
  return cells;
}

function runsOf(cells: readonly ScreenCell[]): Run[] {
  const runs: Run[] = [];
  for (const [column, { glyph, inverse }] of cells.entries()) {
    const block = BLOCK_GLYPHS[glyph];
    const last = runs.at(-1);
    if (last?.inverse === inverse && last.block === block) last.text += glyph;
    else runs.push({ column, inverse, block, text: glyph });
  }
  return runs;
}

function Row({ cells, row }: { cells: readonly ScreenCell[]; row: number }): JSX.Element {
  const runs = runsOf(cells);
  const inkOf = (inverse: boolean): string | undefined => (inverse ? 'atari-inverse' : undefined);
  return (
    <g transform={`translate(0 ${row * CELL})`}>
      {runs.map(
        ({ column, inverse, text }) => inverse && <rect x={column * CELL} width={text.length * CELL} height={CELL} />,
      )}
      {cells.map(
        ({ glyph, inverse }, column) =>
          BLOCK_GLYPHS[glyph] && (
            <path class={inkOf(inverse)} d={BLOCK_GLYPHS[glyph]} transform={`translate(${column * CELL})`} />
          ),
      )}
      <text x={COLUMN_CENTRES} y={BASELINE} transform={`scale(${STRETCH} 1)`}>
        {runs.map(({ inverse, block, text }) => (
          <tspan class={block ? 'atari-drawn' : inkOf(inverse)}>{text}</tspan>
        ))}
      </text>
    </g>
  );
}

export function AtariScreen({ memory, revision, showCursor = false, label }: AtariScreenProps): JSX.Element {
  const rows = useMemo(
    () => cellsOf(memory, showCursor).map((cells, row) => <Row key={row} cells={cells} row={row} />),
    [memory, revision, showCursor],
  );
  return (
    <section class="atari-screen" aria-label={label}>
      <svg viewBox={`${-BORDER} ${-BORDER} ${WIDTH + 2 * BORDER} ${HEIGHT + 2 * BORDER}`} role="none">
        <rect class="atari-border" x={-BORDER} y={-BORDER} width="100%" height="100%" rx="4" />
        <rect class="atari-inverse" x="-1" y="-1" width={WIDTH + 2} height={HEIGHT + 2} />
        {rows}
      </svg>
    </section>
  );
}
