/** OGRE's tables, and the result of an attack. */

import { DIE_FACES } from '../../hex/dice.js';
import type { AttackOdds } from '../kit/rule-set.js';
import { RuleTable } from '../kit/rule-table.js';

export const COMBAT_RESULTS: RuleTable = new RuleTable(
  'Combat results',
  `
  Die | 1:2 | 1:1 | 2:1 | 3:1 | 4:1
  1   | NE  | NE  | NE  | D   | D
  2   | NE  | NE  | D   | D   | X
  3   | NE  | D   | D   | X   | X
  4   | NE  | D   | X   | X   | X
  5   | D   | X   | X   | X   | X
  6   | X   | X   | X   | X   | X`,
);

export const DEFENDERS: RuleTable = new RuleTable(
  'The defence (infantry by the squad)',
  `
  Unit     | Letter | Defence | Attack | Range | Move | Second move | Cost | Treads to ram
  post     | CP     | 0       | 0      | 0     | 0    | -           | -    | 0
  heavy    | H      | 3       | 4      | 2     | 3    | -           | 1    | 2
  missile  | M      | 2       | 3      | 4     | 2    | -           | 1    | 1
  howitzer | W      | 1       | 6      | 8     | 0    | -           | 2    | 1
  gev      | G      | 2       | 2      | 2     | 4    | 3           | 1    | 1
  infantry | I      | 1       | 1      | 1     | 2    | -           | -    | -`,
);

export const OGRE_WEAPONS: RuleTable = new RuleTable(
  "The Ogre's weapons",
  `
  Weapon    | Letter | Defence | Attack | Range
  main      | B      | 4       | 4      | 3
  secondary | S      | 3       | 3      | 2
  missile   | R      | 3       | 6      | 5
  rack      | K      | 4       | 6      | 5
  ap        | A      | 1       | 1      | 1`,
);

export const OGRE_MARKS: RuleTable = new RuleTable(
  'Ogres',
  `
  Model         | main | secondary | missile | rack | stored | ap | treads | speed | stealth
  Mark I        | 1    | -         | -       | -    | -      | 4  | 15     | 3     | -
  Mark II       | 1    | 2         | -       | -    | -      | 6  | 30     | 3     | -
  Mark III      | 1    | 4         | 2       | -    | -      | 8  | 45     | 3     | -
  Mark IIIB     | 2    | 4         | 4       | -    | -      | 8  | 45     | 3     | -
  Mark IV       | 1    | 2         | -       | 3    | 15     | 8  | 60     | 4     | -
  Mark V        | 2    | 6         | 6       | -    | -      | 12 | 60     | 3     | -
  Mark VI       | 3    | 6         | -       | 2    | 20     | 16 | 75     | 3     | -
  Vulcan        | -    | 2         | -       | -    | -      | 6  | 48     | 4     | -
  Ninja         | 1    | 2         | 2       | 1    | 4      | 8  | 40     | 4     | 1
  Fencer        | -    | 2         | -       | 4    | 20     | 8  | 48     | 3     | -
  Fencer B      | 2    | -         | -       | 4    | 20     | 8  | 48     | 3     | -
  Doppelsoldner | 2    | 8         | -       | 6    | 20     | 12 | 60     | 3     | -`,
);

export const DEFENDER_KINDS = ['post', 'heavy', 'missile', 'howitzer', 'gev', 'infantry'] as const;
export type DefenderKind = (typeof DEFENDER_KINDS)[number];
export const WEAPON_KINDS = ['main', 'secondary', 'missile', 'rack', 'ap'] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

/** No effect, disabled, destroyed. */
export type CombatResult = 'NE' | 'D' | 'X';

const CERTAIN_RATIO = 5;

/** The ratio is rounded in the target's favour. */
export function combatResult(attack: number, defence: number, roll: number): CombatResult {
  if (attack === 0 || 2 * attack < defence) return 'NE';
  if (attack >= CERTAIN_RATIO * defence) return 'X';
  if (roll < 1) return 'NE';
  return COMBAT_RESULTS.cell(
    String(roll),
    attack < defence ? '1:2' : `${Math.floor(attack / defence)}:1`,
  ) as CombatResult;
}

/** `penalty` comes off the die. */
export function combatOdds(attack: number, defence: number, penalty: number = 0): AttackOdds {
  const share = (result: CombatResult): number =>
    DIE_FACES.filter((roll) => combatResult(attack, defence, roll - penalty) === result).length / DIE_FACES.length;
  return { destroyed: share('X'), disabled: share('D') };
}
