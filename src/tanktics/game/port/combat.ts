/** Shots and rams, for either side. */

import { CERTAINTY, digitOf, germanType, killChance, sovietType } from '../rules.js';
import type { Side } from '../scenarios.js';
import type { Contact, Unit } from '../state.js';
import { unitLetter } from '../units.js';
import { showUnit, whereabouts } from './panel.js';
import type { PortContext } from './session.js';
import { slotOf } from './usr-calls.js';

/** A unit of each side, by their numbers from 0, and which of the two acts. */
export interface Duel {
  readonly by: Side;
  readonly unit: number;
  readonly enemy: number;
}

/** BASIC-II 20100: the chance of a kill, in 256ths, and the direction that the shot comes from. */
export function aim(
  { state, rules, usr }: PortContext,
  { by, unit, enemy }: Duel,
): { chance: number; direction: number } {
  const german = { ...state.players[unit], model: germanType(state.players[unit].type) };
  const soviet = { ...state.computers[enemy], model: sovietType(state.computers[enemy].type, rules) };
  const [shooter, target] = by === 'player' ? [german, soviet] : [soviet, german];
  const { direction, distance } = usr.path(target.hex, shooter.hex);
  const shot = { direction, distance, targetFacing: target.facing, targetTerrain: usr.terrain(target.hex) };
  return { chance: killChance(shooter.model, target.model, shot, rules), direction };
}

/** BASIC-II 20000: fire, which is 20100 against a random number. */
export function fire(session: PortContext, duel: Duel): void {
  const { unit, enemy } = duel;
  const { chance, direction } = aim(session, duel);
  const hit = session.usr.roll(CERTAINTY) < chance;
  if (duel.by === 'player') {
    session.emit({ type: 'fired', unit, enemy, hit });
    if (hit) destroy(session, 'computer', enemy, 'HIT!');
    else session.display.report(`${unitLetter(unit)} MISSES ENEMY ${unitLetter(enemy)}`);
    return;
  }
  const shot = `SHOT FROM ${digitOf(direction, session.rules)}`;
  session.emit({ type: 'firedOn', unit, direction, hit });
  if (hit) destroy(session, 'player', unit, `${shot}:`);
  else session.display.report(`${shot} MISSES YOUR ${unitLetter(unit)}`);
  session.display.pause();
}

/** BASIC-II 19000: a ram is a coin toss, and nothing else counts. */
export function ram(session: PortContext, duel: Duel): void {
  const survivor = session.usr.roll(2) === 0 ? 'player' : 'computer';
  session.emit({ type: 'rammed', ...duel, survivor });
  if (survivor === 'player') destroy(session, 'computer', duel.enemy, 'RAM!');
  else destroy(session, 'player', duel.unit, `RAM, ENEMY ${unitLetter(duel.enemy)}:`);
  session.display.pause();
}

/** BASIC-II 19500. */
function destroy(session: PortContext, side: Side, index: number, cause: string): void {
  const unit: Unit = (side === 'player' ? session.state.players : session.state.computers)[index];
  unit.alive = false;
  session.usr.store(slotOf(side, index), unit);
  const name = `${side === 'computer' ? 'ENEMY ' : ''}${unitLetter(index)}`;
  session.display.report(`${cause} ${name} LOST AT ${whereabouts(session, unit)}`);
  if (side === 'player') showUnit(session, index);
  else noteContact(session, index);
  session.emit({ type: 'lost', side, unit: index, hex: unit.hex, facing: unit.facing });
}

/** Keeps what the screen has just said of an enemy, as the player would with its counter. */
export function noteContact({ state }: PortContext, enemy: number): Contact {
  const { hex, facing, alive } = state.computers[enemy];
  const contact = { enemy, hex, facing, turn: state.turn, destroyed: !alive };
  state.contacts = [...state.contacts.filter((old) => old.enemy !== enemy), contact].sort(
    (first, second) => first.enemy - second.enemy,
  );
  return contact;
}
