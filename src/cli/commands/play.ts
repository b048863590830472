/** `tanktics play`: a game in the terminal. */

import { type Command, Option } from 'commander';
import { Game, type GameOptions, type Snapshot } from '../../tanktics/game/game.js';
import { outcomeOf } from '../../tanktics/game/outcome.js';
import { chanceSeed } from '../../tanktics/game/port/seeding.js';
import { parseSave } from '../../tanktics/game/save.js';
import { readText, reserveOutputs, shellWord } from '../files/index.js';
import { jsonOption, loadRom, seedOption, withExamples } from '../options.js';
import { forcesOf, type GameFlags, loadMap, loadRules, withGameOptions } from '../play/game-options.js';
import { openEngine } from '../play/game-tracing.js';
import { playGame } from '../play/play-game.js';
import { checkSavePath, makeRoomForGame, saveGame } from '../play/saving.js';
import { LAUNCHER, note, printJson } from '../process/output.js';
import { type TraceFlags, traceFileOf, withTraceOptions } from '../trace/tracing.js';

interface Flags extends GameFlags, TraceFlags {
  readonly seed?: number;
  readonly classic?: boolean;
  readonly auto?: boolean;
  readonly save?: string;
  readonly load?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  withGameOptions(command.description('play TANKTICS; it asks for whatever the options leave out'), 'lockstep')
    .addOption(seedOption('decides every die; random unless given'))
    .option('--classic', "show only the Atari's screen, for playing on a cardboard map")
    .option('--no-color', 'leave out colour, as NO_COLOR=1 does')
    .option('--auto', 'let the program play your side')
    .option('--save <file>', 'keep the game in this file, after every turn and when you leave')
    .addOption(
      new Option('--load <file>', 'resume a saved game').conflicts([
        'seed',
        'map',
        'rules',
        'scenario',
        'tanks',
        'enemy',
      ]),
    )
    .addOption(jsonOption())
    .action(play);
  withTraceOptions(command);
  withExamples(command, 'play --scenario 2 --tanks 3,3,4 --enemy 1', 'play --auto --seed 7 --json');
}

function readSetting(flags: Flags): Pick<GameOptions, 'seed' | 'map' | 'rules'> & { snapshot?: Snapshot } {
  if (flags.load === undefined) {
    return { seed: flags.seed ?? chanceSeed(), map: loadMap(flags.map), rules: loadRules(flags.rules) };
  }
  const { seed, map, rules, snapshot } = readText(flags.load, parseSave);
  return { seed, map, rules, snapshot };
}

async function play(flags: Flags): Promise<void> {
  const forces = forcesOf(flags);
  if (flags.save !== undefined) checkSavePath(flags.save);
  reserveOutputs({ '--trace': traceFileOf(flags), '--save': flags.save });
  const rom = await loadRom(flags.rom);
  const { snapshot, ...setting } = readSetting(flags);
  const { engine, closeTrace } = openEngine(flags, rom);
  const game = new Game({ ...setting, engine, rom }, snapshot);
  // Said now, since the board will hide whatever is said while it is up.
  if (flags.save !== undefined) makeRoomForGame(game, flags.save);
  const keeper = new Keeper(game, flags);
  // A closed pipe ends the process without coming back here.
  const keepOnExit = (): void => keeper.leave();
  process.once('exit', keepOnExit);
  try {
    const { classic = false, auto = false, json: quiet = false } = flags;
    await playGame(game, { classic, auto, quiet, forces, afterTurn: () => keeper.afterTurn() });
  } finally {
    process.off('exit', keepOnExit);
    keeper.leave();
  }
  closeTrace(game.rig);
  if (flags.json) printJson(outcomeOf(game));
}

/** Decides when a game is saved, and says how to come back to it. */
class Keeper {
  readonly #game: Game;
  readonly #flags: Flags;
  readonly #keysAtStart: string;
  #path: string | undefined;

  constructor(game: Game, flags: Flags) {
    this.#game = game;
    this.#flags = flags;
    this.#keysAtStart = game.keys;
    this.#path = flags.save;
  }

  afterTurn(): void {
    if (this.#path !== undefined) this.#path = saveGame(this.#game, this.#path);
  }

  leave(): void {
    const { scenario, result } = this.#game.view;
    const { classic, rom, load } = this.#flags;
    const isUnderWay = scenario !== 0 && !result;
    const isUnchanged = load !== undefined && this.#game.keys === this.#keysAtStart && this.#path === undefined;
    if (!isUnderWay && this.#path === undefined) return;
    const path = shellWord(isUnchanged ? load : saveGame(this.#game, this.#path));
    const options = `${classic && isUnderWay ? ' --classic' : ''}${rom === undefined ? '' : ` --rom ${shellWord(rom)}`}`;
    note(
      isUnderWay
        ? `Saved. To resume: ${LAUNCHER} play --load ${path}${options}`
        : `Saved. To see it again: ${LAUNCHER} replay ${path}${options}`,
    );
  }
}
