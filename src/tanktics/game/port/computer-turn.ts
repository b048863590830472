/** BASIC-II 6000: each of the computer's units looks, then fires if it has a fair shot, and otherwise moves. */

import { sovietType } from '../rules.js';
import { aim, type Duel, fire, ram } from './combat.js';
import type { PortContext } from './session.js';
import { endIfDecided, startTurn } from './turn.js';
import { slotOf } from './usr-calls.js';

/** 5%, in 256ths. */
export const FAIR_CHANCE = 13;

export function computerTurn(session: PortContext): void {
  session.display.prompt('THE ENEMY MOVES', '', '');
  for (const [enemy, tank] of session.state.computers.entries()) {
    if (!tank.alive) continue;
    const shot = bestShot(session, enemy);
    if (shot) fire(session, shot);
    else advance(session, enemy);
    if (endIfDecided(session, 'computer', tank)) return;
  }
  startTurn(session);
}

function bestShot(session: PortContext, enemy: number): Duel | undefined {
  let best: Duel | undefined;
  let toBeat = FAIR_CHANCE - 1;
  for (const [unit, { alive }] of session.state.players.entries()) {
    if (!alive || !session.usr.sees(slotOf('computer', enemy), unit)) continue;
    const duel: Duel = { by: 'computer', unit, enemy };
    const { chance } = aim(session, duel);
    if (chance > toBeat) [best, toBeat] = [duel, chance];
  }
  return best;
}

function advance(session: PortContext, enemy: number): void {
  const tank = session.state.computers[enemy];
  const { moves } = sovietType(tank.type, session.rules);
  if (moves === 0) return;
  const { hex, facing, rammed } = session.usr.move(enemy, moves);
  Object.assign(tank, { hex, facing });
  if (rammed !== undefined) ram(session, { by: 'computer', unit: rammed, enemy });
}
