/** A game of OGRE as it stands. Nothing is hidden. */

import { type Hex, sameHex } from '../../hex/geometry.js';
import { totalOf } from '../kit/best.js';
import type { BoardMap } from '../kit/board-map.js';
import type { GameEnding, SideIndex } from '../kit/rule-set.js';
import { DEFENDERS, type DefenderKind, OGRE_WEAPONS, type WeaponKind } from './tables.js';

export const [DEFENCE_SIDE, OGRE_SIDE]: readonly SideIndex[] = [0, 1];
export const MOST_SQUADS: number = 3;

export type OgrePhase = 'set-up' | 'advance' | 'attack' | 'movement' | 'fire' | 'second move';

export interface Defender {
  readonly id: string;
  readonly kind: DefenderKind;
  hex: Hex;
  /** 1 for all but infantry. */
  squads: number;
  /** Hexes moved in this phase. */
  spent: number;
  hasFired: boolean;
  /** Antipersonnel guns have had their one attack on it this turn. */
  wasSwept: boolean;
  /** The turn in which it was disabled. */
  disabledIn?: number;
}

export interface OgreWeapon {
  readonly id: string;
  readonly kind: WeaponKind;
  hasFired: boolean;
}

export interface Cybertank {
  readonly model: string;
  readonly fullTreads: number;
  readonly fullSpeed: number;
  readonly stealth: number;
  /** Missing until it has come ashore, and once it has left. */
  hex?: Hex;
  treads: number;
  weapons: OgreWeapon[];
  /** Missiles for its racks. */
  stored: number;
  spent: number;
  rams: number;
}

export interface OgreScenario {
  readonly armour: number;
  readonly infantry: number;
  /** The most attack strength that may start south of the crater line. */
  readonly forward: number;
  /** The attack strength that must survive for a complete victory. */
  readonly complete: number;
  /** How many rows lie north of the crater line or on it, and how many are rough. */
  readonly line: number;
  readonly rough: number;
  readonly turns: number;
}

export interface OgreState {
  readonly map: BoardMap;
  readonly scenario: OgreScenario;
  turn: number;
  phase: OgrePhase;
  toAct: SideIndex;
  ending?: GameEnding;
  readonly ogre: Cybertank;
  defenders: Defender[];
}

export interface Strengths {
  readonly attack: number;
  readonly defence: number;
  readonly range: number;
}

export function strengthsOf({ kind, squads }: Pick<Defender, 'kind' | 'squads'>): Strengths {
  const figure = (head: string): number => DEFENDERS.number(kind, head);
  return { attack: squads * figure('Attack'), defence: squads * figure('Defence'), range: figure('Range') };
}

export function weaponStrengths(kind: WeaponKind): Strengths {
  const figure = (head: string): number => OGRE_WEAPONS.number(kind, head);
  return { attack: figure('Attack'), defence: figure('Defence'), range: figure('Range') };
}

export function attackOf(units: readonly Pick<Defender, 'kind' | 'squads'>[]): number {
  return totalOf(units, (unit) => strengthsOf(unit).attack);
}

export function ogreSpeed({ treads, fullTreads, fullSpeed }: Cybertank): number {
  return Math.ceil((fullSpeed * treads) / fullTreads);
}

export function defenderAt({ defenders }: Pick<OgreState, 'defenders'>, hex: Hex): Defender | undefined {
  return defenders.find((unit) => sameHex(unit.hex, hex));
}

export function commandPost({ defenders }: OgreState): Defender | undefined {
  return defenders.find(({ kind }) => kind === 'post');
}

/** 1 to 9 and then A to Z, so that every name fits a counter. */
export function serialOf(number: number): string {
  return number.toString(36).toUpperCase();
}

export function newDefender({ defenders }: OgreState, kind: DefenderKind, hex: Hex, squads: number): Defender {
  const letter = DEFENDERS.cell(kind, 'Letter');
  let number = 1;
  while (defenders.some(({ id }) => id === letter + serialOf(number))) number++;
  return {
    id: kind === 'post' ? letter : letter + serialOf(number),
    kind,
    hex,
    squads,
    spent: 0,
    hasFired: false,
    wasSwept: false,
  };
}

export function removeDefender(state: OgreState, unit: Defender): void {
  state.defenders = state.defenders.filter((other) => other !== unit);
}

/** Infantry loses a squad. Anything else is disabled, or destroyed if it already was. Says which. */
export function damageDefender(state: OgreState, unit: Defender): string {
  if (unit.squads > 1) {
    unit.squads--;
    return 'loses a squad';
  }
  if (unit.kind === 'infantry' || unit.disabledIn !== undefined) {
    removeDefender(state, unit);
    return 'is destroyed';
  }
  unit.disabledIn = state.turn;
  return 'is disabled';
}
