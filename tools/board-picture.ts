/** The README's picture: the full-screen board in the middle of a seeded automatic game, as SVG. */

import { BoardView } from '../src/cli/play/views/board-view.js';
import type { Row, Size, TextSpan, Tone } from '../src/cli/terminal/canvas.js';
import { autoplay } from '../src/tanktics/game/auto/autoplay.js';
import type { Forces } from '../src/tanktics/game/forces.js';
import { Game } from '../src/tanktics/game/game.js';
import { isCurrent, targetsFor } from '../src/tanktics/game/preview.js';
import type { PlayerView } from '../src/tanktics/game/view.js';
import { nativeEngine } from '../src/tanktics/routines/engines.js';

const FORCES: Forces = { scenario: 2, tanks: [3, 3, 4, 5, 8], enemy: 1 };
const SEEDS_TO_TRY = 100;
const SCREEN: Size = { width: 140, height: 54 };
const CELL: Size = { width: 9, height: 18 };
const BASELINE = 14;
const MARGIN = 10;
const TRUE_COLOUR = 3;
const TONES: Readonly<Record<Tone, string>> = { red: '#ff7068', green: '#88d070', yellow: '#e8c860', cyan: '#68d0e0' };

export function boardPicture(): string {
  const rows = new BoardView(midBattle(), TRUE_COLOUR).frame(SCREEN).canvas.rows();
  const width = SCREEN.width * CELL.width + 2 * MARGIN;
  const height = SCREEN.height * CELL.height + 2 * MARGIN;
  const areas = new Map<string, string>();
  const texts: string[] = [];
  for (const { x, y, span } of placed(rows)) {
    const { paper, ink } = span.style;
    const half = CELL.height / 2;
    const fill = (colour: string | undefined, top: number, depth: number): void => {
      const length = span.text.length * CELL.width;
      if (colour) areas.set(colour, `${areas.get(colour) ?? ''}M${x} ${top}h${length}v${depth}h-${length}z`);
    };
    // Half blocks are drawn as shapes, because fonts leave gaps round them.
    if (span.text === '▀' || span.text === '▄') {
      fill(span.text === '▀' ? ink : paper, y, half);
      fill(span.text === '▄' ? ink : paper, y + half, half);
    } else {
      fill(paper, y, CELL.height);
      if (span.text.trim()) texts.push(textElement(x, y, span));
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img" font-size="15" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace">`,
    '<title>The hex board of tanktics play, in mid-battle</title>',
    `<rect width="${width}" height="${height}" rx="8" fill="#16181c"/>`,
    ...[...areas].map(([colour, path]) => `<path fill="${colour}" shape-rendering="crispEdges" d="${path}"/>`),
    ...texts,
    '</svg>\n',
  ].join('\n');
}

function placed(rows: readonly Row[]): { x: number; y: number; span: TextSpan }[] {
  return rows.flatMap((row, line) => {
    let column = 0;
    return row.map((span) => {
      const x = MARGIN + column * CELL.width;
      column += span.text.length;
      return { x, y: MARGIN + line * CELL.height, span };
    });
  });
}

/** Every character is placed, so that the grid holds in any font. */
function textElement(x: number, y: number, { text, style }: TextSpan): string {
  const places = [...text].flatMap((glyph, index) => (glyph === ' ' ? [] : [x + index * CELL.width]));
  const glyphs = text.replaceAll(' ', '').replace(/[<>&]/g, (glyph) => `&#${glyph.charCodeAt(0)};`);
  const colour = style.ink ?? (style.tone ? TONES[style.tone] : style.dim ? '#8c9098' : '#dcdee2');
  return `<text x="${places.join(' ')}" y="${y + BASELINE}" fill="${colour}"${style.bold ? ' font-weight="bold"' : ''}>${glyphs}</text>`;
}

/** The first moment, of the first seed that has one, that shows every kind of counter. */
function midBattle(): Game {
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    const game = new Game({ seed, engine: nativeEngine });
    for (const _ of autoplay(game, FORCES)) if (showsEverything(game.view)) return game;
  }
  throw new Error(`none of the first ${SEEDS_TO_TRY} seeds has a moment with every kind of counter`);
}

function showsEverything(view: PlayerView): boolean {
  const { prompt, contacts } = view;
  return (
    prompt.kind === 'order' &&
    targetsFor(view, prompt.unit).length > 1 &&
    contacts.some(({ destroyed }) => destroyed) &&
    contacts.some((contact) => !contact.destroyed && !isCurrent(view, contact))
  );
}
