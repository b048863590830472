/** The set-up menus, which fill the screen until there is a battle to show. */

import { type Cell, formatTable } from '../../../input/table.js';
import { howToWin } from '../../../tanktics/game/briefing.js';
import { questionAt } from '../../../tanktics/game/port/prompts.js';
import { germanType, sovietType } from '../../../tanktics/game/rules.js';
import { SCENARIOS, scenarioOf } from '../../../tanktics/game/scenarios.js';
import { type UnitType, unitLetter } from '../../../tanktics/game/units.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { FAINT, HEADING } from '../../board/symbols.js';
import { type Row, span } from '../../terminal/canvas.js';
import { wrapWords } from './wrap.js';

const LOGO: readonly string[] = [
  '▀█▀ ▄▀▄ █▄ █ █ ▄▀ ▀█▀ █ ▄▀▀ ▄▀▀         ▄████▄━━━━━━',
  ' █  █▀█ █ ▀█ █▀▄   █  █ █    ▀▄     ▄████████████▄',
  ' ▀  ▀ ▀ ▀  ▀ ▀  ▀  ▀  ▀  ▀▀ ▀▀      (o)(o)(o)(o)',
];

const TEXT_WIDTH = 72;
const WINNING: readonly string[] = [
  'The attacker wins by entering the objective. In 1 both sides attack.',
  'A side with no units left loses.',
];

export function menuRows(view: PlayerView): Row[] {
  return [
    ...LOGO.map((line) => [span(line, { tone: 'green' })]),
    [span('Kursk, 1943. A reconstruction of the 1981 wargame.', FAINT)],
    [],
    ...questionRows(view),
  ];
}

function questionRows(view: PlayerView): Row[] {
  const { prompt, players, rules } = view;
  const { most = 0 } = questionAt(view);
  const offered = Array.from({ length: most }, (_, index) => index + 1);
  if (prompt.kind === 'scenario') {
    return [
      [span('Choose a scenario', HEADING)],
      [],
      ...choices(SCENARIOS.map(({ name, aim }) => [name, aim])),
      [],
      ...sentences(WINNING),
    ];
  }
  if (prompt.kind === 'count') {
    const { name, aim } = scenarioOf(view.scenario);
    return [
      [span('How many units will you command?', HEADING)],
      [],
      [span(`${name}: ${aim[0].toLowerCase()}${aim.slice(1)}.`)],
      [span(`Take 1 to ${most}. The enemy gets twice as many.`)],
      [],
      ...sentences(howToWin(view.scenario)),
    ];
  }
  const chosen = players.slice(0, prompt.kind === 'type' ? prompt.unit : undefined);
  const title =
    prompt.kind === 'type'
      ? `Choose a type for unit ${unitLetter(prompt.unit)} (${prompt.unit + 1} of ${players.length})`
      : `Choose a type for the enemy's ${view.enemyCount} tanks`;
  const names = chosen.map(({ type }, index) => `${unitLetter(index)} ${germanType(type).name}`);
  return [
    [span(title, HEADING)],
    [],
    ...typeChoices(offered.map((type) => (prompt.kind === 'type' ? germanType(type) : sovietType(type, rules)))),
    [],
    ...[names.slice(0, 4), names.slice(4)].map((line) => [span(line.join('  '), FAINT)]),
  ];
}

function sentences(texts: readonly string[]): Row[] {
  return texts.flatMap((text) => wrapWords(text, TEXT_WIDTH)).map((line) => [span(line, { tone: 'yellow' })]);
}

function typeChoices(types: readonly UnitType[]): Row[] {
  const rows = types.map(({ name, armour, gun, moves }) => [name, ...armour, gun, moves]);
  return choices(rows, ['', 'Front', 'Side', 'Rear', 'Gun', 'Moves']);
}

function choices(rows: readonly Cell[][], figures?: readonly string[]): Row[] {
  const lines = figures ? formatTable([figures, ...rows], 'lrrrrr') : formatTable(rows);
  const heading = figures ? [[span(`    ${lines.shift()}`, FAINT)]] : [];
  return [
    ...heading,
    ...lines.map((line, index) => [span(` ${index + 1}  `, { tone: 'cyan', bold: true }), span(line)]),
  ];
}
