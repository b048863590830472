/** What a view may put on the board, and how it is put into words for someone who cannot see it. */

import { type Hex, sameHex } from '../../hex/geometry.js';
import { hexLabel } from '../../hex/labels.js';
import type { Side } from '../../tanktics/game/scenarios.js';
import type { UnitType } from '../../tanktics/game/units.js';
import { type TerrainMap, terrainAt } from '../../tanktics/routines/terrain.js';

export interface CounterSpec {
  side: Side;
  letter: string;
  type?: UnitType;
  hex: Hex;
  facing?: number;
  status: 'ready' | 'done' | 'sighted' | 'last-seen' | 'wreck';
  selected?: boolean;
  /** Where a move would end. */
  ghost?: boolean;
}

export type CounterStyle = Omit<CounterSpec, 'hex'>;

export interface Mark {
  hex: Hex;
  kind: 'reach' | 'zone' | 'target' | 'lit' | 'blocked' | 'chosen';
  /** A cost, odds, a roll or a score: up to four characters. */
  text?: string;
}

export interface BoardLine {
  hexes: readonly Hex[];
  /** All but a route go straight from first to last, and may start off the map. */
  kind: 'route' | 'shot' | 'incoming' | 'sight';
}

export interface Scene {
  map: TerrainMap;
  objective?: Hex;
  counters?: readonly CounterSpec[];
  marks?: readonly Mark[];
}

export const COMPASS: readonly string[] = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'];

export function describeCounter({ side, letter, type, facing, status, ghost }: CounterStyle): string {
  const name = `${side === 'player' ? 'your' : 'enemy'} ${letter}`;
  const state = ghost ? 'would end here' : status.replace('-', ' ');
  return [name, type?.name, facing && `facing ${COMPASS[facing - 1]}`, state].filter(Boolean).join(', ');
}

export function describeHex(hex: Hex, { map, objective, counters = [], marks = [] }: Scene): string {
  const isHere = (piece: { hex: Hex }): boolean => sameHex(piece.hex, hex);
  return [
    `${hexLabel(hex)}, ${terrainAt(map, hex)}`,
    ...(objective && sameHex(objective, hex) ? ['the objective'] : []),
    ...counters.filter(isHere).map(describeCounter),
    ...marks.filter(isHere).map(({ kind, text }) => (text ? `${kind} ${text}` : kind)),
  ].join('; ');
}
