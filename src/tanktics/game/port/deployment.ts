/** Putting the objective and both sides on the map. */

import { type Box, DIRECTIONS, type Hex, isInColumns, opposite } from '../../../hex/geometry.js';
import { hexLabel, readHex } from '../../../hex/labels.js';
import { BOARD } from '../../routines/terrain.js';
import { directionOf, germanType, sovietType } from '../rules.js';
import { ANYWHERE, computerHasGuns, LINE, type Side, scenarioOf, type Zone } from '../scenarios.js';
import type { Unit } from '../state.js';
import { unitLetter } from '../units.js';
import { showUnit, typeName, whereabouts } from './panel.js';
import { ask, refuse } from './prompts.js';
import { objectiveOf, type PortContext } from './session.js';
import { startTurn } from './turn.js';
import { slotOf } from './usr-calls.js';

/**
 * A map may have no cover where a scenario wants it, or no land at all, so after so many tries a search accepts less.
 */
export const TRIES_FOR_COVER = 20;
export const TRIES_IN_ZONE = 200;
export const MIDDLE_OF_LINE: number = LINE.west + (LINE.columns >> 1);

/** BASIC-II 2000. */
export function deploy(session: PortContext): void {
  const { state, rules, usr, display } = session;
  display.clearPanel();
  usr.clearField(state.computers.length, rules);
  for (let tries = 1; !state.objective; tries++) {
    state.objective = randomHex(session, tries > TRIES_IN_ZONE ? ANYWHERE.box : scenarioOf(state.scenario).objective);
  }
  usr.setObjective(state.objective);
  display.report(`THE OBJECTIVE IS ${hexLabel(state.objective)}`);
  display.report(`THE ENEMY HAS ${state.computers.length} ${typeName(sovietType(state.computers[0].type, rules))}`);
  deployComputer(session);
  deployPlayer(session);
}

/** BASIC-II 11000: deploy the computer's tanks, retrying until none shares a hex, and fill the code's arrays. */
function deployComputer(session: PortContext): void {
  const { state, usr } = session;
  const scenario = scenarioOf(state.scenario);
  for (const [index, unit] of state.computers.entries()) {
    if (index === 0 && computerHasGuns(scenario)) {
      // One gun holds the objective itself, so that a dash for it ends in a fight.
      Object.assign(unit, { hex: objectiveOf(session), alive: true });
      usr.store(slotOf('computer', index), unit);
    } else placeUnit(session, 'computer', index, unit, scenario.computer);
  }
  usr.split(1 + usr.roll(DIRECTIONS.length));
}

/** BASIC-II 12000: deploy the player's tanks likewise, or begin asking where they go. */
function deployPlayer(session: PortContext): void {
  const zone = scenarioOf(session.state.scenario).player;
  if (!zone) {
    ask(session, { kind: 'place', unit: 0 });
    return;
  }
  for (const [index, unit] of session.state.players.entries()) {
    placeUnit(session, 'player', index, unit, zone);
    announce(session, index);
  }
  startTurn(session);
}

/** BASIC-II 11500: place one tank of either side. An attacker faces the objective, a defender away from it. */
function placeUnit(session: PortContext, side: Side, index: number, unit: Unit, wanted: Zone): void {
  const { usr, state } = session;
  const objective = objectiveOf(session);
  const slot = slotOf(side, index);
  for (let tries = 1; !unit.alive; tries++) {
    const zone = tries > TRIES_IN_ZONE ? ANYWHERE : wanted;
    const centre = zone.coverAround === 'line' ? { ...objective, column: MIDDLE_OF_LINE } : objective;
    const hex = zone.coverAround && tries <= TRIES_FOR_COVER ? usr.cover(centre) : randomHex(session, zone.box);
    if (!hex || !isInColumns(hex, zone.box)) continue;
    const { direction, distance } = usr.path(hex, objective);
    if (distance < zone.nearest || distance > zone.farthest || isTaken(session, hex, slot)) continue;
    const facing = scenarioOf(state.scenario).attackers.includes(side) ? direction : opposite(direction);
    Object.assign(unit, { hex, facing, alive: true });
  }
  usr.store(slot, unit);
}

/** BASIC-II 13000: a random hex, or nothing if it fell in a lake. */
function randomHex({ usr }: PortContext, box: Box): Hex | undefined {
  const hex = { column: box.west + usr.roll(box.columns), row: box.north + usr.roll(box.rows) };
  return usr.terrain(hex) === 'lake' ? undefined : hex;
}

function isTaken({ usr }: PortContext, hex: Hex, slot: number): boolean {
  return usr.computerAt(hex, slot) !== undefined || usr.playerAt(hex, slot) !== undefined;
}

/** BASIC-II 12200: scenario 4's hex, typed as its label. */
export function placeByHand(session: PortContext, unit: number, label: string): void {
  const hex = readHex(label, BOARD);
  if (!hex || !isInColumns(hex, LINE)) refuse(session, 'THAT IS NOT A HEX FROM H1 TO L24');
  else if (session.usr.terrain(hex) === 'lake') refuse(session, 'THAT HEX IS A LAKE');
  else if (isTaken(session, hex, unit)) refuse(session, 'THAT HEX IS TAKEN');
  else {
    session.state.players[unit].hex = hex;
    ask(session, { kind: 'facing', unit });
  }
}

export function faceByHand(session: PortContext, index: number, digit: number): void {
  const { players } = session.state;
  Object.assign(players[index], { facing: directionOf(digit, session.rules), alive: true });
  session.usr.store(index, players[index]);
  announce(session, index);
  if (index + 1 < players.length) ask(session, { kind: 'place', unit: index + 1 });
  else startTurn(session);
}

function announce(session: PortContext, index: number): void {
  const unit = session.state.players[index];
  session.display.report(`${unitLetter(index)} ${typeName(germanType(unit.type))} AT ${whereabouts(session, unit)}`);
  showUnit(session, index);
  session.emit({ type: 'placed', unit: index, hex: unit.hex, facing: unit.facing });
}
