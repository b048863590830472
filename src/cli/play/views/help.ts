/** The page behind `?`. It fits above the prompt on a screen of 80 by 24. */

import { howToWin } from '../../../tanktics/game/briefing.js';
import type { Rules } from '../../../tanktics/game/rules.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { TERRAINS, type Terrain } from '../../../tanktics/routines/terrain.js';
import { FAINT, groundSample, HEADING } from '../../board/symbols.js';
import { plainText, type Row, span } from '../../terminal/canvas.js';
import { COUNTER_LEGEND } from './counters.js';
import { roseRows } from './panel.js';

export const HELP_KEY = '?';

const GROUND_WIDTH = 46;
const KEY_WIDTH = 8;
const KEYS: readonly (readonly [string, string])[] = [
  ['A-H', 'pick a unit (or 1-8); X or 9 ends the turn'],
  ['L', 'look: once a turn, and the unit may still move or fire'],
  ['Fb', 'fire at enemy b, which this unit must have sighted this turn'],
  ['1123', 'drive a hex for each digit of the rose; entering an enemy rams it'],
  ['7 8', 'turn left or right for nothing: 1128 ends with a right turn'],
  ['0', 'pass; RETURN alone goes back to the choice of unit'],
  ['Q', 'end the game; the score counts survivors, more so near the objective'],
];
const LOOK_WITH_SHORTCUT = 'look, and still move or fire; with no unit picked, every unit looks';

function groundRow(terrain: Terrain, { costs, defence }: Rules): Row {
  const along = terrain === 'road' ? `, ${costs.alongRoad} along it` : '';
  const facts =
    terrain === 'lake' ? 'cannot be entered' : `${`${costs[terrain]}${along}`.padEnd(16)}${defence[terrain]}`;
  return [groundSample(terrain), span(` ${terrain.padEnd(12)}${facts}`)];
}

/** A pipe takes only the Atari's own keys, so it has no shortcuts. */
export function helpRows({ scenario, rules }: PlayerView, hasShortcuts: boolean): Row[] {
  const heading = [span(`${'Ground'.padEnd(15)}${'Cost'.padEnd(16)}Defence`, HEADING)];
  const notes = ['Forest and rough block sight;', 'a depression hides its unit.'].map((note) => [span(note, FAINT)]);
  const beside = [[], ...roseRows(rules), ...notes];
  const keys = KEYS.map(([key, meaning]) => [key, hasShortcuts && key === 'L' ? LOOK_WITH_SHORTCUT : meaning]);
  return [
    ...(scenario > 0 ? howToWin(scenario).map((sentence) => [span(sentence, { tone: 'yellow' })]) : []),
    [],
    [span('Pick a unit, type its order, and press RETURN. Letter case does not matter.', HEADING)],
    ...keys.map(([key, meaning]) => [span(key.padEnd(KEY_WIDTH), { tone: 'cyan', bold: true }), span(meaning)]),
    ...[heading, ...TERRAINS.map((terrain) => groundRow(terrain, rules))].map((row, index) => [
      ...row,
      span(' '.repeat(GROUND_WIDTH - plainText(row).length)),
      ...beside[index],
    ]),
    COUNTER_LEGEND,
    [span('An arrow is a facing. SHOT FROM 3 is a direction: the firer stays hidden.', FAINT)],
  ];
}
