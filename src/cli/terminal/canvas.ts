/** A grid of styled characters that the views draw on. It becomes lines for a terminal, or a picture. */

import { Chalk, type ChalkInstance } from 'chalk';

/** The terminal's own colours, which suit its background whether that is light or dark. */
export type Tone = 'red' | 'green' | 'yellow' | 'cyan';

export interface Style {
  /** Both are `#rrggbb`. */
  readonly ink?: string;
  readonly paper?: string;
  readonly tone?: Tone;
  readonly bold?: boolean;
  readonly dim?: boolean;
  /** Shown in inverse video where there is no colour. */
  readonly standsOut?: boolean;
}

export interface TextSpan {
  readonly text: string;
  readonly style: Style;
}

export type Row = readonly TextSpan[];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface CellPosition {
  readonly x: number;
  readonly y: number;
}

/** All that a full-screen view shows at one moment. Without a place, the cursor is hidden. */
export interface TextFrame {
  readonly canvas: Canvas;
  readonly cursor?: CellPosition;
}

const UNSTYLED: Style = {};
const ATTRIBUTES: ChalkInstance = new Chalk({ level: 1 });

export function span(text: string, style: Style = UNSTYLED): TextSpan {
  return { text, style };
}

export function plainText(row: Row): string {
  return row.map(({ text }) => text).join('');
}

export class Canvas {
  readonly size: Size;
  readonly #cells: TextSpan[][];

  constructor(size: Size) {
    this.size = size;
    this.#cells = Array.from({ length: size.height }, () => Array<TextSpan>(size.width).fill(span(' ')));
  }

  /** What falls outside is cut off. */
  write(x: number, y: number, ...row: Row): void {
    const cells = row.flatMap(({ text, style }) => [...text].map((glyph) => span(glyph, style)));
    for (const [offset, cell] of cells.entries()) {
      if (this.#cells[y]?.[x + offset]) this.#cells[y][x + offset] = cell;
    }
  }

  writeRows(x: number, y: number, rows: readonly Row[]): void {
    for (const [offset, row] of rows.entries()) this.write(x, y + offset, ...row);
  }

  /** Neighbours of one style are joined. */
  rows(): Row[] {
    return this.#cells.map((cells) => {
      const runs: TextSpan[] = [];
      for (const cell of cells) {
        const last = runs.at(-1);
        if (last?.style === cell.style) runs[runs.length - 1] = span(last.text + cell.text, cell.style);
        else runs.push(cell);
      }
      return runs;
    });
  }
}

/** Without colour this has no escapes at all, unless `emphasis` allows bold and inverse video. */
export function painted(row: Row, colours: ChalkInstance, emphasis: boolean = false): string {
  const paint = ({ text, style }: TextSpan): string => {
    if (colours.level > 0) return brushFor(style, colours)(text);
    if (emphasis && style.standsOut) return ATTRIBUTES.inverse(text);
    return emphasis && style.bold ? ATTRIBUTES.bold(text) : text;
  };
  return row.map(paint).join('').trimEnd();
}

function brushFor({ ink, paper, tone, bold, dim }: Style, colours: ChalkInstance): ChalkInstance {
  let brush = tone ? colours[tone] : colours;
  if (ink) brush = brush.hex(ink);
  if (paper) brush = brush.bgHex(paper);
  if (bold) brush = brush.bold;
  return dim ? brush.dim : brush;
}
