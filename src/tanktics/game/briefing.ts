/** How a scenario is won, and how a game ended, in plain sentences for both boards and the printed card. */

import { sameHex } from '../../hex/geometry.js';
import { hexLabel } from '../../hex/labels.js';
import { canWinOnPoints, scenarioOf } from './scenarios.js';
import type { Result, Unit } from './state.js';
import { unitLetter } from './units.js';
import type { PlayerView } from './view.js';

/** Three sentences: the win, the loss, and when the score counts. No figure in a rules file changes them. */
export function howToWin(scenario: number): readonly string[] {
  const { attackers } = scenarioOf(scenario);
  const first = attackers.length > 1 ? ' first' : '';
  return [
    attackers.includes('player')
      ? `You win by entering the objective${first}, or by destroying every enemy.`
      : 'You win by destroying every enemy.',
    attackers.includes('computer')
      ? `You lose if an enemy enters the objective${first}, or if all your units are lost.`
      : 'You lose if all your units are lost.',
    canWinOnPoints(scenarioOf(scenario))
      ? 'The score counts only if you end the game: over 0 wins, 0 draws, under 0 loses.'
      : 'The score counts only if you end the game: 0 or over is a draw, under 0 loses.',
  ];
}

/** Who took the objective, was wiped out, or left. Nothing while the game goes on. */
export function howItEnded(view: PlayerView): string | undefined {
  const { result, turn } = view;
  if (!result) return undefined;
  if (result.reason === 'points') return howThePlayerLeft(view, result);
  if (result.reason === 'objective') return whoTookTheObjective(view, result);
  return result.winner === 'player'
    ? `The enemy was wiped out on turn ${turn}.`
    : `Your force was wiped out on turn ${turn}.`;
}

function whoTookTheObjective({ objective, players, revealed = [], turn }: PlayerView, { winner }: Result): string {
  const units: readonly Unit[] = winner === 'player' ? players : revealed;
  const index = units.findIndex(({ alive, hex }) => alive && objective && sameHex(hex, objective));
  const taker = `${winner === 'player' ? 'Your' : 'Enemy'} tank${index < 0 ? '' : ` ${unitLetter(index)}`}`;
  return `${taker} took the objective${objective ? ` at ${hexLabel(objective)}` : ''} on turn ${turn}.`;
}

function howThePlayerLeft({ turn, score }: PlayerView, { winner }: Result): string {
  return winner === 'draw' && score > 0
    ? `You left on turn ${turn} while attackers remained: a score of ${score} is only a draw.`
    : `You left on turn ${turn}, so the score of ${score} decided it.`;
}
