/**
 * A person's place at a match, for either front end: whose view is shown, what is selected and what may be picked.
 * The computer answers before `give` returns.
 */

import { type Hex, sameHex } from '../../hex/geometry.js';
import type { BoardLine, Mark, Scene } from '../../hex/scene.js';
import type { LogEntry, Match } from './match.js';
import { playPhase } from './players.js';
import { colourOf, type Offer, type SideIndex, type TableSituation } from './rule-set.js';

/** Has the computer play the rest of this phase. */
export const AUTO_ORDER: string = 'auto';

export interface OrderChoice {
  readonly order: string;
  readonly summary: string;
  readonly lines?: readonly BoardLine[];
}

const isAt = ({ mark, hex = mark?.hex }: Offer, wanted: Hex | undefined): boolean =>
  hex && wanted ? sameHex(hex, wanted) : hex === wanted;

export function sceneOf(match: Match, side: SideIndex): Scene {
  const { counters, marks, lines } = match.rules.situation(match.viewOf(side));
  return { map: match.map, counters, marks, lines };
}

export function matchHeadline({ rules, title, state }: Match): string {
  const stage = state.ending ? 'Over' : `${rules.sides[state.toAct]}: ${state.phase}`;
  return [rules.title, title, state.turn > 0 && `Turn ${state.turn}`, stage].filter(Boolean).join(' · ');
}

export class Seat {
  readonly match: Match;
  /** The sides that people play. */
  readonly people: readonly SideIndex[];
  side: SideIndex;
  /** The screen is being passed to the other player, and must show nothing. */
  isCovered = false;
  selected: readonly string[] = [];
  picked: Hex | undefined;
  situation: TableSituation;
  #offers: readonly Offer[] = [];
  /** How long the log was when each side last gave an order. */
  readonly #read = [0, 0];

  constructor(match: Match, people: readonly SideIndex[]) {
    this.match = match;
    this.people = people;
    this.side = people[0];
    this.situation = this.#moveOn();
    const lastTurn = match.log.findIndex(({ turn }) => turn >= match.state.turn - 1);
    this.#read.fill(Math.max(0, lastTurn));
    this.select([]);
  }

  /** What this side has been told since its last order. */
  get news(): LogEntry[] {
    return this.match.logFor(this.side, this.#read[this.side]);
  }

  /** Where to look first: among the hexes on offer, at a piece that can act, or at the latest news. */
  get heart(): Hex | undefined {
    const { pieces, marks = [], counters } = this.situation;
    const offered = this.#offers.flatMap(({ mark }) => mark?.hex ?? []);
    const latest = this.news.findLast(({ line }) => line)?.line?.hexes.at(-1);
    return (
      offered.at(offered.length >> 1) ??
      pieces.find(({ hex }) => hex)?.hex ??
      marks.at(0)?.hex ??
      latest ??
      counters.at(-1)?.hex
    );
  }

  /** The orders for the picked hex, or with none picked those that need no hex. */
  get choices(): OrderChoice[] {
    const { picked } = this;
    return this.#offers
      .filter((offer) => isAt(offer, picked))
      .map(({ order }) => ({ order, ...this.match.read(order) }));
  }

  scene(preview: Pick<OrderChoice, 'lines'> | undefined = this.picked && this.choices[0]): Scene {
    const { counters, marks = [], lines = [] } = this.situation;
    const { picked, selected, side } = this;
    const offered = this.#offers.flatMap(({ mark }) => mark ?? []);
    const firsts = [
      ...new Map(offered.toReversed().map((mark) => [`${mark.hex.column} ${mark.hex.row}`, mark])).values(),
    ];
    const chosen: Mark[] = picked ? [{ hex: picked, kind: 'chosen' }] : [];
    const news = selected.length > 0 ? [] : this.news.flatMap(({ line }) => line ?? []);
    return {
      map: this.match.map,
      counters: counters.map((counter) => ({
        ...counter,
        selected: counter.side === colourOf(side) && selected.includes(counter.letter),
      })),
      marks: [...marks, ...firsts, ...chosen],
      lines: preview?.lines ?? [...lines, ...news],
    };
  }

  select(ids: readonly string[]): void {
    const { rules, state } = this.match;
    this.selected = this.situation.pieces.map(({ id }) => id).filter((id) => ids.includes(id));
    this.picked = undefined;
    this.#offers = state.ending ? [] : rules.offers(this.match.viewOf(this.side), this.selected);
  }

  toggle(id: string): void {
    if (this.selected.includes(id)) this.select(this.selected.filter((other) => other !== id));
    else this.select(this.situation.takesGroups ? [...this.selected, id] : [id]);
  }

  /** A hex with orders for the selection shows them. One with pieces selects those, a stack in turn. */
  pick(hex: Hex): void {
    const isOffered = this.#offers.some((offer) => isAt(offer, hex));
    const here = this.situation.pieces.filter((piece) => piece.hex && sameHex(piece.hex, hex));
    const isAgain = this.picked !== undefined && sameHex(this.picked, hex);
    if (isOffered && !(isAgain && here.length > 0)) this.picked = hex;
    else if (here.length === 0) this.picked = undefined;
    else {
      const ids = here.map(({ id }) => id);
      const next = ids.find((id) => !this.selected.includes(id));
      if (next === undefined) this.select(this.selected.filter((id) => !ids.includes(id)));
      else this.toggle(next);
    }
  }

  cancel(): void {
    if (this.picked) this.picked = undefined;
    else this.select([]);
  }

  give(order: string): void {
    const { match } = this;
    const [read, { phase, turn, toAct }] = [match.log.length, match.state];
    if (order.trim().toLowerCase() === AUTO_ORDER && !match.state.ending) playPhase(match, 'computer');
    else match.give(order);
    this.#read[this.side] = read;
    this.situation = this.#moveOn();
    const isSamePhase = phase === match.state.phase && turn === match.state.turn && toAct === match.state.toAct;
    // One unit may have more to do, or more of its kind may be placed. A group has had its order.
    this.select(isSamePhase && !this.situation.takesGroups ? this.selected : []);
  }

  #moveOn(): TableSituation {
    const { match, people } = this;
    while (!match.state.ending && !people.includes(match.state.toAct)) playPhase(match, 'computer');
    if (!match.state.ending && match.state.toAct !== this.side) {
      this.side = match.state.toAct;
      this.isCovered = match.rules.hasSecrets;
    }
    return match.rules.situation(match.viewOf(this.side));
  }
}
