/** The same game as the BASIC programs and as the port, behind one interface, each keeping a log of its USR calls. */

import type { Atari } from '../../firmware/atari.js';
import { ProgramError } from '../../input/errors.js';
import { BuiltInRunner } from '../../run/built-in-runner.js';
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
  readonly atari: Atari;
  /** Since it was last emptied. */
  readonly calls: LoggedCall[];
  /** Runs on to the next prompt. */
  type(key: string): void;
}

/** Far more than any turn takes. */
const LONGEST_WAIT_SECONDS = 600;

function valuesAt({ memory }: Atari, addresses: readonly number[]): Uint8Array {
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
        calls.push({ address: linkAddress(routine), line, values: valuesAt(rig.atari, watched) });
      },
    };
  };
  const game = new Game({ seed, rom, engine });
  return { name, game, atari: game.rig.atari, calls, type: (key) => void game.type(key) };
}

/** Starts from the loader, on a disk exported with the seed. */
export function basicPlayer(rom: RomSet, seed: number, watched: readonly number[]): Player {
  const files = exportedPrograms({ rom, seed }, 'disk');
  const run = new BuiltInRunner({ kind: 'disk', description: 'the exported disk', files }, files[0].name);
  const { atari, basic } = run;
  const calls: LoggedCall[] = [];
  let begun = { address: 0, line: 0 };
  // The loader's own calls are no part of the game.
  basic.onLoad = () => {
    basic.usrWatcher = {
      begin: ({ address, line }) => {
        begun = { address, line };
        return undefined;
      },
      end: () => void calls.push({ ...begun, values: valuesAt(atari, watched) }),
    };
  };
  const reachPrompt = (): void => {
    const status = run.runToRest(LONGEST_WAIT_SECONDS);
    if (status !== 'waiting')
      throw new ProgramError(
        `the BASIC did not reach a prompt: ${basic.failure?.message ?? status} in line ${basic.line}`,
      );
  };
  reachPrompt();
  const type = (key: string): void => {
    run.type(key);
    reachPrompt();
  };
  return { name: 'BASIC', atari, calls, type };
}
