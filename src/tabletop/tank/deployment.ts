/** The forces, where a column enters, and where a defender sets up. */

import { directionTowards } from '../../hex/bearings.js';
import { type Hex, middleHex, sameHex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import type { BoardMap } from '../kit/board-map.js';
import type { NamedValues } from '../kit/named-values.js';
import { COMPASS_POINTS, reject } from '../kit/order-words.js';
import { BOTH_SIDES, type SideIndex } from '../kit/rule-set.js';
import { INFANTRY, isTankType, readTankScenario } from './scenarios.js';
import {
  type Figure,
  figuresAt,
  onMap,
  type TankField,
  type TankState,
  type TankUnit,
  type TankView,
} from './state.js';
import { edgeHexes, entryEdge } from './travel.js';

/** A defender sets up at least this many hexes from the west edge. */
const NO_MANS_LAND = 11;
const FEWEST_COLUMNS = 16;
const LETTER_A = 65;

export function startTank(values: NamedValues, map: BoardMap): TankState {
  const scenario = readTankScenario(values);
  if (map.columns < FEWEST_COLUMNS) reject(`the map needs at least ${FEWEST_COLUMNS} columns`);
  const units = BOTH_SIDES.flatMap((side) =>
    scenario.forces[side].types.map((type, index): TankUnit => {
      const arm = isTankType(type) ? 'tank' : type === INFANTRY ? 'infantry' : 'gun';
      const id = String.fromCharCode(LETTER_A + index);
      return {
        id,
        side,
        type,
        arm,
        place: 'unplaced',
        hex: middleHex(map),
        facing: 1,
        isDugIn: arm !== 'tank',
        isSpotted: false,
        order: { kind: 'at will' },
        mayTurn: false,
      };
    }),
  );
  const isAssault = scenario.kind === 'assault';
  return {
    map,
    scenario,
    units,
    wrecks: [],
    isShaken: [false, false],
    hasShotBeenFired: false,
    turn: 0,
    phase: isAssault ? 'set-up' : 'entry',
    toAct: isAssault ? 1 : 0,
  };
}

/** A column that must leave by the south edge comes in by the northern third of the west. */
export function entryHexes(field: TankField, side: SideIndex): Hex[] {
  const hexes = edgeHexes(field, entryEdge(field, side));
  return field.scenario.kind === 'rearguard' ? hexes.filter(({ row }) => row < field.map.rows / 3) : hexes;
}

/** The column's first order: across the map in a meeting, and otherwise to its middle. */
export function formColumn(state: TankState, side: SideIndex, hex: Hex): void {
  const { map, scenario } = state;
  const goal = scenario.kind === 'meeting' ? { column: map.columns - 1 - hex.column, row: hex.row } : middleHex(map);
  for (const unit of state.units.filter((each) => each.side === side)) {
    Object.assign(unit, {
      place: 'waiting',
      hex,
      facing: directionTowards(hex, goal),
      order: { kind: 'move', goals: [goal] },
    });
  }
}

/** A tank stands alone. Two squads may share a hex, or a squad and a gun. */
export function canShare(unit: Figure, others: readonly Figure[]): boolean {
  const arms = [unit, ...others].map(({ arm }) => arm);
  return others.length === 0 || (others.length === 1 && !arms.includes('tank') && arms.includes('infantry'));
}

export function whyNotSetUp({ own, map }: TankView, unit: TankUnit, hex: Hex): string | undefined {
  if (hex.column < NO_MANS_LAND) return `the defence starts at least ${NO_MANS_LAND} hexes from the west edge`;
  const others = figuresAt(onMap(own), hex).filter((other) => other !== unit);
  return canShare(unit, others) ? undefined : `there is no room in ${labelOn(map, hex)}`;
}

export function facingTheAttack({ map, enemyEntry }: TankView, hex: Hex): number {
  const threat = enemyEntry ?? { column: 0, row: map.rows >> 1 };
  return sameHex(threat, hex) ? COMPASS_POINTS.length : directionTowards(hex, threat);
}
