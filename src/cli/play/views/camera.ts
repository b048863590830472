/** Which part of the map to show when not all of it fits. */

import type { BoardSize, Box, Hex } from '../../../hex/geometry.js';
import { isCurrent } from '../../../tanktics/game/preview.js';
import { LINE } from '../../../tanktics/game/scenarios.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { BOARD } from '../../../tanktics/routines/terrain.js';
import { windowOn } from '../../board/window.js';
import { knownEnemies } from './counters.js';
import { planOf } from './plan.js';
import { isPlacing } from './scene.js';

/** Shows the unit in play, and as much as it can of the way to its targets and the objective. */
export function followAction(view: PlayerView, size: BoardSize): Box {
  return windowOn(hexesToShow(view), size, BOARD);
}

/** In rising order of importance. */
function hexesToShow(view: PlayerView): Hex[] {
  const { prompt, players, objective } = view;
  if (!objective) return [];
  if (isPlacing(view)) {
    const line = [LINE.west, LINE.west + LINE.columns - 1].map((column) => ({ column, row: objective.row }));
    const chosen = prompt.kind === 'facing' ? [players[prompt.unit]] : planOf(view).marks;
    return [objective, ...line, ...chosen.map(({ hex }) => hex)];
  }
  const living = players.filter(({ alive }) => alive);
  const next = prompt.kind === 'order' ? players[prompt.unit] : (living.find(({ acted }) => !acted) ?? living.at(-1));
  const enemies = knownEnemies(view).filter((contact) => isCurrent(view, contact));
  const last = view.result?.reason === 'objective' ? objective : (next ?? players[0]).hex;
  return [objective, ...[...living, ...enemies, ...planOf(view).marks].map(({ hex }) => hex), last];
}
