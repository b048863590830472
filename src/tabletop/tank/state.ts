/** A game of TANK! as it stands, and the part of it that one side may see. */

import { type Hex, sameHex } from '../../hex/geometry.js';
import type { BoardMap } from '../kit/board-map.js';
import { BOTH_SIDES, type GameEnding, otherSide, type SideIndex } from '../kit/rule-set.js';
import type { TankScenario } from './scenarios.js';

export const FORCE_NAMES = ['Blue', 'Red'] as const;

export interface TravelOrder {
  readonly kind: 'move' | 'reverse' | 'overrun' | 'exit';
  /** Still to be reached, in order. For an overrun the last is the hex to drive over. */
  readonly goals: readonly Hex[];
  readonly finalFacing?: number;
  /** It stops as soon as it spots someone. */
  readonly halts?: boolean;
}

/** An order stands until it is carried out or replaced. A target is kept as its hex, which is all that may be known. */
export type StandingOrder =
  | TravelOrder
  | { readonly kind: 'fire' | 'watch'; readonly target: Hex }
  | { readonly kind: 'face'; readonly direction: number }
  | { readonly kind: 'hold' | 'at will' | 'ambush' };

/** What can be known of a unit by looking at it. */
export interface Figure {
  readonly arm: 'tank' | 'gun' | 'infantry';
  readonly type: string;
  readonly hex: Hex;
  /** These two are missing while its counter is face down. */
  readonly id?: string;
  readonly facing?: number;
  readonly isDugIn: boolean;
}

export interface TankUnit extends Figure {
  readonly id: string;
  readonly side: SideIndex;
  /** One that is `waiting` is off the map, in the column that enters at `hex`. */
  place: 'unplaced' | 'waiting' | 'map' | 'destroyed' | 'gone';
  hex: Hex;
  facing: number;
  isDugIn: boolean;
  isSpotted: boolean;
  order: StandingOrder;
  /** It moved in the last turn, so its last turn of the hull is still free. */
  mayTurn: boolean;
  chosenFacing?: number;
}

export interface TankField {
  readonly map: BoardMap;
  readonly scenario: TankScenario;
  readonly wrecks: Hex[];
  /** For each side, whether its losses have halved its firepower. */
  readonly isShaken: boolean[];
  turn: number;
  phase: 'entry' | 'set-up' | 'orders';
  toAct: SideIndex;
  ending?: GameEnding;
}

export interface TankState extends TankField {
  readonly units: readonly TankUnit[];
  /** Some scenarios have no panic until the first shot. */
  hasShotBeenFired: boolean;
}

export interface TankView extends TankField {
  readonly side: SideIndex;
  readonly own: readonly TankUnit[];
  readonly enemies: readonly Figure[];
  readonly losses: readonly number[];
  readonly exits: readonly number[];
  /** A rearguard sets up knowing where the column comes in. */
  readonly enemyEntry?: Hex;
}

export function isTravelOrder(order: StandingOrder): order is TravelOrder {
  return 'goals' in order;
}

export function onMap(units: readonly TankUnit[], side?: SideIndex): TankUnit[] {
  return units.filter((unit) => unit.place === 'map' && (side ?? unit.side) === unit.side);
}

export function inPlay(units: readonly TankUnit[]): TankUnit[] {
  return units.filter(({ place }) => place === 'map' || place === 'waiting');
}

export function figuresAt<Unit extends Figure>(units: readonly Unit[], hex: Hex): Unit[] {
  return units.filter((unit) => sameHex(unit.hex, hex));
}

export function countByPlace({ units }: TankState, place: TankUnit['place']): number[] {
  return BOTH_SIDES.map((side) => units.filter((unit) => unit.side === side && unit.place === place).length);
}

/** A tank is on the map face down until it is spotted. Until then, guns and infantry are not on it at all. */
function figureOf({ arm, type, hex, id, facing, isDugIn, isSpotted }: TankUnit, isOver: boolean): Figure[] {
  if (isSpotted || isOver) return [{ arm, type, hex, id, facing: arm === 'infantry' ? undefined : facing, isDugIn }];
  return arm === 'tank' ? [{ arm, type: '', hex, isDugIn }] : [];
}

export function tankViewOf(state: TankState, side: SideIndex): TankView {
  const { map, scenario, wrecks, isShaken, turn, phase, toAct, ending, units } = state;
  // An attacker chooses its entry before it is shown any tank that has been set up.
  const enemies = (turn > 0 ? onMap(units, otherSide(side)) : []).flatMap((unit) =>
    figureOf(unit, ending !== undefined),
  );
  const knowsEntry = scenario.kind === 'rearguard' && side === 1 && phase === 'set-up';
  return {
    ...{ map, scenario, wrecks, isShaken, turn, phase, toAct, ending, side },
    own: units.filter((unit) => unit.side === side),
    // In the order of the roll, a face-down counter would give its letter away.
    enemies: enemies.sort((first, second) => first.hex.column - second.hex.column || first.hex.row - second.hex.row),
    losses: countByPlace(state, 'destroyed'),
    exits: countByPlace(state, 'gone'),
    enemyEntry: knowsEntry ? units[0].hex : undefined,
  };
}
