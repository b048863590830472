/** The game as the player knows it. Boards and autoplay get nothing else, so they cannot see a hidden tank. */

import type { TerrainMap } from '../routines/terrain.js';
import { type Rules, sovietType } from './rules.js';
import type { GameState, Unit } from './state.js';
import type { UnitType } from './units.js';

export interface PlayerView extends Readonly<Omit<GameState, 'computers'>> {
  readonly map: TerrainMap;
  readonly rules: Rules;
  /** Both are announced at the start. */
  readonly enemyCount: number;
  readonly enemyType: UnitType;
  /** Every enemy unit, living or lost, in the order of their letters. Only once the game has ended. */
  readonly revealed?: readonly Readonly<Unit>[];
}

export function viewOf(state: GameState, map: TerrainMap, rules: Rules): PlayerView {
  const { prompt, typed, scenario, turn, score, objective, contacts, result, computers } = state;
  return {
    prompt,
    typed,
    scenario,
    turn,
    score,
    objective,
    contacts,
    result,
    players: state.players.map((unit) => ({ ...unit, sighted: [...unit.sighted] })),
    map,
    rules,
    enemyCount: computers.length,
    enemyType: sovietType(computers[0]?.type ?? 1, rules),
    revealed: result && computers.map((unit) => ({ ...unit })),
  };
}
