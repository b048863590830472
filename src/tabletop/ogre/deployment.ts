/** The scenario, and buying and placing the defence. */

import { allHexes, type Hex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { groundAt } from '../../hex/scene.js';
import { counted, parseWholeNumber } from '../../input/numbers.js';
import { totalOf } from '../kit/best.js';
import type { BoardMap } from '../kit/board-map.js';
import type { NamedValues } from '../kit/named-values.js';
import { type OrderWords, reject } from '../kit/order-words.js';
import type { LegalOrder } from '../kit/rule-set.js';
import {
  attackOf,
  type Cybertank,
  commandPost,
  DEFENCE_SIDE,
  defenderAt,
  MOST_SQUADS,
  newDefender,
  type OgreState,
  removeDefender,
  serialOf,
} from './state.js';
import { DEFENDER_KINDS, DEFENDERS, type DefenderKind, OGRE_MARKS, OGRE_WEAPONS, WEAPON_KINDS } from './tables.js';

/** As many as there are one-character serials. */
const MOST_OF_A_KIND = 35;

/** A scenario may change any figure of the model that it names. */
function readCybertank(values: NamedValues): Cybertank {
  const model = values.choice('ogre', OGRE_MARKS.rowNames);
  const figure = (name: string, least: number, most: number): number =>
    values.number(name, least, most, OGRE_MARKS.number(model, name));
  const weapons = WEAPON_KINDS.flatMap((kind) =>
    Array.from({ length: figure(kind, 0, 20) }, (_, index) => ({
      id: OGRE_WEAPONS.cell(kind, 'Letter') + serialOf(index + 1),
      kind,
      hasFired: false,
    })),
  );
  const treads = figure('treads', 1, 200);
  return {
    model,
    weapons,
    treads,
    fullTreads: treads,
    fullSpeed: figure('speed', 1, 6),
    stored: figure('stored', 0, 99),
    stealth: figure('stealth', 0, 2),
    spent: 0,
    rams: 0,
  };
}

export function startOgre(values: NamedValues, map: BoardMap): OgreState {
  const ogre = readCybertank(values);
  const rough = values.number('rough rows', 1, map.rows - 1, Math.min(16, map.rows - 1));
  const scenario = {
    armour: values.number('armour', 0, MOST_OF_A_KIND),
    infantry: values.number('infantry', 0, MOST_OF_A_KIND),
    forward: values.number('forward', 0, 999),
    complete: values.number('complete', 0, 999),
    line: values.number('crater line', 1, rough, Math.min(7, rough)),
    rough,
    turns: values.number('turns', 1, 200, 60),
  };
  const open = allHexes(map).filter((hex) => groundAt(map, hex) !== 'crater');
  if (open.filter(({ row }) => row < scenario.line).length <= scenario.armour + scenario.infantry)
    reject('the map has no room for the defence behind the crater line');
  if (!open.some(({ row }) => row === map.rows - 1))
    reject("the map's south edge is all craters, so the Ogre cannot come ashore");
  return { map, scenario, ogre, defenders: [], turn: 0, phase: 'set-up', toAct: DEFENCE_SIDE };
}

export function leftToBuy({ scenario, defenders }: OgreState): { armour: number; infantry: number; forward: number } {
  return {
    armour: scenario.armour - totalOf(defenders, ({ kind }) => DEFENDERS.number(kind, 'Cost')),
    infantry: scenario.infantry - totalOf(defenders, ({ kind, squads }) => (kind === 'infantry' ? squads : 0)),
    forward: scenario.forward - attackOf(defenders.filter(({ hex }) => hex.row >= scenario.line)),
  };
}

export function canAfford(state: OgreState, kind: DefenderKind, squads: number = 1): boolean {
  if (kind === 'post') return !commandPost(state);
  const { armour, infantry } = leftToBuy(state);
  return kind === 'infantry' ? squads <= infantry : DEFENDERS.number(kind, 'Cost') <= armour;
}

export function whyNotDeploy(state: OgreState, kind: DefenderKind, squads: number, hex: Hex): string | undefined {
  const { line, rough, forward } = state.scenario;
  if (groundAt(state.map, hex) === 'crater') return 'nothing can stand in a crater';
  if (hex.row >= rough) return `the defence starts in rows 1 to ${rough}`;
  if (defenderAt(state, hex)) return 'that hex is taken';
  if (hex.row >= line && attackOf([{ kind, squads }]) > leftToBuy(state).forward)
    return `at most ${forward} attack strength may start south of row ${line}`;
  return undefined;
}

export function usualSquads(state: OgreState, kind: DefenderKind): number {
  return kind === 'infantry' ? Math.max(1, Math.min(MOST_SQUADS, leftToBuy(state).infantry)) : 1;
}

function checkSettingUp({ phase }: OgreState): void {
  if (phase !== 'set-up') reject('the set-up is over');
}

export function readPurchase(view: OgreState, words: OrderWords): LegalOrder<OgreState> {
  checkSettingUp(view);
  const kind = words.choice('what to place', DEFENDER_KINDS);
  const hex = words.hex(view.map);
  const isCounted = kind === 'infantry' && words.upcoming !== undefined;
  const squads = isCounted
    ? parseWholeNumber(words.next('how many'), 'the number of squads', 1, MOST_SQUADS)
    : usualSquads(view, kind);
  const why = canAfford(view, kind, squads)
    ? whyNotDeploy(view, kind, squads, hex)
    : `there is not enough left for that ${kind}`;
  if (why) reject(why);
  return {
    summary: `Place ${kind === 'infantry' ? counted(squads, 'squad') : `the ${kind}`} in ${labelOn(view.map, hex)}`,
    carryOut: (state) => state.defenders.push(newDefender(state, kind, hex, squads)),
  };
}

export function readTakeBack(view: OgreState, words: OrderWords): LegalOrder<OgreState> {
  checkSettingUp(view);
  const unit = words.unit(view.defenders);
  return { summary: `Take back ${unit.id}`, carryOut: (state) => removeDefender(state, unit) };
}
