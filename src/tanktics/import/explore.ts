/** Plays an original blind, with keys that its description says it takes, until all sixteen routines have run. */

import type { Program } from '../../basic/tokens.js';
import { InputError, ProgramError } from '../../input/errors.js';
import type { MachineRunner } from '../../run/machine/machine-runner.js';
import { describeRunFailure, type RunStatus } from '../../run/runner.js';
import { linkTarget } from '../parity/recording/link-block.js';
import { LINK_BLOCK, ROUTINE_NAMES } from '../routines/contracts/contract.js';
import { isLinkBlockFull, Survey } from './survey.js';

export interface Exploration {
  readonly survey: Survey;
  /** As it was at the first call through the link block, or at the end if there was none. */
  readonly memory: Uint8Array;
  /** The program that was started, and those that it chained to. */
  readonly programs: ReadonlyMap<string, Program>;
  /** Why the last run went no further. */
  readonly ending: string;
}

interface Plan {
  readonly setUp: string;
  readonly turn: string;
}

/**
 * 2 answers every question of the set-up, and scenario 2 has the computer deploy, split and move. A turn picks unit 1,
 * looks, passes and ends with 9, since a stray X crashes the original. The plans differ in where they press RETURN.
 */
const PLANS: readonly Plan[] = [
  { setUp: '22222', turn: '1L\n0\n9' },
  { setUp: '2\n2\n2\n2\n2\n', turn: '1\nL\n0\n9\n' },
  { setUp: '\n11111', turn: '1L09' },
];
/** Turns go on after the last routine is first seen, so that more of its paths are. */
const LEAST_TURNS = 4;
const MOST_TURNS = 20;
/** Of Atari time, between one key and the next. */
const MOST_BUSY_SECONDS = 900;

function hasSeenAll(survey: Survey): boolean {
  return ROUTINE_NAMES.every((name) => survey.timesRun(name) > 0);
}

function describe(run: MachineRunner, status: RunStatus): string {
  const { failure, line } = run;
  if (failure && failure.code === undefined) return describeRunFailure(failure);
  if (failure) return `it stopped with error ${failure.code} in line ${failure.line}`;
  if (status === 'running') return `it was still busy in line ${line} after ${MOST_BUSY_SECONDS} seconds of Atari time`;
  return status === 'ended' ? 'it ended' : `it was waiting for a key in line ${line}`;
}

/** Says how the run ended. */
function play(run: MachineRunner, survey: Survey, firstKeys: readonly number[], { setUp, turn }: Plan): string {
  try {
    let status = run.runToRest(MOST_BUSY_SECONDS);
    const press = <Key>(keys: Iterable<Key>, type: (key: Key) => void): void => {
      for (const key of keys) {
        if (status !== 'waiting') return;
        type(key);
        status = run.runToRest(MOST_BUSY_SECONDS);
      }
    };
    press(firstKeys, (key) => run.typeBytes([key]));
    for (let turns = 0; turns < (hasSeenAll(survey) ? LEAST_TURNS : MOST_TURNS); turns++) {
      press(turns === 0 ? setUp + turn : turn, (key) => run.type(key));
    }
    return describe(run, status);
  } catch (error) {
    if (error instanceof ProgramError) return error.message;
    throw error;
  }
}

/** `start` makes a fresh run of the program. `firstKeys` are typed before our own. */
export function explore(start: () => MachineRunner, firstKeys: readonly number[]): Exploration {
  const survey = new Survey();
  const programs = new Map<string, Program>();
  let uncalled: Uint8Array | undefined;
  let entries = 0;
  let ending = '';
  for (const plan of PLANS) {
    const run = start();
    if (run.program) programs.set(run.source.name, run.program);
    if (run.basic) run.basic.interpreter.onLoad = (program, name) => programs.set(name, program);
    survey.watch(run);
    ending = play(run, survey, firstKeys, plan);
    const { memory } = run;
    if (isLinkBlockFull(memory)) uncalled = memory;
    entries = Math.max(entries, ROUTINE_NAMES.filter((name) => linkTarget(memory, name) !== undefined).length);
    if (hasSeenAll(survey)) break;
  }
  const memory = survey.memory ?? uncalled;
  if (memory) return { survey, memory, programs, ending };
  throw new InputError(
    `the program never filled a link block (${entries} of the 16 entries from ${LINK_BLOCK} hold PLA, JMP): ${ending}. ` +
      'Name the loader, or answer its questions with --keys; for a program that is not TANKTICS, use run --record',
  );
}
