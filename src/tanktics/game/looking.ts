/** "Look with every unit" is no new order: it is the keys that a person would type, so saves and the Atari agree. */

import { unitLetter } from './units.js';
import type { PlayerView } from './view.js';

const LOOK = 'L\n';
/** An empty order goes back to the choice of unit, and costs nothing. */
const PUT_DOWN = '\n';

/**
 * Looks with each unit that still can: one that has looked or had its order this turn cannot. The selected unit and
 * its half-typed order are kept. Gives '' if no unit can look now.
 */
export function keysToLookWithAll({ prompt, players, typed }: PlayerView): string {
  if (prompt.kind !== 'unit' && prompt.kind !== 'order') return '';
  const looks = players
    .map(({ alive, acted, looked }, index) => (alive && !acted && !looked ? unitLetter(index) + LOOK + PUT_DOWN : ''))
    .join('');
  if (looks === '' || prompt.kind !== 'order') return looks;
  return '\b'.repeat(typed.length) + PUT_DOWN + looks + unitLetter(prompt.unit) + typed;
}
