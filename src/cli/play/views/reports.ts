/** The game's reports, coloured and wrapped. They are read from the Atari's screen, so a resumed game has them too. */

import { ROWS } from '../../../tanktics/game/port/display.js';
import { FAINT, WARNING } from '../../board/symbols.js';
import { type Row, type Style, span } from '../../terminal/canvas.js';
import { wrapPhrases } from './wrap.js';

function reportStyle(text: string): Style {
  if (text.startsWith('---')) return FAINT;
  if (text.includes(' LOST ')) return /ENEMY \w LOST/.test(text) ? { tone: 'green', bold: true } : WARNING;
  return text.startsWith('SHOT') || text.startsWith('CUT') ? { tone: 'yellow' } : {};
}

/** As many of the latest as fit whole in `height` rows. The set-up menus are left out. */
export function reportRows(screen: readonly string[], width: number, height: number = Number.POSITIVE_INFINITY): Row[] {
  const lines = screen.slice(0, ROWS.lastReport + 1).filter(Boolean);
  const start = lines.findIndex((line) => line.startsWith('THE OBJECTIVE'));
  const reports = lines
    .slice(Math.max(0, start))
    .map((line) => wrapPhrases(line, width).map((piece) => [span(piece, reportStyle(line))]));
  while (reports.length > 0 && reports.flat().length > height) reports.shift();
  return reports.flat();
}
