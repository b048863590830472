import { describe, expect, it } from 'vitest';
import { ProgramError } from '../../../src/input/errors.js';
import { CaseDice } from '../../../src/parity/cases/case-dice.js';
import { scramble } from '../../../src/parity/cases/case-setup.js';
import { clobbersOf } from '../../../src/tanktics/routines/clobbers.js';
import { ROUTINE_NAMES } from '../../../src/tanktics/routines/contracts/contract.js';
import { emulatedEngine, nativeEngine } from '../../../src/tanktics/routines/engines.js';
import { RECONSTRUCTION } from '../../../src/tanktics/routines/reconstruction.generated.js';
import { MAP_BYTES } from '../../../src/tanktics/routines/terrain.js';
import { forcesFor, newGame, playOut, SCENARIO_NUMBERS } from '../../support/game.js';
import { SEEDS } from '../../support/game-engines.js';

const CLOBBERS = Object.fromEntries(ROUTINE_NAMES.map((name) => [name, clobbersOf(name, RECONSTRUCTION.layout)]));
const WIPED = { ...RECONSTRUCTION, block: RECONSTRUCTION.block.slice().fill(0, MAP_BYTES) };

const scrambled = (factory) => (rig) => {
  const engine = factory(rig);
  const dice = new CaseDice(1981);
  return {
    call(routine, line) {
      engine.call(routine, line);
      scramble(rig, CLOBBERS[routine], dice);
    },
  };
};

describe.each(SCENARIO_NUMBERS)('games of scenario %i', (scenario) => {
  it.each([
    ['emulated, with clobbers, registers and flags scrambled', { engine: scrambled(emulatedEngine) }],
    ['native, likewise', { engine: scrambled(nativeEngine) }],
    ['native, with the code wiped', { engine: nativeEngine, rom: WIPED }],
  ])('come out the same when %s', (_, options) => {
    for (const seed of [1, 32]) {
      const { game, events } = playOut(scenario, seed);
      const other = newGame(seed, options);
      expect([other.type(game.keys), other.snapshot()]).toEqual([events, game.snapshot()]);
    }
  });
});

it('fails on the emulated engine when the code is wiped', () => {
  expect(() => newGame(1, { rom: WIPED })).toThrow(ProgramError);
});

it('compares the engines with all fifteen types and every size of force', () => {
  const forces = SCENARIO_NUMBERS.flatMap((scenario) => SEEDS.map((seed) => forcesFor(scenario, seed)));
  const kinds = (pick) => new Set(forces.flatMap(pick)).size;
  expect([kinds(({ tanks }) => tanks), kinds(({ enemy }) => enemy), kinds(({ tanks }) => tanks.length)]).toEqual([
    8, 7, 8,
  ]);
});
