/** The games that the kit plays. */

import { InputError } from '../input/errors.js';
import { quoted } from '../input/text.js';
import { INVASION } from './invasion/index.js';
import { plainName } from './kit/named-values.js';
import { BOTH_SIDES, type RuleSet, type SideIndex } from './kit/rule-set.js';
import { OGRE } from './ogre/index.js';
import { TANK } from './tank/index.js';

export const TABLETOP_GAMES: readonly RuleSet[] = [OGRE, TANK, INVASION];

export function gameNamed(name: string): RuleSet {
  const game = TABLETOP_GAMES.find((each) => each.name === name.toLowerCase().replace(/!$/, ''));
  if (game) return game;
  throw new InputError(
    `${quoted(name)} is not one of the games: ${TABLETOP_GAMES.map((each) => each.name).join(', ')}`,
  );
}

/** A side by its name, its letter or its number, or `both`. */
export function sidesNamed({ sides }: RuleSet, name: string): readonly SideIndex[] {
  const wanted = plainName(name);
  const found = BOTH_SIDES.filter((side) =>
    ['both', plainName(sides[side]), 'ab'[side], `${side + 1}`].includes(wanted),
  );
  if (found.length > 0) return found;
  throw new InputError(`${quoted(name)} is no side of this game: use ${sides.join(', ').toLowerCase()} or both`);
}
