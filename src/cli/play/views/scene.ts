/** What the terminal's board shows of a game. */

import type { Scene } from '../../../hex/scene.js';
import { LINE } from '../../../tanktics/game/scenarios.js';
import { sceneMapOf } from '../../../tanktics/game/scene.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { enemyCounter, knownEnemies, ownCounters } from './counters.js';
import { planOf } from './plan.js';

export function isPlacing({ prompt }: PlayerView): boolean {
  return prompt.kind === 'place' || prompt.kind === 'facing';
}

export function terminalScene(view: PlayerView): Scene {
  return {
    map: sceneMapOf(view.map),
    objective: view.objective,
    fence: isPlacing(view) ? LINE : undefined,
    counters: [...knownEnemies(view).map((contact) => enemyCounter(view, contact)), ...ownCounters(view)],
    marks: planOf(view).marks.map((mark) => ({ ...mark, kind: 'chosen' })),
  };
}
