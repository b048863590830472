/**
 * One game played three ways from the same seed and keys: the BASIC programs in our interpreter, the port on emulated
 * routines, and the port on native ones. After every key all must have made the same calls and show the same screen.
 */

import { readWord } from '../../cpu/words.js';
import { COLCRS, ROWCRS, SAVMSC } from '../../firmware/locations.js';
import { SCREEN_COLUMNS, SCREEN_ROWS, screenRows } from '../../firmware/screen.js';
import { ProgramError } from '../../input/errors.js';
import { CaseDice } from '../../parity/cases/case-dice.js';
import { LARGEST_SEED } from '../game/port/seeding.js';
import { SCENARIOS } from '../game/scenarios.js';
import { emulatedEngine, nativeEngine } from '../routines/engines.js';
import type { RomSet } from '../routines/rom-set.js';
import { CallChecker } from './call-checker.js';
import { carelessKeys, randomForces } from './careless-keys.js';
import { basicPlayer, type Player, portPlayer } from './players.js';

export interface GameCheck {
  readonly scenario: number;
  readonly seed: number;
  readonly keys: string;
  readonly calls: number;
  readonly refusals: number;
  /** The longest wait for a prompt, by the interpreter's estimate of Atari BASIC's speed. */
  readonly longestSeconds: number;
  /** What first differed. The last of `keys` brought it about. */
  readonly divergence?: string;
}

/** One game in so many goes on to a second battle, to show that nothing of the first is left over. */
const SECOND_BATTLE_EVERY = 7;
const MOST_KEYS = 50_000;

function screenBytes({ memory }: Player): Uint8Array {
  const start = readWord(memory, SAVMSC);
  return memory.subarray(start, start + SCREEN_COLUMNS * SCREEN_ROWS);
}

function screenDifference(first: Player, second: Player): string | undefined {
  const others = screenBytes(second);
  const cell = screenBytes(first).findIndex((code, index) => code !== others[index]);
  const row = Math.floor(cell / SCREEN_COLUMNS);
  const describe = (show: (player: Player) => string): string =>
    [first, second].map((player) => `${player.name} ${show(player)}`).join(', but ');
  if (cell >= 0) return `row ${row}: ${describe(({ memory }) => `shows "${screenRows(memory)[row]}"`)}`;
  const cursor = ({ memory }: Player): string => `has its cursor at ${memory[COLCRS]},${memory[ROWCRS]}`;
  return cursor(first) === cursor(second) ? undefined : describe(cursor);
}

/** The scenarios come in turn, and each game's seed follows from `firstSeed` and its index. */
export function checkGame(
  rom: RomSet,
  firstSeed: number,
  index: number,
  makeBasic: typeof basicPlayer = basicPlayer,
): GameCheck {
  const seed = (firstSeed + index) % (LARGEST_SEED + 1);
  const dice = new CaseDice(Math.imul(seed, 0x2c1b3c6d));
  const check = { scenario: (index % SCENARIOS.length) + 1, seed, keys: '', calls: 0, refusals: 0, longestSeconds: 0 };
  const checker = new CallChecker(rom);
  try {
    const emulated = portPlayer('the emulated port', emulatedEngine, rom, seed, checker.addresses);
    const native = portPlayer('the native port', nativeEngine, rom, seed, checker.addresses);
    const basic = makeBasic(rom, seed, checker.addresses);
    const compare = (): void => {
      check.calls += emulated.calls.length;
      const difference =
        checker.check(emulated, [basic, native]) ??
        screenDifference(basic, emulated) ??
        screenDifference(native, emulated);
      if (difference) throw new ProgramError(difference);
    };
    const press = (key: string): void => {
      const before = basic.seconds();
      check.keys += key;
      check.refusals += emulated.game.type(key).filter(({ type }) => type === 'refused').length;
      for (const player of [native, basic]) player.type(key);
      check.longestSeconds = Math.max(check.longestSeconds, basic.seconds() - before);
      compare();
    };
    compare();
    const scenarios =
      index % SECOND_BATTLE_EVERY === 0 ? [check.scenario, dice.between(1, SCENARIOS.length)] : [check.scenario];
    for (const scenario of scenarios) {
      const keysFor = carelessKeys(randomForces(scenario, dice), dice);
      while (!emulated.game.view.result) {
        if (check.keys.length > MOST_KEYS) throw new ProgramError(`the game is undecided after ${MOST_KEYS} keys`);
        for (const key of keysFor(emulated.game.view)) if (!emulated.game.view.result) press(key);
      }
      press(' ');
    }
    return check;
  } catch (error) {
    if (error instanceof ProgramError) return { ...check, divergence: error.message };
    throw error;
  }
}
