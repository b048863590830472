/** Games for tests: varied forces, whole automatic games, and positions built by hand. */

import { parseHex } from '../../src/hex/labels.js';
import { autoplay } from '../../src/tanktics/game/auto/autoplay.js';
import { Game } from '../../src/tanktics/game/game.js';
import { seededTable } from '../../src/tanktics/game/port/seeding.js';
import { blankState } from '../../src/tanktics/game/state.js';
import { emulatedEngine } from '../../src/tanktics/routines/engines.js';
import { BOARD } from '../../src/tanktics/routines/terrain.js';
import { mapOf, tableGiving } from '../tanktics/routines/native/scenery.js';

export const SCENARIO_NUMBERS = [1, 2, 3, 4, 5];
export const hex = (label) => parseHex(label, BOARD);
export const range = (count) => Array.from({ length: count }, (_, index) => index);
export const newGame = (seed, options = {}) => new Game({ seed, engine: emulatedEngine, ...options });
export const ofType = (events, type) => events.filter((event) => event.type === type);
export const textsOf = (events, type = 'report') => ofType(events, type).map(({ text }) => text);

/** Any 200 seeds running bring every type that the scenario allows and every size, but mostly one or two units. */
export function forcesFor(scenario, seed) {
  const count = seed % 32 === 0 ? 3 + ((seed / 32) % 6) : seed % 8 === 1 ? 2 : 1;
  const types = [2, 4].includes(scenario) ? 8 : 5;
  const tanks = range(count).map((unit) => 1 + ((Math.floor(seed / 3) + 3 * unit) % types));
  return { scenario, tanks, enemy: [3, 5].includes(scenario) ? 7 : 1 + (Math.floor(seed / 7) % 6) };
}

export function setUpKeys({ scenario, tanks, enemy }) {
  return `${scenario}${tanks.length}${tanks.join('')}${enemy === 7 ? '' : enemy}`;
}

export function playOut(scenario, seed, options = {}) {
  const game = newGame(seed, options);
  const events = [...autoplay(game, forcesFor(scenario, seed))].flatMap((answer) => answer.events);
  return { game, events };
}

function unitFrom(text) {
  const [label, facing = 1, type = 1] = text.split(' ');
  return { hex: hex(label), facing: Number(facing), type: Number(type), alive: true };
}

/**
 * A game at its first unit prompt, on a plain unless `terrain` says otherwise. A unit is "hex facing type", and `dice`
 * are the generator's next bytes.
 */
export function position(scene) {
  const { scenario = 1, objective = 'A24', players = ['M12'], computers = ['FF1'], terrain, dice, rules } = scene;
  const state = {
    ...blankState(),
    prompt: { kind: 'unit' as const },
    scenario,
    turn: 1,
    objective: hex(objective),
    players: players.map((text) => ({ ...unitFrom(text), acted: false, looked: false, sighted: [] })),
    computers: computers.map(unitFrom),
  };
  const generator = dice ? tableGiving(dice) : seededTable(1);
  const goals = computers.map(() => state.objective);
  const options = { seed: 1, engine: emulatedEngine, map: mapOf('plain', terrain), rules };
  return new Game(options, { keys: '', state, generator, goals, screen: [], cursorColumn: 0 });
}
