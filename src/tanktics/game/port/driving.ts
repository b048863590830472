/** BASIC-II 5000: carries out a move order. */

import { followOrder, playerGoal, type Surroundings } from '../movement.js';
import { germanType } from '../rules.js';
import { unitLetter } from '../units.js';
import { ram } from './combat.js';
import { whereabouts } from './panel.js';
import type { PortContext } from './session.js';

/** Does as much of the order as can be done. Gives the reason if that is none of it. */
export function drive(session: PortContext, index: number, order: string): string | undefined {
  const { state, rules, usr, display } = session;
  const unit = state.players[index];
  const around: Surroundings = {
    rules,
    moves: germanType(unit.type).moves,
    goal: playerGoal(state),
    step: (hex, direction) => usr.step(hex, direction),
    terrain: (hex) => usr.terrain(hex),
    friendAt: (hex) => usr.playerAt(hex, index),
    enemyAt: (hex) => usr.computerAt(hex, index),
  };
  const { steps, end, obstacle, isRefused } = followOrder(around, unit, order);
  if (isRefused) return obstacle;
  if (obstacle) display.report(`CUT SHORT: ${obstacle}`);
  const route = [unit, ...steps].map(({ hex }) => hex);
  Object.assign(unit, end);
  usr.store(index, unit);
  display.report(`${unitLetter(index)} IS NOW AT ${whereabouts(session, unit)}`);
  session.emit({ type: 'moved', unit: index, route, facing: unit.facing });
  const enemy = steps.at(-1)?.rams;
  if (enemy !== undefined) ram(session, { by: 'player', unit: index, enemy });
  return undefined;
}
