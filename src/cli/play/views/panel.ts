/** What stands beside the map: the rose, both sides' units and the latest reports. */

import { DIRECTIONS } from '../../../hex/geometry.js';
import { hexLabel } from '../../../hex/labels.js';
import { percent } from '../../../input/numbers.js';
import { TURN_LEFT, TURN_RIGHT } from '../../../tanktics/game/movement.js';
import { targetsFor } from '../../../tanktics/game/preview.js';
import { digitOf, germanType, type Rules } from '../../../tanktics/game/rules.js';
import { scenarioOf } from '../../../tanktics/game/scenarios.js';
import type { Contact, PlayerUnit } from '../../../tanktics/game/state.js';
import { unitLetter } from '../../../tanktics/game/units.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { counterGlyphs, FAINT, HEADING } from '../../board/symbols.js';
import { type Row, span } from '../../terminal/canvas.js';
import { enemyCounter, knownEnemies, ownCounters } from './counters.js';
import { reportRows } from './reports.js';

const NAME_WIDTH = 12;
const HEX_WIDTH = 5;
const FEWEST_REPORTS = 3;

export function headline({ scenario, turn, score, objective }: PlayerView): string {
  const parts = [
    scenario > 0 && scenarioOf(scenario).name,
    turn > 0 && `Turn ${turn}`,
    objective && `Objective ${hexLabel(objective)}`,
    turn > 0 && `Score ${score}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function roseRows(rules: Rules): Row[] {
  const [north, northEast, southEast, south, southWest, northWest] = DIRECTIONS.map((direction) =>
    span(String(digitOf(direction, rules)), { tone: 'cyan', bold: true }),
  );
  return [
    [span('    '), north],
    [span(' '), northWest, span(' ↖↑↗ '), northEast, span(`    ${TURN_LEFT} turns left`, FAINT)],
    [span(' '), southWest, span(' ↙↓↘ '), southEast, span(`    ${TURN_RIGHT} turns right`, FAINT)],
    [span('    '), south],
  ];
}

function conditionOf({ alive, acted, looked }: PlayerUnit): string {
  return !alive ? 'lost' : acted ? 'done' : looked ? 'looked' : 'ready';
}

export function unitRows(view: PlayerView): Row[] {
  const counters = ownCounters(view);
  return view.players.map((unit, index) => {
    const name = ` ${germanType(unit.type).name.padEnd(NAME_WIDTH)}`;
    const counter = counters.at(index);
    if (!counter) return [span(` ${unitLetter(index)}  ${name}to place`, FAINT)];
    const text = `${name}${hexLabel(unit.hex).padEnd(HEX_WIDTH)}${view.turn > 0 ? conditionOf(unit) : ''}`;
    return [counterGlyphs(counter), span(text, counter.status === 'ready' ? {} : FAINT)];
  });
}

function newsOf({ turn, result }: PlayerView, contact: Contact): string {
  if (contact.destroyed) return 'wreck';
  if (result) return 'survived';
  return contact.turn === turn ? 'sighted' : `seen in turn ${contact.turn}`;
}

/** Targets come first and wrecks last, in case the list has to be cut. */
export function enemyRows(view: PlayerView): Row[] {
  const targets = view.prompt.kind === 'order' ? targetsFor(view, view.prompt.unit) : [];
  const rows = knownEnemies(view).map((contact) => {
    const counter = enemyCounter(view, contact);
    const odds = targets.find((target) => target.contact === contact)?.odds;
    const news = newsOf(view, contact);
    const text = ` ${hexLabel(contact.hex).padEnd(HEX_WIDTH)}${odds === undefined ? news : `${percent(odds)} to kill`}`;
    const rank = odds ?? (contact.destroyed ? -Number.MAX_SAFE_INTEGER : contact.turn - view.turn - 1);
    return {
      rank,
      row: [
        counterGlyphs(counter),
        span(text, odds !== undefined ? HEADING : counter.status === 'sighted' ? {} : FAINT),
      ],
    };
  });
  return rows.sort((first, second) => second.rank - first.rank).map(({ row }) => row);
}

export function enemyTitle({ enemyCount, enemyType, contacts }: PlayerView): string {
  return `Enemy: ${enemyCount - contacts.filter(({ destroyed }) => destroyed).length} of ${enemyCount} ${enemyType.name}`;
}

export function titleRow(title: string, width: number): Row {
  return [span(`${title} `, HEADING), span('─'.repeat(Math.max(0, width - title.length - 1)), FAINT)];
}

export function panelRows(view: PlayerView, screen: readonly string[], width: number, height: number): Row[] {
  const enemies = enemyRows(view);
  const reports = reportRows(screen, width);
  const top = [...roseRows(view.rules), titleRow('Yours', width), ...unitRows(view), titleRow(enemyTitle(view), width)];
  const spare = height - top.length - 1;
  const enemyRoom = Math.max(spare - reports.length, Math.min(spare >> 1, spare - FEWEST_REPORTS), 0);
  const listed = enemies.slice(0, enemyRoom);
  const isCut = listed.length < enemies.length;
  const title = titleRow(isCut ? `Reports (Tab: ${enemies.length - listed.length} more enemy)` : 'Reports', width);
  return [...top, ...listed, title, ...reportRows(screen, width, spare - listed.length)];
}
