/** The tables of TANK!, and the rolls that they ask for. A star or a dash means that no roll will do. */

import { RuleTable } from '../kit/rule-table.js';

export const STEADY_FIRE: RuleTable = new RuleTable(
  'Fire by firepower less defence: control N or SR, panic level up to 2',
  `
  Range | 0 | 1   | 2   | 3   | 4   | 5   | 6   | 7   | 8   | 9    | 10+
  1-5   | 1 | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7 | 1-8 | 1-9 | 1-10 | 1-10
  6-10  | * | 1   | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7 | 1-8 | 1-9  | 1-10
  11-15 | * | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7 | 1-8  | 1-9
  16-20 | * | *   | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7  | 1-8
  21-25 | * | *   | *   | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5 | 1-6  | 1-7
  26-30 | * | *   | *   | *   | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5  | 1-6
  31-35 | * | *   | *   | *   | *   | *   | 1   | 1-2 | 1-3 | 1-4  | 1-5
  36-40 | * | *   | *   | *   | *   | *   | *   | 1   | 1-2 | 1-3  | 1-4
  41-45 | * | *   | *   | *   | *   | *   | *   | *   | 1   | 1-2  | 1-3
  46-50 | * | *   | *   | *   | *   | *   | *   | *   | *   | 1    | 1-2`,
);

export const SHAKY_FIRE: RuleTable = new RuleTable(
  'Fire by firepower less defence: control N or SR, panic level 3 or more',
  `
  Range | 0 | 1   | 2   | 3   | 4   | 5   | 6   | 7   | 8   | 9    | 10+
  1-5   | 1 | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7 | 1-8 | 1-9 | 1-10 | 1-10
  6-10  | * | 1   | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7 | 1-8 | 1-9  | 1-10
  11-15 | * | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7 | 1-8  | 1-9
  16-20 | * | *   | *   | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5 | 1-6  | 1-7
  21-25 | * | *   | *   | *   | *   | *   | 1   | 1-2 | 1-3 | 1-4  | 1-5
  26-30 | * | *   | *   | *   | *   | *   | *   | *   | 1   | 1-2  | 1-3
  31-35 | * | *   | *   | *   | *   | *   | *   | *   | *   | *    | 1`,
);

export const COMPUTED_FIRE: RuleTable = new RuleTable(
  'Fire by firepower less defence: control SC',
  `
  Range | 0 | 1   | 2   | 3   | 4   | 5   | 6   | 7   | 8   | 9    | 10+
  1-5   | 1 | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7 | 1-8 | 1-9 | 1-10 | 1-10
  6-10  | 1 | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7 | 1-8 | 1-9 | 1-10 | 1-10
  11-15 | 1 | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7 | 1-8 | 1-9 | 1-10 | 1-10
  16-20 | * | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7 | 1-8  | 1-9
  21-25 | * | *   | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5 | 1-6 | 1-7  | 1-8
  26-30 | * | *   | *   | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5 | 1-6  | 1-7
  31-35 | * | *   | *   | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5 | 1-6  | 1-7
  36-40 | * | *   | *   | *   | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5  | 1-6
  41-45 | * | *   | *   | *   | *   | 1   | 1-2 | 1-3 | 1-4 | 1-5  | 1-6
  46-50 | * | *   | *   | *   | *   | *   | *   | 1   | 1-2 | 1-3  | 1-4`,
);

export const INFANTRY_FIRE: RuleTable = new RuleTable(
  'Infantry against a tank',
  `
  Range | moving | still
  1     | 1      | 1-3
  2     | 1      | 1-2
  3     | *      | 1`,
);

export const SPOTTING: RuleTable = new RuleTable(
  'Spotting',
  `
  Range | exposed tank | covered tank | exposed other | covered other
  1-10  | 1-6          | 1-6          | 1-5           | 1-3
  11-20 | 1-6          | 1-5          | 1-3           | 1
  21-30 | 1-6          | 1-3          | 1             | *
  31-40 | 1-6          | 1-2          | 1             | *
  41+   | 1-6          | 1            | 1             | *`,
);

export const TERRAIN_EFFECTS: RuleTable = new RuleTable(
  'Terrain (an open map has no broken ground, forest or berms)',
  `
  Terrain       | Cost | Tank | Infantry
  plain         | 1    | -    | 1
  closed broken | 2    | -    | 3
  closed forest | all  | +3   | 3
  closed berm   | +2   | +6   | +6
  mixed broken  | 2    | -    | 3
  mixed forest  | 3    | +2   | 3
  mixed berm    | +1   | +3   | +3
  slope         | +2   | +6   | +6
  wreck         | -    | +2   | +1
  dug in        | -    | -    | 12`,
);

export const TANK_TYPES: RuleTable = new RuleTable(
  'Tanks and guns',
  `
  Type    | Front | Side | Rear | AP | HE | Speed | Range | Control | Turret
  PzIVh   | 7     | 3    | 2    | 14 | 10 | 4     | 50    | N       | yes
  PzIIIj  | 5     | 3    | 5    | 8  | 5  | 5     | 40    | N       | yes
  PzV     | 11    | 3    | 3    | 18 | 10 | 7     | 50    | N       | yes
  JPzV    | 11    | 4    | 4    | 21 | 10 | 7     | 50    | N       | no
  PzVIa   | 9     | 7    | 7    | 15 | 10 | 5     | 50    | N       | yes
  PzVIb   | 13    | 7    | 7    | 21 | 10 | 4     | 50    | N       | yes
  T34/76  | 8     | 5    | 5    | 7  | 10 | 8     | 30    | N       | yes
  T34/85  | 11    | 8    | 6    | 14 | 10 | 8     | 50    | N       | yes
  JSII    | 10    | 9    | 6    | 15 | 10 | 4     | 50    | N       | yes
  T55     | 12    | 6    | 6    | 20 | 10 | 7     | 50    | SR      | yes
  T62     | 14    | 6    | 6    | 21 | 10 | 7     | 30    | SR      | yes
  CII     | 6     | 4    | 3    | 6  | 0  | 8     | 25    | N       | yes
  CIII    | 6     | 4    | 3    | 12 | 0  | 8     | 50    | N       | yes
  Cent105 | 16    | 9    | 6    | 22 | 10 | 6     | 60    | SC      | yes
  M4      | 6     | 3    | 2    | 10 | 10 | 5     | 50    | N       | yes
  M4/76   | 6     | 3    | 2    | 13 | 10 | 5     | 50    | N       | yes
  M18     | 2     | 1    | 1    | 13 | 10 | 5     | 50    | N       | yes
  M60A2   | 17    | 8    | 5    | 30 | 15 | 7     | 50    | SC      | yes
  75AT    | -     | -    | -    | 14 | 0  | 0     | 50    | N       | no
  76AT    | -     | -    | -    | 7  | 0  | 0     | 35    | N       | no
  88AT    | -     | -    | -    | 21 | 0  | 0     | 50    | N       | no`,
);

export const FIRE_CONTROLS = ['N', 'SR', 'SC'] as const;

const MOST_STEADY_PANIC = 2;
const WIDEST_MARGIN = 10;

export interface TankShot {
  readonly firepower: number;
  readonly defence: number;
  readonly range: number;
  readonly control: string;
  readonly panic: number;
  /** Hexes that the target is to move this turn. */
  readonly moved: number;
}

/** The highest roll of the die that destroys the target. It may be over 6, or under 1. */
export function rollToKill({ firepower, defence, range, control, panic, moved }: TankShot): number {
  const margin = firepower - defence;
  if (margin < 0) return 0;
  const table = control === 'SC' ? COMPUTED_FIRE : panic <= MOST_STEADY_PANIC ? STEADY_FIRE : SHAKY_FIRE;
  return (
    table.highestRoll(table.rowCovering(range), margin < WIDEST_MARGIN ? String(margin) : `${WIDEST_MARGIN}+`) -
    (moved >> 1)
  );
}
