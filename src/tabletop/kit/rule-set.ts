/**
 * What a game gives the kit. Orders are read, previewed and chosen from a side's `View` alone, so that neither a
 * refusal nor the computer's play can depend on what that side may not see. Only `carryOut` touches the `State`.
 */

import type { GameDice } from '../../hex/dice.js';
import type { Hex } from '../../hex/geometry.js';
import type { BoardLine, CounterSpec, Mark } from '../../hex/scene.js';
import type { BoardMap, MapKey } from './board-map.js';
import type { NamedValues } from './named-values.js';
import type { OrderWords } from './order-words.js';
import type { RuleTable } from './rule-table.js';

export type SideIndex = 0 | 1;

export const BOTH_SIDES: readonly SideIndex[] = [0, 1];

export function otherSide(side: SideIndex): SideIndex {
  return side === 0 ? 1 : 0;
}

export function colourOf(side: SideIndex): CounterSpec['side'] {
  return side === 0 ? 'blue' : 'red';
}

export interface GameEnding {
  /** Missing in a draw. */
  readonly winner?: SideIndex;
  readonly text: string;
}

/** What both sides know of how far the game has come. Turn 0 is the set-up. */
export interface GameProgress {
  readonly turn: number;
  readonly phase: string;
  readonly toAct: SideIndex;
  readonly ending?: GameEnding;
}

export interface Announcement {
  readonly text: string;
  /** The one side that is told, if not both. */
  readonly to?: SideIndex;
  readonly line?: BoardLine;
}

export interface Umpire {
  readonly dice: GameDice;
  announce(announcement: Announcement): void;
}

/** An order that has been read and found legal. */
export interface LegalOrder<State> {
  /** What it would do, with the odds. */
  readonly summary: string;
  readonly lines?: readonly BoardLine[];
  carryOut(state: State, umpire: Umpire): void;
}

export interface Verb<State, View> {
  readonly usage: string;
  readonly meaning: string;
  /** Throws an `InputError` that says why the order cannot be given. */
  read(view: View, words: OrderWords): LegalOrder<State>;
}

/** A legal order that a player may pick, on the map if it has a mark or a hex. */
export interface Offer {
  readonly order: string;
  readonly mark?: Mark;
  readonly hex?: Hex;
}

/** Something that can be selected and given orders: a unit, a weapon, or a kind of unit to buy. */
export interface Piece {
  readonly id: string;
  readonly text: string;
  readonly hex?: Hex;
}

export interface TableSituation {
  readonly advice: string;
  readonly facts: readonly string[];
  /** Those that can act now. */
  readonly pieces: readonly Piece[];
  /** Whether several pieces can share an order. */
  readonly takesGroups: boolean;
  readonly counters: readonly CounterSpec[];
  readonly marks?: readonly Mark[];
  readonly lines?: readonly BoardLine[];
}

export interface AttackOdds {
  readonly destroyed: number;
  readonly disabled: number;
}

export interface RuleSet<State extends GameProgress = GameProgress, View = unknown> {
  readonly name: string;
  readonly title: string;
  readonly blurb: string;
  readonly sides: readonly [string, string];
  /** Two people at one screen must then look away in turn. */
  readonly hasSecrets: boolean;
  readonly mapKey: MapKey;
  /** The text of the game's own map and scenarios. */
  readonly map: string;
  readonly scenarios: readonly string[];
  readonly tables: readonly RuleTable[];
  readonly verbs: Readonly<Record<string, Verb<State, View>>>;
  readonly oddsUsage: string;
  start(scenario: NamedValues, map: BoardMap, umpire: Umpire): State;
  viewOf(state: State, side: SideIndex): View;
  situation(view: View): TableSituation;
  offers(view: View, selected: readonly string[]): Offer[];
  /** The computer's next orders. Its dice are its own. */
  decide(view: View, dice: GameDice): string[];
  /** The counters that a scenario needs on a table. */
  counterMix(state: State): Omit<CounterSpec, 'hex'>[];
  odds(values: NamedValues): AttackOdds;
}
