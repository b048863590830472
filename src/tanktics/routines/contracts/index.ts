/** The sixteen contracts. Each says once what a routine takes, gives and needs; tests, commands and docs follow. */

import { InputError } from '../../../input/errors.js';
import { readNumber } from '../../../input/numbers.js';
import { quoted } from '../../../input/text.js';
import * as board from './board-contracts.js';
import { type Contract, linkAddress, ROUTINE_NAMES, type RoutineName } from './contract.js';
import * as opponent from './opponent-contracts.js';

export const CONTRACTS: Readonly<Record<RoutineName, Contract>> = {
  path: board.PATH,
  stagger: board.STAGGER,
  random: board.RANDOM_CONTRACT,
  terrain: board.TERRAIN_CONTRACT,
  step: board.STEP,
  sight: board.SIGHT,
  cover: board.COVER,
  'find-player': board.FIND_PLAYER,
  'find-computer': board.FIND_COMPUTER,
  move: opponent.MOVE,
  'move-commit': opponent.MOVE_COMMIT,
  'move-choose': opponent.MOVE_CHOOSE,
  split: opponent.SPLIT,
  flank: opponent.FLANK,
  reverse: board.REVERSE,
  scroll: board.SCROLL,
};

/** Takes a name, also as a port spells it, or either of an entry's two addresses. */
export function parseRoutine(text: string): RoutineName {
  const address = readNumber(text);
  const letters = text.toLowerCase().replace(/[-_]/, '');
  const name = ROUTINE_NAMES.find(
    (name) => name.replace('-', '') === letters || address === linkAddress(name) || address === linkAddress(name) + 1,
  );
  if (name) return name;
  if (/\w\.\w+$/.test(text)) {
    throw new InputError(
      `there is no routine ${quoted(text)}: a file goes after an option such as --port or --file; see --help`,
    );
  }
  throw new InputError(`there is no routine ${quoted(text)}: use a link address or one of ${ROUTINE_NAMES.join(', ')}`);
}

/** The routine itself, then everything that it can reach. */
export function reachableFrom(name: RoutineName): RoutineName[] {
  const reached = new Set([name]);
  for (const caller of reached) for (const callee of CONTRACTS[caller].calls) reached.add(callee);
  return [...reached];
}

/** As messages and traces name a routine: `path (1023)`. */
export function routineTitle(name: RoutineName): string {
  return `${name} (${linkAddress(name)})`;
}
