/** All that a board shows. The terminal and the page draw a `Scene`, and know nothing of the game behind it. */

import { type BoardSize, type Box, type Hex, hexIndex, sameHex } from './geometry.js';
import { labelOn, type Numbering } from './labels.js';

/** In the order of printing. */
export const GROUND_KINDS = [
  'plain',
  'rough',
  'hill',
  'broken',
  'crater',
  'depression',
  'forest',
  'town',
  'road',
  'lake',
] as const;
export type GroundKind = (typeof GROUND_KINDS)[number];

export const HEXSIDE_KINDS = ['river', 'rubble', 'berm', 'slope'] as const;
export type HexsideKind = (typeof HEXSIDE_KINDS)[number];

export interface Hexside {
  readonly hex: Hex;
  readonly direction: number;
}

/** A slope falls away from `hex`. The other kinds are the same from both sides. */
export interface HexsideFeature extends Hexside {
  readonly kind: HexsideKind;
}

export interface SceneMap extends BoardSize {
  readonly numbering: Numbering;
  /** Row by row from the north-west. */
  readonly ground: readonly GroundKind[];
  /** Roads that run through other ground. */
  readonly roads: readonly Hex[];
  readonly hexsides: readonly HexsideFeature[];
  /** The ground that the key explains. */
  readonly legend: readonly GroundKind[];
}

export type Silhouette = 'tank' | 'gun' | 'infantry' | 'carrier' | 'hovercraft' | 'rockets' | 'giant' | 'post';

export interface CounterSpec {
  side: 'blue' | 'red';
  /** One or two characters. */
  letter: string;
  /** In words, for someone who cannot see the counter. */
  name?: string;
  silhouette?: Silhouette;
  /** One character for the corner, such as the number of squads. */
  badge?: string;
  hex: Hex;
  facing?: number;
  status: 'ready' | 'done' | 'disabled' | 'sighted' | 'unidentified' | 'last-seen' | 'wreck';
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
  map: SceneMap;
  objective?: Hex;
  /** While units are being placed, the columns that they must keep to. */
  fence?: Box;
  /** Several in one hex are a stack, with the last on top. */
  counters?: readonly CounterSpec[];
  marks?: readonly Mark[];
  lines?: readonly BoardLine[];
}

export const COMPASS: readonly string[] = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'];

export function groundAt(map: SceneMap, hex: Hex): GroundKind {
  return map.ground[hexIndex(hex, map)];
}

export function hexsideKindsOn({ hexsides }: SceneMap): HexsideKind[] {
  return HEXSIDE_KINDS.filter((kind) => hexsides.some((feature) => feature.kind === kind));
}

export function describeCounter({ side, letter, name, facing, status, ghost }: CounterStyle): string {
  const state = ghost ? 'would end here' : status.replace('-', ' ');
  return [name ?? `${side} ${letter}`, facing && `facing ${COMPASS[facing - 1]}`, state].filter(Boolean).join(', ');
}

export function describeHex(hex: Hex, { map, objective, counters = [], marks = [] }: Scene): string {
  const isHere = (piece: { hex: Hex }): boolean => sameHex(piece.hex, hex);
  return [
    `${labelOn(map, hex)}, ${groundAt(map, hex)}`,
    ...(objective && sameHex(objective, hex) ? ['the objective'] : []),
    ...counters.filter(isHere).map(describeCounter),
    ...marks.filter(isHere).map(({ kind, text }) => (text ? `${kind} ${text}` : kind)),
  ].join('; ');
}
