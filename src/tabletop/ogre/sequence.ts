/** The order of the phases, and the six ways in which a game ends. */

import { reject } from '../kit/order-words.js';
import type { GameEnding, LegalOrder, Umpire } from '../kit/rule-set.js';
import { canBear, readyDefenders, readyWeapons } from './combat.js';
import { canAfford } from './deployment.js';
import { canLeave, defenderMovesLeft, ogreReach, runOverInfantry } from './movement.js';
import { attackOf, commandPost, DEFENCE_SIDE, OGRE_SIDE, type OgrePhase, type OgreState } from './state.js';
import { DEFENDER_KINDS } from './tables.js';

const NEXT_PHASE: Readonly<Record<OgrePhase, OgrePhase>> = {
  'set-up': 'advance',
  advance: 'attack',
  attack: 'movement',
  movement: 'fire',
  fire: 'second move',
  'second move': 'advance',
};

function endingOf(state: OgreState, fate: 'destroyed' | 'escaped' | 'stranded' | 'fighting'): GameEnding | undefined {
  const how = fate === 'stranded' ? 'time has run out' : `the Ogre ${fate === 'escaped' ? 'has left' : 'is destroyed'}`;
  if (state.defenders.length === 0)
    return { winner: OGRE_SIDE, text: 'Complete Ogre victory: the post and every defender are destroyed.' };
  if (fate === 'fighting') return undefined;
  if (!commandPost(state))
    return {
      winner: OGRE_SIDE,
      text: `${fate === 'escaped' ? 'Ogre' : 'Marginal Ogre'} victory: the post is destroyed, and ${how}.`,
    };
  const level =
    fate !== 'destroyed'
      ? 'Marginal defence'
      : attackOf(state.defenders) >= state.scenario.complete
        ? 'Complete defence'
        : 'Defence';
  return { winner: DEFENCE_SIDE, text: `${level} victory: the post stands, and ${how}.` };
}

function nextPhase(state: OgreState, umpire: Umpire): void {
  const phase = NEXT_PHASE[state.phase];
  if (phase === 'advance' && state.turn === state.scenario.turns) {
    state.ending = endingOf(state, 'stranded');
    return;
  }
  state.phase = phase;
  state.toAct = phase === 'advance' || phase === 'attack' ? OGRE_SIDE : DEFENCE_SIDE;
  for (const unit of state.defenders) {
    Object.assign(unit, { spent: 0, hasFired: false, wasSwept: false });
    if (phase === 'movement' && unit.disabledIn !== state.turn) unit.disabledIn = undefined;
  }
  if (phase !== 'advance') return;
  state.turn++;
  Object.assign(state.ogre, { spent: 0, rams: 0 });
  for (const weapon of state.ogre.weapons) weapon.hasFired = false;
  if (state.ogre.treads > 0) runOverInfantry(state, umpire);
}

function hasChoice(state: OgreState): boolean {
  const { phase, ogre, defenders } = state;
  if (phase === 'advance') return ogreReach(state).length > 0 || canLeave(state);
  if (phase === 'attack')
    return readyWeapons(state).some((weapon) => defenders.some((unit) => canBear(weapon, ogre.hex, unit)));
  if (phase === 'fire') return readyDefenders(state).length > 0;
  return phase === 'set-up' || defenders.some((unit) => defenderMovesLeft(state, unit) > 0);
}

/** Passes over every phase in which there is nothing to decide. */
export function settleOgre(state: OgreState, umpire: Umpire): void {
  while (!state.ending && state.phase !== 'set-up') {
    const isDestroyed = state.ogre.treads === 0 && state.ogre.weapons.length === 0;
    state.ending = endingOf(state, isDestroyed ? 'destroyed' : 'fighting');
    if (state.ending || hasChoice(state)) return;
    nextPhase(state, umpire);
  }
}

export function whyNotDone(state: OgreState): string | undefined {
  if (state.phase === 'advance' && !state.ogre.hex) return 'the Ogre must come ashore first';
  const wanting = DEFENDER_KINDS.filter((kind) => state.phase === 'set-up' && canAfford(state, kind));
  return wanting.length > 0 ? `there is more to place: ${wanting.join(', ')}` : undefined;
}

export function readEndOfPhase(view: OgreState): LegalOrder<OgreState> {
  const why = whyNotDone(view);
  return why ? reject(why) : { summary: `End the ${view.phase}`, carryOut: nextPhase };
}

export function readLeaving(view: OgreState): LegalOrder<OgreState> {
  if (!canLeave(view)) reject('the Ogre leaves from the south edge, with a move to spare');
  return {
    summary: 'Leave by the river, which ends the game',
    carryOut(state) {
      state.ogre.hex = undefined;
      state.ending = endingOf(state, 'escaped');
    },
  };
}
