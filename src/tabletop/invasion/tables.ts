/** Invasion's two tables, and the roll that a shot needs. */

import { RuleTable } from '../kit/rule-table.js';

export const INVASION_FIRE: RuleTable = new RuleTable(
  'The highest roll that destroys (in brackets: in forest, on a hill or in a city)',
  `
  Shooter | soldier | apc  | gun  | tank | rockets | headquarters | Range
  soldier | 4(2)    | 3(2) | 2(2) | 2(2) | 3(2)    | (5)          | 2
  apc     | 4(2)    | 3(2) | 2(1) | 2(1) | 3(2)    | (3)          | 4
  gun     | 4(2)    | 4(2) | 4(2) | 3(2) | 4(3)    | (2)          | 8
  tank    | 5(2)    | 4(2) | 4(2) | 3(2) | 4(3)    | (3)          | 4
  rockets | 5(3)    | 5(3) | 4(3) | 3(2) | 5(3)    | (2)          | 4-8`,
);

export const INVASION_MOVEMENT: RuleTable = new RuleTable(
  'Hexes moved in a turn',
  `
  Unit    | road | field | forest | hill | city
  soldier | 4    | 2     | 2      | 2    | 1
  apc     | 8    | 4     | 1      | 2    | 1
  gun     | 6    | 4     | 1      | 2    | 1
  tank    | 6    | 4     | 1      | 2    | 1
  rockets | 6    | 4     | 1      | 2    | 1`,
);

export const TROOP_KINDS = ['soldier', 'apc', 'gun', 'tank', 'rockets'] as const;
export const TARGET_KINDS = [...TROOP_KINDS, 'headquarters'] as const;
export type InvaderKind = (typeof TARGET_KINDS)[number];
export const COUNTRY_KINDS = ['field', 'forest', 'hill', 'city'] as const;
export type Country = (typeof COUNTRY_KINDS)[number];

export function isArtillery(kind: InvaderKind): boolean {
  return kind === 'gun' || kind === 'rockets';
}

export function firingRangeOf(shooter: InvaderKind): { least: number; most: number } {
  const figures = INVASION_FIRE.cell(shooter, 'Range').split('-').map(Number);
  return { least: figures.length > 1 ? figures[0] : 1, most: Math.max(...figures) };
}

/** A headquarters is always in a city, so it has only the one figure. */
export function rollToDestroy(shooter: InvaderKind, target: InvaderKind, country: Country): number {
  if (target === 'soldier' && country === 'city' && shooter !== 'soldier' && shooter !== 'rockets') return 1;
  const figures = (INVASION_FIRE.cell(shooter, target).match(/\d/g) ?? []).map(Number);
  return figures[country === 'field' ? 0 : figures.length - 1];
}
