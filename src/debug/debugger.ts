/**
 * A run under a debugger: breakpoints, and every way of moving, forward or backward. A move is a generator, which yields
 * now and then so that a front end stays alive; `next(true)` asks it to stop.
 */

import type { NamedSpan } from '../parity/names.js';
import type { MachineRunner } from '../run/machine/machine-runner.js';
import type { Runner } from '../run/runner.js';
import { BasicVariables } from './basic/basic-variables.js';
import { StatementFinder } from './basic/statement-finder.js';
import { type Breakpoint, type BreakpointHit, BreakpointQuest, type Trigger } from './breakpoints.js';
import { type MoveLimits, type MoveResult, Mover, type Moving, type StopReason, toTheEnd } from './mover.js';
import { afterReturn, nextAtThisLevel, nextMoment, RecentCalls, statementGoal } from './steps.js';
import { Symbols } from './symbols.js';
import { RunHistory } from './time/history.js';
import type { Moment } from './time/lookout.js';
import { cycleOf, isInPhase, positionAt } from './time/position.js';

export const MOVES = ['step', 'over', 'out', 'statement', 'frame', 'continue'] as const;
export type MoveKind = (typeof MOVES)[number];

export interface DebugStop {
  readonly reason: StopReason;
  readonly pc: number;
  readonly line: number | undefined;
  readonly cycle: number;
  readonly a: number;
  readonly x: number;
  readonly y: number;
  readonly s: number;
  readonly p: number;
  /** At a watchpoint, the instruction that made the access. */
  readonly by: number | undefined;
  readonly hits: readonly BreakpointHit[];
}

export interface DebuggerOptions extends MoveLimits {
  readonly labels?: readonly NamedSpan[];
}

/** In cycles. The longest instruction is one that waits for WSYNC twice. */
const LONGEST_OVERSHOOT = 256;
const FIRST_LOOK_BACK = 2048;
const STEPS_PER_YIELD = 256;
/** For a BASIC statement, how many GOSUBs deeper a move may end. */
const GOSUB_LEVELS: Partial<Record<MoveKind, number>> = { over: 0, out: -1 };

export class Debugger {
  readonly run: MachineRunner;
  readonly history: RunHistory;
  readonly symbols: Symbols;
  readonly statements: StatementFinder;
  readonly variables: BasicVariables;
  breakpoints: Breakpoint[] = [];
  stop: DebugStop;
  readonly #mover: Mover;
  #lastNumber = 0;
  /** Where each step of the latest run of them began and ended, so that a step back undoes exactly one. */
  #trail: (readonly [from: number, to: number])[] = [];

  /** Give it the history that a front end has been keeping, to go back past the present. */
  constructor(run: Runner | RunHistory, options: DebuggerOptions = {}) {
    this.history = run instanceof RunHistory ? run : new RunHistory(run);
    this.run = this.history.run;
    this.symbols = new Symbols(options.labels ?? []);
    this.statements = new StatementFinder(this.run);
    this.variables = new BasicVariables(this.run.memory);
    const newQuest = (): BreakpointQuest =>
      new BreakpointQuest(
        this.breakpoints.filter(({ isEnabled }) => isEnabled),
        this.run.machine,
        this.statements,
        this.variables,
      );
    this.#mover = new Mover(this.history, newQuest, options);
    this.stop = this.settle({ reason: 'start', hits: [] });
  }

  /** Whether the run stands at the start or the end of a BASIC statement, and not in machine code. */
  get isInBasic(): boolean {
    return this.statements.at({ kind: 'instruction' }) !== undefined || this.history.isInBuiltInBasic;
  }

  /** The BASIC line that is running, or about to. */
  get line(): number | undefined {
    const { history, statements } = this;
    const isAhead =
      isInPhase(history.position, 'statement') || (history.isInBuiltInBasic && history.position === history.start);
    return (isAhead ? statements.at({ kind: 'statement' })?.line : undefined) ?? this.run.line;
  }

  addBreakpoint(
    trigger: Trigger,
    text: string,
    more: Partial<Pick<Breakpoint, 'condition' | 'firstHit'>> = {},
  ): Breakpoint {
    if (trigger.kind === 'line' || trigger.kind === 'variable') this.statements.demand();
    const breakpoint = { number: ++this.#lastNumber, trigger, text, firstHit: 1, ...more, hits: 0, isEnabled: true };
    this.breakpoints.push(breakpoint);
    return breakpoint;
  }

  *move(kind: MoveKind, isReverse = false, times = 1): Moving<DebugStop> {
    if (kind === 'statement') this.statements.demand();
    for (let count = 1; ; count++) {
      const outcome = yield* isReverse ? this.#back(kind) : this.#forward(kind);
      const mayGoOn = outcome.reason === 'step' || (kind === 'continue' && outcome.hits.length > 0);
      if (count >= times || !mayGoOn) return this.settle(outcome);
      if (count % STEPS_PER_YIELD === 0 && (yield)) return this.settle({ reason: 'interrupted', hits: [] });
    }
  }

  /** For live play: forward to the cycle, or to a breakpoint. It must be followed by `settle` if it finds one. */
  playTo(cycle: number): MoveResult {
    return toTheEnd(this.#mover.forward(undefined, positionAt(cycle)));
  }

  /** Straight to a position, heeding no breakpoint. */
  *seek(position: number): Moving<DebugStop> {
    return this.settle(yield* this.#mover.seek(position));
  }

  /** Changes the machine, which begins a new future. */
  change(make: () => void): void {
    this.history.change(make);
    this.settle(this.stop);
  }

  /** Takes note of where the run now stands. */
  settle({ reason, hits }: MoveResult): DebugStop {
    const { run, history } = this;
    history.redraw();
    const { pc, a, x, y, s, p } = run.cpu;
    const by = hits.find(({ access }) => access)?.access?.by;
    this.stop = { reason, pc, line: this.line, cycle: run.cycles, a, x, y, s, p, by, hits };
    return this.stop;
  }

  *#forward(kind: MoveKind): Moving<MoveResult> {
    const { run, history, statements } = this;
    const { cyclesPerFrame } = run.machine;
    const from = history.position;
    if (kind === 'continue') return yield* this.#mover.forward();
    if (kind === 'frame')
      return yield* this.#mover.forward(
        undefined,
        positionAt((Math.floor(run.cycles / cyclesPerFrame) + 1) * cyclesPerFrame),
      );
    if (kind === 'statement' || (kind !== 'step' && this.isInBasic)) {
      return yield* this.#mover.forward(statementGoal(run, statements, GOSUB_LEVELS[kind]));
    }
    const outcome = yield* this.#mover.forward(
      { step: nextMoment, over: nextAtThisLevel, out: afterReturn }[kind](run.cpu),
    );
    if (this.#trail.at(-1)?.[1] !== from || kind !== 'step') this.#trail = [];
    if (kind === 'step') this.#trail.push([from, history.position]);
    return outcome;
  }

  *#back(kind: MoveKind): Moving<MoveResult> {
    const { run, history, statements } = this;
    const { cyclesPerFrame } = run.machine;
    if (kind === 'continue') return yield* this.#mover.backward();
    if (kind === 'frame') {
      // A run cannot stop within an instruction, so it stands at a frame's start for the first few cycles.
      const frame = Math.floor((run.cycles - LONGEST_OVERSHOOT) / cyclesPerFrame);
      return yield* this.#mover.backward(undefined, positionAt(frame * cyclesPerFrame));
    }
    if (kind === 'statement' || (kind !== 'step' && this.isInBasic)) {
      return yield* this.#mover.backward(statementGoal(run, statements, GOSUB_LEVELS[kind]));
    }
    const [from, to] = this.#trail.pop() ?? [];
    if (kind === 'step' && from !== undefined && to === history.position) return yield* this.#mover.seek(from);
    this.#trail = [];
    if (kind === 'step') return yield* this.#mover.backward(nextMoment());
    return yield* this.#mover.backward(undefined, yield* this.#lookBack(kind));
  }

  /** Where a step back over a call, or out of one, ends. */
  *#lookBack(kind: 'over' | 'out'): Moving<number> {
    const { history, run } = this;
    const origin = history.position;
    for (let cycles = FIRST_LOOK_BACK; ; cycles *= 4) {
      const past = new RecentCalls(run.cpu);
      const from = Math.max(history.start, positionAt(cycleOf(origin) - cycles));
      const atMoment = (moment: Moment): boolean => {
        if (cycleOf(moment.position) < cycleOf(origin)) past.pass(moment);
        return false;
      };
      history.reach(from);
      history.play(origin, { isStepping: true, atMoment });
      const found = past.placeBefore(kind);
      if (found !== undefined || from === history.start) return found ?? history.start;
      if (yield) return origin;
    }
  }
}
