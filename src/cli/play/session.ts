/** Passes keys to the game and what came of them to a view, and answers set-up from the forces already given. */

import { atariKey } from '../../firmware/keyboard/keyboard.js';
import type { GameEvent } from '../../tanktics/game/events.js';
import { type Forces, setUpKey } from '../../tanktics/game/forces.js';
import type { Game } from '../../tanktics/game/game.js';
import { questionAt } from '../../tanktics/game/port/prompts.js';
import { germanType, sovietType } from '../../tanktics/game/rules.js';
import { computerHasGuns, scenarioOf } from '../../tanktics/game/scenarios.js';
import { SOVIET_GUN_TYPE } from '../../tanktics/game/units.js';
import type { GameView } from './views/view.js';

const HOST_KEYS = new Map([
  ['\r', '\n'],
  ['\x7f', '\b'],
]);

export class PlaySession {
  readonly #game: Game;
  readonly #gameView: GameView;
  readonly #afterTurn: () => void;
  /** Dropped once the first game is set up. */
  #forces: Partial<Forces> | undefined;
  #lastKey = '';

  constructor(game: Game, gameView: GameView, afterTurn: () => void) {
    this.#game = game;
    this.#gameView = gameView;
    this.#afterTurn = afterTurn;
  }

  setUp(forces: Partial<Forces>): void {
    this.#forces = this.#game.view.objective ? undefined : forces;
    this.#answerSetUp();
  }

  /** One character, or the name of a key that has none. */
  press(pressed: string): void {
    const key = HOST_KEYS.get(pressed) ?? pressed;
    if (this.#gameView.take(key) || atariKey(key) === undefined) return;
    const isEndOfCrLf = pressed === '\n' && this.#lastKey === '\r';
    this.#lastKey = pressed;
    if (isEndOfCrLf) return;
    const keys = this.#gameView.keysFor?.(key) ?? key;
    if (keys === '') return;
    this.record(keys, this.#game.type(keys));
    this.#answerSetUp();
  }

  /** For keys that the game has already had. */
  record(keys: string, events: readonly GameEvent[]): void {
    if (events.some(({ type }) => type === 'turn' || type === 'ended')) this.#afterTurn();
    this.#gameView.show(keys, events);
  }

  #answerSetUp(): void {
    while (this.#forces) {
      const { view } = this.#game;
      const { enemy = SOVIET_GUN_TYPE } = this.#forces;
      if (view.objective) {
        this.#forces = undefined;
        const isOverruled = enemy !== SOVIET_GUN_TYPE && computerHasGuns(scenarioOf(view.scenario));
        if (isOverruled) this.#gameView.notify(`In scenario ${view.scenario} the enemy always has guns`);
        return;
      }
      const key = setUpKey(view, this.#forces);
      if (key === undefined) return;
      if (Number(key) > (questionAt(view).most ?? 0)) {
        const { name } = view.prompt.kind === 'type' ? germanType(Number(key)) : sovietType(Number(key), view.rules);
        this.#gameView.notify(`Sorry, scenario ${view.scenario} takes no ${name}`);
        return;
      }
      this.record(key, this.#game.type(key));
    }
  }
}
