/** Keys that mean more on the board than on the Atari. Each becomes the Atari's own keys, so saves replay anywhere. */

import { isInColumns, sameHex } from '../../../hex/geometry.js';
import { readHex } from '../../../hex/labels.js';
import { keysToLookWithAll } from '../../../tanktics/game/looking.js';
import { LINE } from '../../../tanktics/game/scenarios.js';
import { unitLetter } from '../../../tanktics/game/units.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { BOARD, terrainAt } from '../../../tanktics/routines/terrain.js';

export interface Meaning {
  /** For the game; there may be none. */
  readonly keys: string;
  readonly notice?: string;
}

export function shortcutFor(key: string, view: PlayerView): Meaning {
  const { prompt, typed } = view;
  const letter = key.toUpperCase();
  if (prompt.kind === 'unit' && letter === 'L') return lookWithAll(view);
  if (prompt.kind === 'unit' && letter === 'Q') return offerToEnd(view);
  // RETURN puts the unit down, and the turn can then be ended.
  if (prompt.kind === 'order' && letter === 'X' && typed === '') return { keys: '\nX' };
  return { keys: key };
}

function lookWithAll(view: PlayerView): Meaning {
  const keys = keysToLookWithAll(view);
  return keys === '' ? { keys, notice: 'Every unit has looked or had its order this turn.' } : { keys };
}

/** Q is an order, so it needs a unit that has not had one. It still waits for RETURN. */
function offerToEnd({ players }: PlayerView): Meaning {
  const ready = players.findIndex(({ alive, acted }) => alive && !acted);
  if (ready >= 0) return { keys: `${unitLetter(ready)}Q` };
  return { keys: '', notice: 'Q is an order, so end the turn with X first. Ctrl-C saves the game and leaves.' };
}

/**
 * The facing question as it would be after RETURN, if a free hex of the line has been typed. The game cannot take a hex
 * back, so the board asks for the facing first and then sends both.
 */
export function facingQuestion(view: PlayerView): PlayerView | undefined {
  const { prompt, typed, players, map } = view;
  const hex = readHex(typed, BOARD);
  if (prompt.kind !== 'place' || !hex || !isInColumns(hex, LINE) || terrainAt(map, hex) === 'lake') return undefined;
  if (players.some((unit) => unit.alive && sameHex(unit.hex, hex))) return undefined;
  return {
    ...view,
    prompt: { kind: 'facing', unit: prompt.unit },
    typed: '',
    players: players.map((unit, index) => (index === prompt.unit ? { ...unit, hex } : unit)),
  };
}
