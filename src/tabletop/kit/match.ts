/** One game under way. It is a function of its setting and its orders, which is all that a save holds. */

import { GameDice } from '../../hex/dice.js';
import { printable, quoted, within } from '../../input/text.js';
import { type BoardMap, parseBoardMap } from './board-map.js';
import { parseScenarioText } from './named-values.js';
import { OrderWords, reject } from './order-words.js';
import type { Announcement, GameProgress, LegalOrder, RuleSet, SideIndex, Umpire } from './rule-set.js';

export const MOST_ORDERS: number = 20_000;
const MOST_CHARACTERS = 200;
const LONGEST_TITLE = 60;

export interface MatchSetting {
  readonly seed: number;
  readonly scenario: string;
  readonly map: string;
}

export interface LogEntry extends Announcement {
  readonly turn: number;
}

export function scenarioTitle(scenario: string): string {
  return printable(parseScenarioText(scenario).text('title', 'Untitled').slice(0, LONGEST_TITLE));
}

const lastMaps = new WeakMap<RuleSet, { text: string; map: BoardMap }>();

/** The same object while the text is the same, so that what has been worked out or painted for it is kept. */
export function boardMapOf(rules: RuleSet, text: string): BoardMap {
  const last = lastMaps.get(rules);
  const map = last?.text === text ? last.map : parseBoardMap(text, rules.mapKey);
  lastMaps.set(rules, { text, map });
  return map;
}

export class Match {
  readonly rules: RuleSet;
  readonly setting: MatchSetting;
  readonly title: string;
  readonly map: BoardMap;
  readonly orders: string[] = [];
  readonly log: LogEntry[] = [];
  /** For each turn, how many orders had been given when it began. */
  readonly turnStarts: number[] = [0];
  readonly state: GameProgress;
  readonly #umpire: Umpire;

  constructor(rules: RuleSet, setting: MatchSetting, orders: readonly string[] = []) {
    this.rules = rules;
    this.setting = setting;
    this.#umpire = {
      dice: new GameDice(setting.seed),
      announce: (announcement) => this.log.push({ ...announcement, turn: this.state?.turn ?? 0 }),
    };
    this.map = within('the map', () => boardMapOf(rules, setting.map));
    this.state = within('the scenario', () => {
      const values = parseScenarioText(setting.scenario);
      values.choice('game', [rules.name], rules.name);
      values.text('title', '');
      const state = rules.start(values, this.map, this.#umpire);
      values.refuseTheRest();
      return state;
    });
    this.title = scenarioTitle(setting.scenario);
    for (const [index, order] of orders.entries()) within(`order ${index + 1}`, () => this.give(order));
  }

  viewOf(side: SideIndex): unknown {
    return this.rules.viewOf(this.state, side);
  }

  /** What an order of the side to act would do. It changes nothing, and throws if the order is not legal. */
  read(order: string): LegalOrder<GameProgress> {
    if (this.state.ending) reject('the game is over');
    if (order.length > MOST_CHARACTERS) reject(`an order may have up to ${MOST_CHARACTERS} characters`);
    const { verbs } = this.rules;
    const words = new OrderWords(order);
    const name = words.next('what to do').toLowerCase();
    if (!Object.hasOwn(verbs, name)) reject(`${quoted(name)} is no order: use ${Object.keys(verbs).join(', ')}`);
    const legal = verbs[name].read(this.viewOf(this.state.toAct), words);
    words.end();
    return legal;
  }

  give(order: string): void {
    if (this.orders.length >= MOST_ORDERS) reject(`a game may have up to ${MOST_ORDERS} orders`);
    this.read(order).carryOut(this.state, this.#umpire);
    this.orders.push(order.trim());
    while (this.turnStarts.length <= this.state.turn) this.turnStarts.push(this.orders.length);
  }

  logFor(side: SideIndex, from: number = 0): LogEntry[] {
    return this.log.slice(from).filter(({ to }) => to === undefined || to === side);
  }

  /** The game as it stood when a turn began, or as it stands for a turn that has not. */
  atTurn(turn: number): Match {
    return new Match(this.rules, this.setting, this.orders.slice(0, this.turnStarts[turn]));
  }
}
