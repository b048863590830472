/** The game's units as counters, and the legend that explains them. */

import type { CounterSpec, CounterStyle } from '../../../hex/scene.js';
import { isCurrent } from '../../../tanktics/game/preview.js';
import type { Contact } from '../../../tanktics/game/state.js';
import { unitLetter } from '../../../tanktics/game/units.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { TERRAINS } from '../../../tanktics/routines/terrain.js';
import { counterGlyphs, groundSample, OBJECTIVE } from '../../board/symbols.js';
import { type Row, span, type TextSpan } from '../../terminal/canvas.js';

/** The units that are on the board, or were. One being placed by hand has a hex before it has a facing. */
export function ownCounters({ players, prompt, turn }: PlayerView): CounterSpec[] {
  const inPlay = 'unit' in prompt ? prompt.unit : undefined;
  return players.flatMap(({ hex, facing, alive, acted }, index): CounterSpec[] => {
    const selected = index === inPlay;
    const isArriving = prompt.kind === 'facing' && selected;
    if (turn === 0 && !alive && !isArriving) return [];
    const status = selected ? 'ready' : !alive ? 'wreck' : acted ? 'done' : 'ready';
    return [
      { side: 'blue', letter: unitLetter(index), hex, status, selected, ...(isArriving ? { badge: '?' } : { facing }) },
    ];
  });
}

/** The enemies that the player has been told of, and at the end all of them, where they really are. */
export function knownEnemies({ contacts, revealed, turn }: PlayerView): readonly Contact[] {
  return (
    revealed?.map(({ hex, facing, alive }, enemy) => ({ enemy, hex, facing, turn, destroyed: !alive })) ?? contacts
  );
}

export function enemyLetter({ enemy }: Contact): string {
  return unitLetter(enemy).toLowerCase();
}

export function enemyCounter(view: PlayerView, contact: Contact): CounterSpec {
  const status = contact.destroyed ? 'wreck' : isCurrent(view, contact) ? 'sighted' : 'last-seen';
  return { side: 'red', letter: enemyLetter(contact), hex: contact.hex, facing: contact.facing, status };
}

const enemySample = (status: CounterStyle['status']): TextSpan =>
  counterGlyphs({ side: 'red', letter: 'a', facing: 5, status });

export const GROUND_LEGEND: Row = TERRAINS.flatMap((terrain) => [groundSample(terrain), span(` ${terrain}  `)]);

export const COUNTER_LEGEND: Row = [
  counterGlyphs({ side: 'blue', letter: 'A', facing: 2, status: 'ready' }),
  span(' yours  '),
  enemySample('sighted'),
  span(' sighted  '),
  enemySample('last-seen'),
  span(' last seen  '),
  enemySample('wreck'),
  span(' wreck  '),
  OBJECTIVE,
  span(' objective  '),
];
