/** What the ways of showing a game have in common. */

import type { GameEvent } from '../../../tanktics/game/events.js';
import type { Game } from '../../../tanktics/game/game.js';
import { Canvas, type Size, span, type TextFrame } from '../../terminal/canvas.js';

/** A view sees no more of a game than the player may. */
export type ShownGame = Pick<Game, 'view' | 'screen' | 'opening'>;

export interface GameView {
  /** Says whether the key is the view's own, such as `?`, and so not for the game. Arrows come as `up` and so on. */
  take(key: string): boolean;
  /** What to give the game for a key that the view did not take, if not the key itself. It may be nothing. */
  keysFor?(key: string): string;
  /** The game has been given these keys. */
  show(keys: string, events: readonly GameEvent[]): void;
  /** Something to tell the player that does not come from the game. */
  notify(text: string): void;
}

export interface ScreenView extends GameView {
  frame(size: Size): TextFrame;
}

export function tooSmall(size: Size, least: Size): TextFrame | undefined {
  if (size.width >= least.width && size.height >= least.height) return undefined;
  const canvas = new Canvas(size);
  const lines = [
    'Window too small:',
    `it is ${size.width}x${size.height}, and`,
    `needs ${least.width}x${least.height}.`,
    'Enlarge it, or leave',
    'with Ctrl-C.',
  ];
  canvas.writeRows(
    0,
    0,
    lines.map((line) => [span(line)]),
  );
  return { canvas };
}
