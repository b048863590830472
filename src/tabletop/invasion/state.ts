/** A game of Invasion as it stands. Nothing is hidden. */

import { type Hex, sameHex } from '../../hex/geometry.js';
import { groundAt } from '../../hex/scene.js';
import type { BoardMap } from '../kit/board-map.js';
import type { GameEnding, SideIndex } from '../kit/rule-set.js';
import type { Country, InvaderKind } from './tables.js';

export const ARMY_NAMES = ['Blue', 'Red'] as const;
export const SECTORS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;
export type SectorName = (typeof SECTORS)[number];

export interface Invader {
  readonly id: string;
  readonly side: SideIndex;
  readonly kind: InvaderKind;
  /** Missing before it is placed, and while it rides. */
  hex?: Hex;
  /** The id of the APC that it is in. */
  carrier?: string;
  hasFired: boolean;
  hasMoved: boolean;
}

export interface InvasionState {
  readonly map: BoardMap;
  readonly first: SideIndex;
  readonly lastTurn: number;
  readonly sectors: (SectorName | undefined)[];
  turn: number;
  phase: 'sector' | 'set-up' | 'fire' | 'movement';
  toAct: SideIndex;
  ending?: GameEnding;
  units: Invader[];
}

export type PlacedInvader = Invader & { hex: Hex };

export function troopsOf({ units }: InvasionState, side: SideIndex): PlacedInvader[] {
  return units.filter((unit): unit is PlacedInvader => unit.side === side && unit.hex !== undefined);
}

export function invaderAt({ units }: InvasionState, hex: Hex): PlacedInvader | undefined {
  return units.find((unit): unit is PlacedInvader => unit.hex !== undefined && sameHex(unit.hex, hex));
}

export function passengersOf({ units }: InvasionState, apc: Invader): Invader[] {
  return units.filter(({ side, carrier }) => side === apc.side && carrier === apc.id);
}

export function countryAt(map: BoardMap, hex: Hex): Country {
  const ground = groundAt(map, hex);
  return ground === 'town' ? 'city' : ground === 'forest' || ground === 'hill' ? ground : 'field';
}

export function invaderName({ side, id }: Invader): string {
  return `${ARMY_NAMES[side]} ${id}`;
}
