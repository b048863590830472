/** The same game as the BASIC programs and as the port, behind one interface, each keeping a log of its USR calls. */

import type { UsrWatcher } from '../../basic/interpreter/index.js';
import { ProgramError } from '../../input/errors.js';
import { startRun } from '../../run/start-run.js';
import { exportedPrograms } from '../export/export.js';
import { Game } from '../game/game.js';
import { linkAddress } from '../routines/contracts/contract.js';
import type { EngineFactory } from '../routines/engines.js';
import type { RomSet } from '../routines/rom-set.js';

export interface LoggedCall {
  readonly address: number;
  readonly line: number;
  /** The watched addresses, as the call left them. */
  readonly values: Uint8Array;
}

export interface Player {
  readonly name: string;
  readonly memory: Uint8Array;
  /** Since it was last emptied. */
  readonly calls: LoggedCall[];
  /** Runs on to the next prompt. */
  type(key: string): void;
}

export interface BasicPlayer extends Player {
  /** The Atari time that it has taken, by the interpreter's estimate of Atari BASIC's speed. */
  seconds(): number;
}

/** Far more than any turn takes. */
const LONGEST_WAIT_SECONDS = 600;

function valuesAt(memory: Uint8Array, addresses: readonly number[]): Uint8Array {
  const values = new Uint8Array(addresses.length);
  for (let index = 0; index < addresses.length; index++) values[index] = memory[addresses[index]];
  return values;
}

export function portPlayer(
  name: string,
  inner: EngineFactory,
  rom: RomSet,
  seed: number,
  watched: readonly number[],
): Player & { game: Game } {
  const calls: LoggedCall[] = [];
  const engine: EngineFactory = (rig) => {
    const logged = inner(rig);
    return {
      call(routine, line): void {
        logged.call(routine, line);
        calls.push({ address: linkAddress(routine), line, values: valuesAt(rig.atari.memory, watched) });
      },
    };
  };
  const game = new Game({ seed, rom, engine });
  return { name, game, memory: game.rig.atari.memory, calls, type: (key) => void game.type(key) };
}

/** Starts from the loader, on a disk exported with the seed. */
export function basicPlayer(rom: RomSet, seed: number, watched: readonly number[]): BasicPlayer {
  const files = exportedPrograms({ rom, seed }, 'disk');
  const run = startRun({ kind: 'disk', description: 'the exported disk', files }, { program: files[0].name });
  const { memory } = run;
  const calls: LoggedCall[] = [];
  let begun = { address: 0, line: 0 };
  const usr: UsrWatcher = {
    begin: ({ address, line }) => {
      begun = { address, line };
      return undefined;
    },
    end: () => void calls.push({ ...begun, values: valuesAt(memory, watched) }),
  };
  // The loader's own calls are no part of the game.
  run.observe({ load: () => run.observe({ usr }) });
  const reachPrompt = (): void => {
    const status = run.runToRest(LONGEST_WAIT_SECONDS);
    if (status !== 'waiting')
      throw new ProgramError(`the BASIC did not reach a prompt: ${run.failure?.message ?? status} in line ${run.line}`);
  };
  reachPrompt();
  const type = (key: string): void => {
    run.type(key);
    reachPrompt();
  };
  return { name: 'BASIC', memory, calls, type, seconds: () => run.seconds };
}
