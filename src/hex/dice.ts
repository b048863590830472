/** The dice of a board game. A saved game holds only their seed, so the sequence must never change. */

import { CaseDice } from '../parity/cases/case-dice.js';

export const DIE_FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

export class GameDice extends CaseDice {
  die(): number {
    return this.between(1, DIE_FACES.length);
  }
}

/** The chance that one die shows no more than `highest`. */
export function chanceOfAtMost(highest: number): number {
  return DIE_FACES.filter((face) => face <= highest).length / DIE_FACES.length;
}
