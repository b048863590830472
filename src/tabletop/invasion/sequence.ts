/** Each side in turn fires and then moves. */

import { idsOf, reject } from '../kit/order-words.js';
import { type LegalOrder, otherSide } from '../kit/rule-set.js';
import { readyShooters } from './fire.js';
import { readyMovers } from './movement.js';
import type { Invader, InvasionState } from './state.js';

export function unplacedOf({ units, toAct, phase }: InvasionState): Invader[] {
  return units.filter(({ side, hex }) => phase === 'set-up' && side === toAct && !hex);
}

function nextPhase(state: InvasionState): void {
  if (state.phase === 'fire') {
    state.phase = 'movement';
    return;
  }
  const isEndOfTurn = state.toAct !== state.first;
  if (isEndOfTurn && state.turn === state.lastTurn) {
    state.ending = { text: `A draw: both headquarters stand after ${state.lastTurn} turns.` };
    return;
  }
  state.turn += Number(isEndOfTurn);
  state.toAct = otherSide(state.toAct);
  state.phase = state.turn === 0 ? 'sector' : 'fire';
  for (const unit of state.units) Object.assign(unit, { hasFired: false, hasMoved: false });
}

/** Passes over every phase in which there is nothing to decide. */
export function settleInvasion(state: InvasionState): void {
  while (!state.ending && state.turn > 0 && (state.phase === 'fire' ? readyShooters : readyMovers)(state).length === 0)
    nextPhase(state);
}

export function readInvasionDone(view: InvasionState): LegalOrder<InvasionState> {
  if (view.phase === 'sector') reject('choose a sector first');
  if (unplacedOf(view).length > 0) reject(`there is more to place: ${idsOf(unplacedOf(view))}`);
  return { summary: `End the ${view.phase}`, carryOut: nextPhase };
}
