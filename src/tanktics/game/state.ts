/** The game at a prompt, as plain data. It holds the hidden tanks too: front ends read `view.ts` instead. */

import type { Hex } from '../../hex/geometry.js';
import type { Side } from './scenarios.js';

export interface Unit {
  type: number;
  hex: Hex;
  /** 1 is north, whatever the rose. */
  facing: number;
  alive: boolean;
}

export interface PlayerUnit extends Unit {
  /** These three last for one turn. */
  acted: boolean;
  looked: boolean;
  sighted: number[];
}

/** The last that the player was told of an enemy. */
export interface Contact {
  readonly enemy: number;
  readonly hex: Hex;
  readonly facing: number;
  readonly turn: number;
  readonly destroyed: boolean;
}

export interface Result {
  readonly winner: Side | 'draw';
  readonly reason: 'objective' | 'wipe-out' | 'points';
}

/** What the game waits for. `place` and `order` take a line, ended by RETURN; the rest take one key. */
export type Prompt =
  | { readonly kind: 'scenario' | 'count' | 'enemy' | 'unit' | 'again' }
  | { readonly kind: 'type' | 'facing' | 'place' | 'order'; readonly unit: number };

export interface GameState {
  prompt: Prompt;
  /** The line so far. */
  typed: string;
  /** 0 until chosen. */
  scenario: number;
  /** 0 during set-up. */
  turn: number;
  score: number;
  objective?: Hex;
  players: PlayerUnit[];
  computers: Unit[];
  contacts: Contact[];
  result?: Result;
}

export function blankState(): GameState {
  return {
    prompt: { kind: 'scenario' },
    typed: '',
    scenario: 0,
    turn: 0,
    score: 0,
    objective: undefined,
    players: [],
    computers: [],
    contacts: [],
    result: undefined,
  };
}
