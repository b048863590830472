/** The start of a turn, the score, and the end of the game. */

import { sameHex } from '../../../hex/geometry.js';
import { canWinOnPoints, type Side, scenarioOf } from '../scenarios.js';
import type { GameState, Result, Unit } from '../state.js';
import { ROWS } from './display.js';
import { showStatus, showUnit } from './panel.js';
import { ask } from './prompts.js';
import { objectiveOf, type PortContext } from './session.js';

/** More than any distance on the board, so that a survivor is always worth something. */
export const UNIT_WORTH = 50;
/** The player has half as many units. */
export const PLAYER_WEIGHT = 2;

const VERDICTS: Readonly<Record<Result['winner'], string>> = {
  player: 'YOU WIN',
  computer: 'YOU LOSE',
  draw: 'A DRAW',
};
const REASONS: Readonly<Record<Result['reason'], string>> = {
  objective: 'THE OBJECTIVE IS TAKEN',
  'wipe-out': 'ONE SIDE IS WIPED OUT',
  points: 'DECIDED ON POINTS',
};
const REASON_FOR_DRAW = 'YOU LEFT THE BATTLE UNDECIDED';

export function resultText({ winner, reason }: Result): string {
  return `${VERDICTS[winner]}: ${winner === 'draw' ? REASON_FOR_DRAW : REASONS[reason]}`;
}

/** BASIC-II 3000. */
export function startTurn(session: PortContext): void {
  const { state } = session;
  state.turn++;
  state.score = score(session);
  session.display.report(`--- TURN ${state.turn} ---`);
  showStatus(session);
  for (const [index, unit] of state.players.entries()) {
    Object.assign(unit, { acted: false, looked: false, sighted: [] });
    showUnit(session, index);
  }
  session.emit({ type: 'turn', turn: state.turn, score: state.score });
  ask(session, { kind: 'unit' });
}

/** BASIC-II 16000: each survivor counts for its side, and for more the nearer it is to the objective. */
function score(session: PortContext): number {
  const worth = (units: readonly Unit[]): number =>
    units.reduce(
      (sum, unit) => (unit.alive ? sum + UNIT_WORTH - session.usr.path(unit.hex, objectiveOf(session)).distance : sum),
      0,
    );
  return PLAYER_WEIGHT * worth(session.state.players) - worth(session.state.computers);
}

/** BASIC-II 7000: ends the game if a unit's action has decided it, and says whether it did. */
export function endIfDecided(session: PortContext, side: Side, unit: Unit): boolean {
  const { players, computers, scenario } = session.state;
  if (!players.some(({ alive }) => alive)) endGame(session, 'wipe-out', 'computer');
  else if (!computers.some(({ alive }) => alive)) endGame(session, 'wipe-out', 'player');
  else if (unit.alive && sameHex(unit.hex, objectiveOf(session)) && scenarioOf(scenario).attackers.includes(side)) {
    endGame(session, 'objective', side);
  }
  return session.state.result !== undefined;
}

function winnerOnPoints({ score, scenario }: GameState): Result['winner'] {
  if (score < 0) return 'computer';
  return score > 0 && canWinOnPoints(scenarioOf(scenario)) ? 'player' : 'draw';
}

/** BASIC-II 8000. Without a winner, the score decides. */
export function endGame(session: PortContext, reason: Result['reason'], winner?: Side): void {
  const { state, display } = session;
  state.score = score(session);
  const result: Result = { winner: winner ?? winnerOnPoints(state), reason };
  state.result = result;
  const text = resultText(result);
  display.clearPanel();
  showStatus(session);
  display.printAt(0, ROWS.units + 1, text);
  session.emit({ type: 'ended', result, text, turns: state.turn, score: state.score });
  ask(session, { kind: 'again' });
}
