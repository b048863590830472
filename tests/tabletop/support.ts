import { labelOn, parseHex } from '../../src/hex/labels.js';
import { gameNamed } from '../../src/tabletop/games.js';
import { Match } from '../../src/tabletop/kit/match.js';

export function startMatch(game, { seed = 1, scenario = 1, map } = {}) {
  const rules = gameNamed(game);
  const text = typeof scenario === 'number' ? rules.scenarios[scenario - 1] : scenario;
  return new Match(rules, { seed, scenario: text, map: map ?? rules.map });
}

/** Plain ground but for `cells`, which are by four-digit label. */
export function mapText(cells = {}, lines = [], columns = 24, rows = 20) {
  const label = (column, row) => labelOn({ columns, rows, numbering: 'digits' }, { column, row });
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (__, column) => cells[label(column, row)] ?? '.').join(''),
  );
  return [...grid, ...lines].join('\n');
}

export const at = (label) => parseHex(label, { columns: 60, rows: 60, numbering: 'digits' });
export const labelOf = ({ hex }) => hex && labelOn({ numbering: 'digits' }, hex);

/** Carries orders out with loaded dice, the last roll repeating, and gives what was announced. */
export function give(match, orders, rolls = [6]) {
  const left = [...rolls];
  const said = [];
  const dice = { die: () => (left.length > 1 ? left.shift() : left[0]), roll: () => 0, pick: ([first]) => first };
  for (const order of orders.split(';'))
    match.read(order).carryOut(match.state, { dice, announce: (news) => said.push(news) });
  return said;
}

export const offered = (match, ...ids) =>
  match.rules.offers(match.viewOf(match.state.toAct), ids).map(({ order }) => order);
