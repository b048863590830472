/** Players that are not people. */

import { GameDice } from '../../hex/dice.js';
import type { Match } from './match.js';
import type { Offer, RuleSet } from './rule-set.js';

export const AUTOMATIC_PLAYERS = ['computer', 'random'] as const;
export type AutomaticPlayer = (typeof AUTOMATIC_PLAYERS)[number];

const verbOf = ({ order }: Offer): string => order.split(' ')[0];

/** Picks a piece, or none, then a kind of order, then any order of that kind. So it gives about one order to each piece. */
function randomOrder(rules: RuleSet, view: unknown, dice: GameDice): string {
  const { pieces, takesGroups } = rules.situation(view);
  for (;;) {
    const first = dice.roll(pieces.length + 1);
    const count = takesGroups ? dice.pick([1, 1, 1, 2, 3]) : 1;
    const offers = rules.offers(
      view,
      pieces.slice(first, first + count).map(({ id }) => id),
    );
    if (offers.length === 0) continue;
    const verb = dice.pick([...new Set(offers.map(verbOf))]);
    return dice.pick(offers.filter((offer) => verbOf(offer) === verb)).order;
  }
}

/** The dice depend only on how far the game has come, so a game that was saved goes on as it would have. */
export function automaticOrders(match: Match, player: AutomaticPlayer): string[] {
  const { rules, state, setting, orders } = match;
  const dice = new GameDice(~setting.seed ^ Math.imul(orders.length, 0x2545f491));
  const view = match.viewOf(state.toAct);
  return player === 'computer' ? rules.decide(view, dice) : [randomOrder(rules, view, dice)];
}

export function playPhase(match: Match, player: AutomaticPlayer): void {
  const { state } = match;
  const { turn, phase, toAct } = state;
  while (!state.ending && state.turn === turn && state.phase === phase && state.toAct === toAct) {
    for (const order of automaticOrders(match, player)) match.give(order);
  }
}

export function playOut(match: Match, players: readonly AutomaticPlayer[]): Match {
  while (!match.state.ending) playPhase(match, players[match.state.toAct]);
  return match;
}
