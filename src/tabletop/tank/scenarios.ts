/** The introductory scenario and the thirteen others, and how any scenario is read. */

import { formatScenarioText, type NamedValues } from '../kit/named-values.js';
import { reject } from '../kit/order-words.js';
import { RuleTable } from '../kit/rule-table.js';
import { TANK_TYPES } from './tables.js';

export const TANK_SCENARIOS: RuleTable = new RuleTable(
  'Scenarios',
  `
  Number | kind      | terrain | blue      | blue panic | blue losses | red                 | red panic | red losses
  1      | skirmish  | mixed   | 5 PzIVh   | 4          | -           | 5 M4/76             | 1         | -
  2      | assault   | mixed   | 15 PzIVh  | 1          | 9           | 8 76AT, 12 infantry | 2         | 16
  3      | assault   | mixed   | 15 T34/85 | 3          | 11          | 8 75AT, 12 infantry | 1         | 16
  4      | meeting   | open    | 15 CII    | 3          | 9           | 8 PzIIIj            | 1         | 5
  5      | meeting   | open    | 15 CIII   | 2          | 9           | 6 PzIVh             | 1         | 4
  6      | meeting   | mixed   | 20 M4/76  | 2          | 10          | 10 PzVIa            | 4         | 6
  7      | meeting   | mixed   | 15 T34/76 | 4          | 12          | 12 PzIIIj           | 1         | 6
  8      | meeting   | closed  | 11 PzV    | 4          | 7           | 10 M4/76            | 2         | 5
  9      | meeting   | mixed   | 20 JSII   | 2          | 12          | 12 PzVIb            | 3         | 8
  10     | assault   | closed  | 15 M4     | 3          | 8           | 4 88AT, 6 infantry  | 1         | 9
  11     | meeting   | mixed   | 20 T62    | 2          | 16          | 10 M60A2            | 1         | 6
  12     | rearguard | mixed   | 15 JSII   | 3          | 11          | 5 JPzV              | 1         | 2
  13     | rearguard | closed  | 15 PzIVh  | 4          | 11          | 12 M18              | 2         | 4
  14     | rearguard | open    | 20 T55    | 5          | 18          | 4 Cent105           | 1         | 1`,
);

const BATTLE_KINDS = ['skirmish', 'meeting', 'assault', 'rearguard'] as const;
export type BattleKind = (typeof BATTLE_KINDS)[number];
const READINGS = ['open', 'mixed', 'closed'] as const;
export type TerrainReading = (typeof READINGS)[number];

export const INFANTRY: string = 'infantry';
/** One for each letter. */
const MOST_UNITS = 26;
const TURNS: Readonly<Record<BattleKind, number>> = { skirmish: 25, meeting: 50, assault: 50, rearguard: 25 };

export interface TankForce {
  /** The type of each unit. */
  readonly types: readonly string[];
  readonly panic: number;
  /** The losses that halve its firepower, or 0 for none. */
  readonly losses: number;
}

export interface TankScenario {
  readonly kind: BattleKind;
  readonly reading: TerrainReading;
  readonly turns: number;
  readonly forces: readonly TankForce[];
}

export function isTankType(type: string): boolean {
  return type !== INFANTRY && TANK_TYPES.number(type, 'Speed') > 0;
}

function readForce(values: NamedValues, side: string, mayDigIn: boolean): TankForce {
  const types = values.counts(side, [...TANK_TYPES.rowNames, INFANTRY], MOST_UNITS);
  if (!mayDigIn && !types.every(isTankType))
    reject('only the red side of an assault or a rearguard has guns or infantry');
  return {
    types,
    panic: values.number(`${side} panic`, 0, 9),
    losses: values.number(`${side} losses`, 0, types.length, 0),
  };
}

export function readTankScenario(values: NamedValues): TankScenario {
  const kind = values.choice('kind', BATTLE_KINDS);
  return {
    kind,
    reading: values.choice('terrain', READINGS),
    turns: values.number('turns', 1, 200, TURNS[kind]),
    forces: [readForce(values, 'blue', false), readForce(values, 'red', kind === 'assault' || kind === 'rearguard')],
  };
}

export function tankScenarioTexts(): string[] {
  return TANK_SCENARIOS.rowNames.map((number) => {
    const cell = (head: string): string => TANK_SCENARIOS.cell(number, head);
    const given = TANK_SCENARIOS.heads.slice(1).filter((head) => cell(head) !== '-');
    const title = number === '1' ? 'Introductory' : `${cell('blue')} v ${cell('red')}`;
    return formatScenarioText({ game: 'tank', title, ...Object.fromEntries(given.map((head) => [head, cell(head)])) });
  });
}
