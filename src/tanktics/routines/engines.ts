/** What stands behind `USR`: the 6502 running the block, or TypeScript doing the same. Lockstep is in src/tanktics/parity. */

import type { Observer } from '../../cpu/cpu.js';
import { writeWord } from '../../cpu/words.js';
import { FR0 } from '../../firmware/locations.js';
import { ProgramError } from '../../input/errors.js';
import { linkAddress, type RoutineName } from './contracts/contract.js';
import { CONTRACTS, routineTitle } from './contracts/index.js';
import { NATIVE_ROUTINES } from './native/index.js';
import type { Rig } from './rom-set.js';

export interface Engine {
  /** `USR(link address)`, made from a line of BASIC-II. The observer sees whatever 6502 code runs. */
  call(routine: RoutineName, line: number, observer?: Observer): void;
}

export type EngineFactory = (rig: Rig) => Engine;

/** How a routine is entered: by `USR` at its `PLA`, or by `JSR` just after it, which leaves A alone. */
export type EntryPoint = 'basic' | 'code';

const NO_ARGUMENTS: readonly number[] = [];

export function runEmulated({ atari }: Rig, routine: RoutineName, entry: EntryPoint, observer?: Observer): void {
  const { cycleLimit } = CONTRACTS[routine];
  try {
    if (entry === 'basic') atari.usr(linkAddress(routine), NO_ARGUMENTS, cycleLimit, observer);
    else atari.call(linkAddress(routine) + 1, cycleLimit, observer);
  } catch (error) {
    throw error instanceof ProgramError ? new ProgramError(`${routineTitle(routine)} failed: ${error.message}`) : error;
  }
}

export function emulatedEngine(rig: Rig): Engine {
  return { call: (routine, _line, observer) => runEmulated(rig, routine, 'basic', observer) };
}

export function nativeEngine({ atari, workspace }: Rig): Engine {
  return {
    call(routine: RoutineName): void {
      // BASIC does this much of a USR itself.
      writeWord(atari.memory, FR0, linkAddress(routine));
      NATIVE_ROUTINES[routine](workspace);
    },
  };
}
