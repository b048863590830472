/** Words for an enemy turn of which the game itself reports nothing. */

import type { GameEvent } from './events.js';
import type { PlayerView } from './view.js';

function isEnemyAction(event: GameEvent): boolean {
  return event.type === 'firedOn' || (event.type === 'rammed' && event.by === 'computer');
}

/**
 * A line to show after the events' own reports, never in their place. Gives nothing unless the events hold a whole
 * enemy turn, the last of which had no shot and no ram.
 */
export function enemyTurnSummary(view: PlayerView, events: readonly GameEvent[]): string | undefined {
  const end = events.findLastIndex((event) => event.type === 'turn' && event.turn > 1);
  if (end < 0) return undefined;
  const start = events.findLastIndex((event, index) => index < end && event.type === 'turn');
  if (events.slice(start + 1, end).some(isEnemyAction)) return undefined;
  return view.enemyType.moves === 0 ? 'THE ENEMY GUNS HELD THEIR FIRE' : 'THE ENEMY MOVED AND DID NOT FIRE';
}
