/** The panel beside the board: the facts, the orders on offer, the pieces and the latest reports. */

import type { Seat } from '../../tabletop/kit/seat.js';
import { FAINT, GOLD, HEADING } from '../board/symbols.js';
import { titleRow } from '../play/views/panel.js';
import { wrapWords } from '../play/views/wrap.js';
import { type Row, type Size, type Style, span } from '../terminal/canvas.js';

const MOST_CHOICES = 9;
const FEWEST_REPORTS = 4;

/** A line each where there is room, and otherwise their names alone. */
function pieceRows({ situation: { pieces }, selected }: Seat, { width, height }: Size): Row[] {
  const styleOf = (id: string): Style => (selected.includes(id) ? GOLD : HEADING);
  if (pieces.length <= height) return pieces.map(({ id, text }) => [span(id, styleOf(id)), span(` ${text}`)]);
  const names = wrapWords(pieces.map(({ id }) => id).join(' '), width);
  return names.map((line) => line.split(' ').flatMap((id) => [span(id, styleOf(id)), span(' ')]));
}

export function panelOf(seat: Seat, { width, height }: Size): Row[] {
  const wrapped = (text: string, style?: Style): Row[] => wrapWords(text, width).map((line) => [span(line, style)]);
  const isChoosing = seat.selected.length > 0;
  const facts = seat.situation.facts.flatMap((fact) => wrapped(fact));
  const choices = seat.choices
    .slice(0, MOST_CHOICES)
    .flatMap(({ summary }, index) => wrapped(`${index + 1} ${summary}`, { tone: 'green' }));
  const top = [...(isChoosing && facts.length + choices.length > height / 2 ? [] : facts), ...choices];
  const pieces = pieceRows(seat, { width, height: height - top.length - FEWEST_REPORTS - 2 });
  const rows = [
    ...top,
    ...(pieces.length > 0 ? [titleRow('Yours', width), ...pieces] : []),
    titleRow('Reports (/ for all)', width),
  ];
  const news = new Set(seat.news);
  const reports = seat.match
    .logFor(seat.side)
    .slice(-height)
    .flatMap((entry) => wrapped(entry.text, news.has(entry) ? undefined : FAINT));
  return [...rows, ...reports.slice(Math.max(0, reports.length - (height - rows.length)))].slice(0, height);
}
