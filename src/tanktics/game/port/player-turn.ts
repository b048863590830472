/** The player's half of a turn: pick a unit, give it an order. */

import { isMoveOrder } from '../movement.js';
import type { Contact } from '../state.js';
import { unitLetter, unitOfLetter } from '../units.js';
import { fire, noteContact } from './combat.js';
import { computerTurn } from './computer-turn.js';
import { drive } from './driving.js';
import { showUnit, whereabouts } from './panel.js';
import { ask, END_TURN, refuse } from './prompts.js';
import type { PortContext } from './session.js';
import { endGame, endIfDecided } from './turn.js';
import { slotOf } from './usr-calls.js';

/** BASIC-II 3100. */
export function pickUnit(session: PortContext, number: number): void {
  const index = number - 1;
  const unit = session.state.players.at(index);
  if (number === END_TURN) computerTurn(session);
  else if (!unit?.alive) refuse(session, `YOU HAVE NO UNIT ${unitLetter(index)}`);
  else if (unit.acted) refuse(session, `${unitLetter(index)} HAS HAD ITS ORDER THIS TURN`);
  else ask(session, { kind: 'order', unit: index });
}

/** BASIC-II 3200. An order that is refused costs nothing, and an empty one goes back to the choice of unit. */
export function giveOrder(session: PortContext, index: number, order: string): void {
  if (order === '') ask(session, { kind: 'unit' });
  else if (order === 'Q') endGame(session, 'points');
  else if (order === 'L') look(session, index);
  else {
    const refusal = act(session, index, order);
    if (refusal) refuse(session, refusal);
    else finishOrder(session, index);
  }
}

/** Gives the reason if the unit did nothing. */
function act(session: PortContext, index: number, order: string): string | undefined {
  if (order === '0') return undefined;
  if (order.startsWith('F')) return shoot(session, index, order.slice(1));
  return isMoveOrder(order) ? drive(session, index, order) : 'THAT IS NOT AN ORDER';
}

function finishOrder(session: PortContext, index: number): void {
  const unit = session.state.players[index];
  unit.acted = true;
  showUnit(session, index);
  if (!endIfDecided(session, 'player', unit)) ask(session, { kind: 'unit' });
}

/** BASIC-II 4000. */
function look(session: PortContext, index: number): void {
  const { state, usr, display } = session;
  const unit = state.players[index];
  if (unit.looked) {
    refuse(session, `${unitLetter(index)} HAS LOOKED THIS TURN`);
    return;
  }
  unit.looked = true;
  const contacts: Contact[] = [];
  for (const [enemy, tank] of state.computers.entries()) {
    if (!tank.alive || !usr.sees(index, slotOf('computer', enemy))) continue;
    unit.sighted.push(enemy);
    contacts.push(noteContact(session, enemy));
    display.report(`${unitLetter(index)} SEES ENEMY ${unitLetter(enemy)} AT ${whereabouts(session, tank)}`);
  }
  if (contacts.length === 0) display.report(`${unitLetter(index)} SEES NOTHING`);
  session.emit({ type: 'looked', unit: index, contacts });
  ask(session, state.prompt);
}

/** BASIC-II 4500. */
function shoot(session: PortContext, unit: number, letter: string): string | undefined {
  if (!/^[A-P]$/.test(letter)) return 'FIRE IS F AND A LETTER FROM A TO P';
  const enemy = unitOfLetter(letter);
  const { players, computers } = session.state;
  if (!players[unit].sighted.includes(enemy)) return `${unitLetter(unit)} HAS NOT SIGHTED ENEMY ${letter} THIS TURN`;
  if (!computers[enemy].alive) return `ENEMY ${letter} IS ALREADY LOST`;
  fire(session, { by: 'player', unit, enemy });
  return undefined;
}
