/** The view for pipes: whole lines of plain text, written as they come, so that a program can converse with it. */

import { Chalk, type ChalkInstance } from 'chalk';
import { howItEnded } from '../../../tanktics/game/briefing.js';
import type { GameEvent } from '../../../tanktics/game/events.js';
import { ROWS } from '../../../tanktics/game/port/display.js';
import { questionAt } from '../../../tanktics/game/port/prompts.js';
import { painted, type Row } from '../../terminal/canvas.js';
import { boardLines } from './board-text.js';
import { HELP_KEY, helpRows } from './help.js';
import { enemyRows, unitRows } from './panel.js';
import type { GameView, ShownGame } from './view.js';

const NO_COLOURS: ChalkInstance = new Chalk({ level: 0 });

function plain(rows: readonly Row[]): string[] {
  return rows.map((row) => painted(row, NO_COLOURS));
}

export class TranscriptView implements GameView {
  readonly #game: ShownGame;
  readonly #hasBoard: boolean;
  readonly #print: (lines: readonly string[]) => void;
  /** The line so far, which the game forgets once RETURN ends it. */
  #typed: string;

  constructor(game: ShownGame, hasBoard: boolean, print: (lines: readonly string[]) => void) {
    this.#game = game;
    this.#hasBoard = hasBoard;
    this.#print = print;
    this.#typed = game.view.typed;
    const reports = game.screen.slice(0, ROWS.lastReport + 1).filter(Boolean);
    print([...reports, ...this.#board(), this.#prompt()]);
  }

  take(key: string): boolean {
    if (!this.#hasBoard || key !== HELP_KEY) return false;
    this.#print([...plain(helpRows(this.#game.view, false)), this.#prompt()]);
    return true;
  }

  show(keys: string, events: readonly GameEvent[]): void {
    const answer = `> ${this.#typed}${keys.toUpperCase()}`.replace(/\p{Cc}/gu, '').trimEnd();
    this.#typed = this.#game.view.typed;
    if (events.length > 0) this.#print([answer, ...events.flatMap((event) => this.#linesFor(event, events))]);
  }

  notify(text: string): void {
    this.#print([text, this.#prompt()]);
  }

  #linesFor(event: GameEvent, all: readonly GameEvent[]): string[] {
    if (event.type === 'report' || event.type === 'refused') return [event.text];
    if (event.type === 'turn') return this.#board();
    if (event.type === 'ended') return [...this.#board(), ...this.#ending(), event.text];
    if (event.type === 'looked')
      return this.#hasBoard && event.contacts.length > 0 ? plain(enemyRows(this.#game.view)) : [];
    if (event.type !== 'prompt') return [];
    const isNewPlacing = this.#game.view.prompt.kind === 'place' && all.some(({ type }) => type === 'report');
    return [...(isNewPlacing ? this.#board() : []), this.#prompt()];
  }

  #board(): string[] {
    const { view } = this.#game;
    if (!this.#hasBoard || !view.objective) return [];
    return [...boardLines(view, NO_COLOURS), ...plain([...unitRows(view), ...enemyRows(view)])];
  }

  #ending(): string[] {
    const ending = howItEnded(this.#game.view);
    return this.#hasBoard && ending ? [ending] : [];
  }

  #prompt(): string {
    const { text, hint } = questionAt(this.#game.view);
    return hint ? `${text} (${hint})` : text;
  }
}
