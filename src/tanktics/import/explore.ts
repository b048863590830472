/** Plays an original blind, with keys that its description says it takes, until all sixteen routines have run. */

import type { Program } from '../../basic/tokens.js';
import { InputError, ProgramError } from '../../input/errors.js';
import { CallRecorder } from '../../parity/recording/recorder.js';
import type { MachineRunner } from '../../run/machine/machine-runner.js';
import { describeRunFailure, type RunStatus } from '../../run/runner.js';
import { combineWatchers } from '../../run/usr-watchers.js';
import { LINK_BLOCK, linkAddress, ROUTINE_NAMES } from '../routines/contracts/contract.js';
import { countEntries, hasLinkBlock, jumpTarget } from './link-entries.js';
import { Survey } from './survey.js';

export interface Exploration {
  readonly survey: Survey;
  /** As it was at the first call through the link block, or at the end if there was none. */
  readonly memory: Uint8Array;
  /** The program that was started, and those that it chained to. */
  readonly programs: ReadonlyMap<string, Program>;
  /** The calls of the run in which most routines were called. */
  readonly recording: string;
  /** Why the last run went no further. */
  readonly ending: string;
}

interface Plan {
  readonly setUp: string;
  readonly turn: string;
  readonly movingTurn: string;
}

/**
 * 2 answers every question of the set-up, and scenario 2 has the computer deploy, split and move. A turn picks unit 1,
 * looks and passes, or moves a hex, and ends with 9, since a stray X crashes the original. The plans differ in where
 * they press RETURN.
 */
const PLANS: readonly Plan[] = [
  { setUp: '22222', turn: '1L\n0\n9', movingTurn: '11\n9' },
  { setUp: '2\n2\n2\n2\n2\n', turn: '1\nL\n0\n9\n', movingTurn: '1\n1\n9\n' },
  { setUp: '\n11111', turn: '1L09', movingTurn: '1109' },
];
/** Turns go on after the last routine is first seen, so that more of its paths are. */
const LEAST_TURNS = 4;
const MOST_TURNS = 20;
/** Of Atari time, between one key and the next. */
const MOST_BUSY_SECONDS = 900;

function hasSeenAll(survey: Survey): boolean {
  const { memory } = survey;
  return (
    memory !== undefined &&
    ROUTINE_NAMES.every((name) => survey.timesRun(name) > 0 || jumpTarget(memory, name) === undefined)
  );
}

function describe(run: MachineRunner, status: RunStatus): string {
  const { failure, line } = run;
  if (failure && failure.code === undefined) return describeRunFailure(failure);
  if (failure) return `it stopped with error ${failure.code} in line ${failure.line}`;
  if (status === 'running') return `it was still busy in line ${line} after ${MOST_BUSY_SECONDS} seconds of Atari time`;
  return status === 'ended' ? 'it ended' : `it was waiting for a key in line ${line}`;
}

/** Says how the run ended. */
function play(run: MachineRunner, survey: Survey, firstKeys: readonly number[], plan: Plan): string {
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
      const turn = turns === 1 ? plan.movingTurn : plan.turn;
      press(turns === 0 ? plan.setUp + turn : turn, (key) => run.type(key));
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
  let best = { routines: -1, recording: '' };
  for (const plan of PLANS) {
    const run = start();
    if (run.program) programs.set(run.source.name, run.program);
    if (run.basic) run.basic.interpreter.onLoad = (program, name) => programs.set(name, program);
    survey.watch(run);
    const lines: string[] = [];
    const recorder = new CallRecorder(run, (line) => lines.push(line));
    // The routines call one another through the link block too, one byte past each PLA.
    for (const name of ROUTINE_NAMES) recorder.start(linkAddress(name) + 1);
    run.observe({ usr: combineWatchers(survey, recorder.usr) });
    ending = play(run, survey, firstKeys, plan);
    recorder.finish();
    const routines = recorder.tallies.filter(({ kept }) => kept > 0).length;
    if (routines > best.routines) best = { routines, recording: lines.join('') };
    const { memory } = run;
    if (hasLinkBlock(memory)) uncalled = memory;
    entries = Math.max(entries, countEntries(memory));
    if (hasSeenAll(survey)) break;
  }
  const memory = survey.memory ?? uncalled;
  if (memory) return { survey, memory, programs, recording: best.recording, ending };
  throw new InputError(
    `the program never filled a link block (${entries} of the 16 entries from ${LINK_BLOCK} hold a JMP): ${ending}. ` +
      'Name the loader, or answer its questions with --keys; for a program that is not TANKTICS, use run --record',
  );
}
