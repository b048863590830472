/** A German player that turns what a person would know into keys. It can take over at any prompt. */

import { allHexes, distance, type Hex, isInColumns, sameHex } from '../../../hex/geometry.js';
import { hexLabel } from '../../../hex/labels.js';
import { InputError } from '../../../input/errors.js';
import { BOARD, type Terrain, terrainAt } from '../../routines/terrain.js';
import type { GameEvent } from '../events.js';
import { type Forces, setUpKey } from '../forces.js';
import type { Game } from '../game.js';
import { digitOf } from '../rules.js';
import { LINE } from '../scenarios.js';
import { unitLetter } from '../units.js';
import type { PlayerView } from '../view.js';
import { fight, lowest, rush } from './tactics.js';
import { type Travel, travelTo } from './travel.js';

export const STRATEGIES = ['fight', 'rush'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/**
 * Only a map or rules that keep the two sides apart let a game last this long. Reaching it is an error, not a result.
 */
const TURN_LIMIT = 1000;

const NORTH_EAST = 2;
const SOUTH_EAST = 3;
/** The penalty for standing there, as a number of extra hexes from the objective. */
const TERRAIN_PENALTIES: Readonly<Record<Terrain, number>> = {
  depression: 0,
  forest: 0,
  rough: 1,
  plain: 4,
  road: 4,
  lake: Number.POSITIVE_INFINITY,
};

export class Autoplayer {
  readonly #forces: Forces;
  readonly #strategy: Strategy;
  #travel: { objective: Hex; points: Travel } | undefined;
  /** Hexes already asked for, in case one was refused for a reason that the board does not show. */
  readonly #asked = new Set<string>();

  constructor(forces: Forces, strategy: Strategy = 'fight') {
    this.#forces = forces;
    this.#strategy = strategy;
  }

  /** The keys that answer the present prompt. */
  keysFor(view: PlayerView): string {
    const { prompt, objective } = view;
    if (view.typed !== '') return '\b'.repeat(view.typed.length);
    if (!objective) return setUpKey(view, this.#forces) ?? '1';
    if (prompt.kind === 'place') return `${this.#placeInLine(view, objective)}\n`;
    if (prompt.kind === 'facing') {
      return String(digitOf(view.players[prompt.unit].hex.row < objective.row ? NORTH_EAST : SOUTH_EAST, view.rules));
    }
    if (prompt.kind === 'order') return `${this.#order(view, prompt.unit, objective)}\n`;
    const ready = view.players.findIndex((unit) => unit.alive && !unit.acted);
    return ready < 0 ? 'X' : unitLetter(ready);
  }

  #order(view: PlayerView, index: number, objective: Hex): string {
    if (this.#travel?.objective !== objective) this.#travel = { objective, points: travelTo(view, objective) };
    const situation = { view, index, objective, travel: this.#travel.points };
    if (this.#strategy === 'rush') return rush(situation);
    return view.players[index].looked ? fight(situation) : 'L';
  }

  #placeInLine(view: PlayerView, objective: Hex): string {
    const isFree = (hex: Hex): boolean =>
      !this.#asked.has(hexLabel(hex)) && !view.players.some((unit) => unit.alive && sameHex(unit.hex, hex));
    const free = allHexes(BOARD).filter((hex) => isInColumns(hex, LINE) && isFree(hex));
    if (free.length === 0)
      throw new InputError('columns H-L have no free land for this unit: use another map or fewer units');
    const label = hexLabel(
      lowest(free, (hex) => distance(hex, objective) + TERRAIN_PENALTIES[terrainAt(view.map, hex)]),
    );
    this.#asked.add(label);
    return label;
  }
}

/** Plays until the game in hand ends, giving each answer's keys and what came of them. */
export function* autoplay(
  game: Game,
  forces: Forces,
  strategy?: Strategy,
): Generator<{ keys: string; events: GameEvent[] }> {
  const player = new Autoplayer(forces, strategy);
  for (let { view } = game; !view.result; { view } = game) {
    if (view.turn > TURN_LIMIT) {
      throw new InputError(
        `nothing is decided after ${TURN_LIMIT} turns: do the map's lakes or the rules' costs keep the sides apart?`,
      );
    }
    const keys = player.keysFor(view);
    yield { keys, events: game.type(keys) };
  }
}
