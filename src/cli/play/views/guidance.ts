/** The board's message line when there is no order to preview and nothing has been refused. */

import type { GameEvent } from '../../../tanktics/game/events.js';
import { keysToLookWithAll } from '../../../tanktics/game/looking.js';
import { scenarioOf } from '../../../tanktics/game/scenarios.js';
import { unitLetter } from '../../../tanktics/game/units.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { isPlacing } from './scene.js';

/** The panel has room for only the last few reports. */
export function lossesIn(events: readonly GameEvent[]): string {
  const lost = events.flatMap((event) =>
    event.type === 'lost' && event.side === 'player' ? [unitLetter(event.unit)] : [],
  );
  return lost.length > 0 ? `You have lost ${lost.join(', ')}. Tab lists the reports.` : '';
}

export function guidance(view: PlayerView): string {
  const { prompt, players } = view;
  if (prompt.kind === 'facing') return 'View it with a digit of the rose. The enemy comes from the east.';
  if (isPlacing(view)) return 'Choose a hex between the dashed lines. The arrow keys scroll the map.';
  if (prompt.kind === 'order') {
    return players[prompt.unit].looked ? 'No target in sight.' : 'L and RETURN looks for targets, and costs nothing.';
  }
  if (prompt.kind !== 'unit') return '';
  if (!players.some(({ alive, acted }) => alive && !acted)) return 'Every unit has had its order: X ends the turn.';
  return `${scenarioOf(view.scenario).aim}.${keysToLookWithAll(view) ? ' L looks with every unit.' : ''}`;
}
