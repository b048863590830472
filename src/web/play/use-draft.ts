/** Holds the order that was picked with the pointer. One that is typed is held by the game. */

import { useReducer, useState } from 'preact/hooks';
import type { Game } from '../../tanktics/game/game.js';
import { storeDraft, storedDraft } from './storage.js';

export interface Picked {
  readonly line: string;
  /** A move that waits while the player is asked to confirm something else. */
  readonly waiting: string;
  /** Why the last hex picked gave no order. */
  readonly whyNot: string;
}

const NOTHING: Picked = { line: '', waiting: '', whyNot: '' };

export interface Draft {
  /** Up to date even when keys come faster than the page is drawn. */
  picked(): Picked;
  setPicked(picked: Partial<Picked>, game?: Game): void;
}

/** A picked order holds only at that point of that game, and any key clears it. */
export function useDraft(game: Game): Draft {
  const [held] = useState(() => ({ game, keys: game.keys, picked: { ...NOTHING, line: storedDraft(game) } }));
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return {
    picked: () => (held.game === game && held.keys === game.keys ? held.picked : NOTHING),
    setPicked: (given, owner = game) => {
      const picked = { ...NOTHING, ...given };
      Object.assign(held, { game: owner, keys: owner.keys, picked });
      storeDraft(owner, picked.waiting || picked.line);
      redraw();
    },
  };
}
