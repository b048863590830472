/** What the board shows, worked out from the player's view alone, so that no preview can give a hidden tank away. */

import { allHexes, neighbour, sameHex } from '../../hex/geometry.js';
import { readHex } from '../../hex/labels.js';
import type { BoardLine, CounterSpec, Mark } from '../../hex/scene.js';
import { percent } from '../../input/numbers.js';
import type { GameEvent } from '../../tanktics/game/events.js';
import { isMoveOrder } from '../../tanktics/game/movement.js';
import { driveOf, isCurrent, routesFor, targetsFor } from '../../tanktics/game/preview.js';
import { germanType } from '../../tanktics/game/rules.js';
import { counterFace } from '../../tanktics/game/scene.js';
import type { Contact } from '../../tanktics/game/state.js';
import { unitLetter } from '../../tanktics/game/units.js';
import type { PlayerView } from '../../tanktics/game/view.js';
import { BOARD } from '../../tanktics/routines/terrain.js';
import { canPlace } from './draft.js';

export interface Overlay {
  readonly counters: CounterSpec[];
  readonly marks: Mark[];
  readonly lines: BoardLine[];
}

export function ownCounter({ players, prompt }: PlayerView, index: number): CounterSpec {
  const { type, hex, facing, alive, acted } = players[index];
  const selected = 'unit' in prompt && prompt.unit === index;
  return {
    ...counterFace('player', unitLetter(index), germanType(type)),
    hex,
    facing,
    selected,
    status: !alive ? 'wreck' : acted ? 'done' : 'ready',
  };
}

function enemyCounter(view: PlayerView, contact: Contact): CounterSpec {
  const status = contact.destroyed ? 'wreck' : isCurrent(view, contact) ? 'sighted' : 'last-seen';
  return {
    ...counterFace('computer', unitLetter(contact.enemy), view.enemyType),
    hex: contact.hex,
    facing: contact.facing,
    status,
  };
}

/** Once the game has ended nothing is hidden. */
function enemyCounters(view: PlayerView): CounterSpec[] {
  const contacts = view.revealed?.map(({ hex, facing, alive }, enemy) => ({
    enemy,
    hex,
    facing,
    turn: view.turn,
    destroyed: !alive,
  }));
  return (contacts ?? view.contacts).map((contact) => enemyCounter(view, contact));
}

/** Before the first turn, a unit that is not alive has not been placed. */
export function placedUnits({ players, turn }: PlayerView): number[] {
  return players.flatMap(({ alive }, index) => (alive || turn > 0 ? [index] : []));
}

function newsLines(view: PlayerView, news: readonly GameEvent[]): BoardLine[] {
  return news.flatMap((event): BoardLine[] => {
    if (event.type === 'moved' && event.route.length > 1) return [{ kind: 'route', hexes: event.route }];
    if (event.type === 'looked')
      return event.contacts.map(({ hex }) => ({ kind: 'sight', hexes: [view.players[event.unit].hex, hex] }));
    if (event.type === 'fired') {
      return view.contacts
        .filter(({ enemy }) => enemy === event.enemy)
        .map(({ hex }) => ({ kind: 'shot', hexes: [view.players[event.unit].hex, hex] }));
    }
    if (event.type !== 'firedOn' || !view.players[event.unit]) return [];
    // Only the shot's direction is known, so its arrow is always two hexes long.
    const { hex } = view.players[event.unit];
    return [{ kind: 'incoming', hexes: [neighbour(neighbour(hex, event.direction), event.direction), hex] }];
  });
}

function ghostOf(view: PlayerView, unit: number, stance: Pick<CounterSpec, 'hex' | 'facing'>): CounterSpec {
  return { ...ownCounter(view, unit), ...stance, status: 'ready', selected: false, ghost: true };
}

function orderOverlay(view: PlayerView, unit: number, draft: string): Overlay {
  const from = view.players[unit].hex;
  const targets = targetsFor(view, unit);
  const reach = routesFor(view, unit).filter(
    ({ hex, cost }) => cost > 0 && !targets.some(({ contact }) => sameHex(contact.hex, hex)),
  );
  const marks = [
    ...reach.map(({ hex, cost }): Mark => ({ kind: 'reach', hex, text: String(cost) })),
    ...targets.map(({ contact, odds }): Mark => ({ kind: 'target', hex: contact.hex, text: percent(odds) })),
  ];
  if (!isMoveOrder(draft)) {
    const aimed = targets.filter(({ contact }) => draft === `F${unitLetter(contact.enemy)}`);
    return { counters: [], marks, lines: aimed.map(({ contact }) => ({ kind: 'shot', hexes: [from, contact.hex] })) };
  }
  const { steps, end } = driveOf(view, unit, draft);
  return {
    counters: [ghostOf(view, unit, end)],
    marks: marks.filter(({ hex }) => !sameHex(hex, end.hex)),
    lines: steps.length > 0 ? [{ kind: 'route', hexes: [from, ...steps.map(({ hex }) => hex)] }] : [],
  };
}

function promptOverlay(view: PlayerView, draft: string): Overlay {
  const { prompt } = view;
  if (prompt.kind === 'order') return orderOverlay(view, prompt.unit, draft);
  if (prompt.kind === 'facing')
    return {
      counters: [ghostOf(view, prompt.unit, { hex: view.players[prompt.unit].hex, facing: undefined })],
      marks: [],
      lines: [],
    };
  if (prompt.kind !== 'place') return { counters: [], marks: [], lines: [] };
  const hex = readHex(draft, BOARD);
  const zone = allHexes(BOARD).filter((candidate) => canPlace(view, candidate));
  return {
    counters: hex ? [ghostOf(view, prompt.unit, { hex, facing: undefined })] : [],
    marks: zone.map((hex) => ({ kind: 'zone', hex })),
    lines: [],
  };
}

export function overlayOf(view: PlayerView, draft: string, news: readonly GameEvent[]): Overlay {
  const { counters, marks, lines } = promptOverlay(view, draft);
  const known = [...enemyCounters(view), ...placedUnits(view).map((index) => ownCounter(view, index))];
  const wrecksFirst = known.toSorted(
    (first, second) => Number(second.status === 'wreck') - Number(first.status === 'wreck'),
  );
  return { counters: [...wrecksFirst, ...counters], marks, lines: draft === '' ? newsLines(view, news) : lines };
}
