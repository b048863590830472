/** Takes a run forward or backward until a breakpoint, a step's goal or a limit. */

import type { BreakpointHit, BreakpointQuest } from './breakpoints.js';
import type { StepGoal } from './steps.js';
import type { RunHistory } from './time/history.js';
import type { Moment, Quest } from './time/lookout.js';
import { cycleOf, positionAt } from './time/position.js';

export type StopReason =
  'start' | 'step' | 'breakpoint' | 'watchpoint' | 'waiting' | 'ended' | 'failed' | 'limit' | 'interrupted';

export interface MoveResult {
  readonly reason: StopReason;
  readonly hits: readonly BreakpointHit[];
}

/** It is given true to make it stop where it is. */
export type Moving<Result> = Generator<void, Result, boolean | undefined>;

export interface MoveLimits {
  /** No move forward goes past this cycle, or on for more than so many. */
  readonly lastCycle?: number;
  readonly longestMove?: number;
  /** Says whether a program that waits should be run on, as when scripted input is still to come. */
  readonly isInputComing?: () => boolean;
  /** Whether a program that has ended or waits is run on all the same. */
  readonly ignoresRest?: boolean;
}

const FRAMES_PER_SLICE = 4;
/** A search backward looks at ever longer stretches. */
const WINDOW_CYCLES = { least: 512, most: 4_000_000, growth: 8 };
const NEVER = Number.POSITIVE_INFINITY;

/** Runs a move or a command to its end, for a caller that has nothing else to do. */
export function toTheEnd<Result>(moving: Moving<Result>): Result {
  for (;;) {
    const step = moving.next();
    if (step.done) return step.value;
  }
}

function stopped(reason: StopReason): MoveResult {
  return { reason, hits: [] };
}

function outcomeOf(hits: readonly BreakpointHit[]): MoveResult {
  const isWatch = hits.some(({ breakpoint }) => ['memory', 'variable'].includes(breakpoint.trigger.kind));
  return { reason: isWatch ? 'watchpoint' : 'breakpoint', hits };
}

function combined(
  breakpoints: BreakpointQuest,
  goal: StepGoal | undefined,
  atMoment: (moment: Moment, isNew: boolean) => boolean,
): Quest {
  return {
    get isStepping(): boolean {
      return breakpoints.isStepping || goal?.isStepping === true;
    },
    addresses: [...breakpoints.addresses, ...(goal?.addresses ?? [])],
    reads: breakpoints.reads,
    writes: breakpoints.writes,
    atMoment,
    atAccess: (access) => breakpoints.atAccess(access),
  };
}

export class Mover {
  readonly #history: RunHistory;
  readonly #newQuest: () => BreakpointQuest;
  readonly #limits: MoveLimits;

  constructor(history: RunHistory, newQuest: () => BreakpointQuest, limits: MoveLimits) {
    this.#history = history;
    this.#newQuest = newQuest;
    this.#limits = limits;
  }

  *forward(goal?: StepGoal, until: number = NEVER): Moving<MoveResult> {
    const history = this.#history;
    const { run } = history;
    const { lastCycle = NEVER, longestMove = NEVER } = this.#limits;
    const origin = run.cycles;
    const limit = positionAt(Math.min(lastCycle, origin + longestMove));
    const breakpoints = this.#newQuest();
    let isThere = false;
    const quest = combined(breakpoints, goal, (moment, isNew) => {
      // A step must leave the instruction that it stands before, even if that has yet to be announced.
      const counts = isNew && (!goal || moment.kind.startsWith('statement') || cycleOf(moment.position) > origin);
      isThere ||= goal?.isAt(moment) === true && counts;
      return breakpoints.atMoment(moment, counts) || isThere;
    });
    for (;;) {
      const from = history.position;
      if (from >= limit) return stopped('limit');
      const hits = this.#playSlice(Math.min(until, limit), quest, breakpoints);
      const due = hits.filter(({ breakpoint }) => ++breakpoint.hits >= breakpoint.firstHit);
      if (due.length > 0) return outcomeOf(due);
      if (isThere || history.position >= until) return stopped('step');
      if (history.position === from) return stopped('failed');
      if (run.cycles < origin + 2 * run.machine.cyclesPerFrame) continue;
      const rest = until === NEVER ? this.#rest() : undefined;
      if (rest) return stopped(rest);
      history.stopDrawing();
      if (yield) return stopped('interrupted');
    }
  }

  /** To the last place before here that a breakpoint or the goal picks out, or else to `floor`. Counts are not heeded. */
  *backward(goal?: StepGoal, floor?: number): Moving<MoveResult> {
    const history = this.#history;
    const origin = history.position;
    const first = Math.max(history.start, floor ?? 0);
    let cycles = goal?.isStepping ? WINDOW_CYCLES.least : history.run.machine.cyclesPerFrame;
    let end = goal || this.#newQuest().isArmed ? origin : first;
    for (let from = end; from > first; cycles = Math.min(WINDOW_CYCLES.most, WINDOW_CYCLES.growth * cycles)) {
      from = Math.max(first, positionAt(cycleOf(from) - cycles));
      history.reach(from);
      const start = history.position;
      if (cycles > history.run.machine.cyclesPerFrame) history.stopDrawing();
      const found = this.#lastIn(end, origin, goal);
      if (found) {
        history.reach(found.position);
        return found.outcome;
      }
      end = Math.min(end, start);
      if (cycles < WINDOW_CYCLES.most || !(yield)) continue;
      history.reach(end);
      return stopped('interrupted');
    }
    history.reach(first);
    return stopped(first > history.start ? 'step' : 'start');
  }

  *seek(target: number): Moving<MoveResult> {
    const history = this.#history;
    const goal = Math.max(history.start, Math.min(target, positionAt(this.#limits.lastCycle ?? NEVER)));
    while (goal > history.end + positionAt(WINDOW_CYCLES.most)) {
      const { end } = history;
      history.reach(end + positionAt(WINDOW_CYCLES.most));
      if (history.end === end) return stopped('failed');
      if (yield) return stopped('interrupted');
    }
    history.reach(goal);
    return stopped(goal === history.start ? 'start' : goal < target ? 'limit' : 'step');
  }

  /** Plays up to `end`, and gives the last stop that lies before `origin`. */
  #lastIn(
    end: number,
    origin: number,
    goal: StepGoal | undefined,
  ): { position: number; outcome: MoveResult } | undefined {
    const history = this.#history;
    const breakpoints = this.#newQuest();
    let found: { position: number; outcome: MoveResult } | undefined;
    const quest = combined(breakpoints, goal, (moment, isNew) => {
      const { kind, position } = moment;
      const isEarlier = kind === 'statement' ? position < origin : cycleOf(position) < cycleOf(origin);
      if (isEarlier && position > (found?.position ?? 0) && goal?.isAt(moment))
        found = { position, outcome: stopped('step') };
      return breakpoints.atMoment(moment, isNew);
    });
    for (let from = -1; history.position < end && history.position > from; ) {
      from = history.position;
      const hits = this.#playSlice(end, quest, breakpoints);
      if (hits.length > 0 && history.position < origin)
        found = { position: history.position, outcome: outcomeOf(hits) };
    }
    return found;
  }

  /** Gives the hits whose conditions hold. Slices end at fixed times, so a run comes to rest at the same place each time. */
  #playSlice(until: number, quest: Quest, breakpoints: BreakpointQuest): BreakpointHit[] {
    const { run } = this.#history;
    const from = run.cycles;
    const slice = FRAMES_PER_SLICE * run.machine.cyclesPerFrame;
    const end = Math.min((Math.floor(from / slice) + 1) * slice, breakpoints.nextScanLine(from));
    this.#history.play(Math.min(until, positionAt(end)), quest);
    breakpoints.notePassage(from, run.cycles);
    return breakpoints.hits.splice(0).filter(({ breakpoint }) => breakpoint.condition?.() ?? true);
  }

  #rest(): StopReason | undefined {
    const { run, hasChangesToCome } = this.#history;
    const { ignoresRest, isInputComing } = this.#limits;
    const status = run.advance(0);
    if (status === 'running' || ignoresRest || hasChangesToCome) return undefined;
    return status === 'waiting' && isInputComing?.() ? undefined : status;
  }
}
