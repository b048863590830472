/** The ways of stepping, each as a test that picks out the moment to stop at. */

import type { Cpu } from '../cpu/cpu.js';
import type { MachineRunner } from '../run/machine/machine-runner.js';
import { gosubDepthIn } from './basic/program-memory.js';
import type { StatementFinder } from './basic/statement-finder.js';
import type { Moment } from './time/lookout.js';

export interface StepGoal {
  /** Whether it must hear of every instruction. */
  readonly isStepping: boolean;
  readonly addresses?: readonly number[];
  isAt(moment: Moment): boolean;
}

const [JSR, RTS, RTI] = [0x20, 0x60, 0x40];

/** Where a step can end. */
function isStop({ kind }: Moment): boolean {
  return kind !== 'statementDone';
}

/** The calls and interrupts that have begun since it was made, and not ended. It goes by the stack pointer. */
class OpenFrames {
  /** With the stack pointer from before each. */
  readonly frames: { readonly s: number; readonly position: number }[] = [];
  /** Whether the last instruction was a return that ended none of them. */
  hasReturned = false;
  readonly #cpu: Cpu;
  #isReturning = false;

  constructor(cpu: Cpu) {
    this.#cpu = cpu;
  }

  /** Says whether the moment lies outside them all. */
  pass({ kind, position }: Moment): boolean {
    const { s, pc, memory } = this.#cpu;
    const { frames } = this;
    this.hasReturned = this.#isReturning;
    while (frames.length > 0 && s >= frames[frames.length - 1].s) frames.pop();
    const isOutside = frames.length === 0;
    const opcode = kind === 'instruction' ? memory[pc] : undefined;
    this.#isReturning = isOutside && (opcode === RTS || opcode === RTI);
    if (kind === 'interrupt' || opcode === JSR) frames.push({ s, position });
    return isOutside;
  }
}

/** Follows a stretch of the run that leads up to the present, to find where a step back over or out should end. */
export class RecentCalls {
  readonly #cpu: Cpu;
  readonly #open: OpenFrames;
  /** The latest moment at each depth of call. */
  readonly #latest: (number | undefined)[] = [];
  #statement: number | undefined;

  constructor(cpu: Cpu) {
    this.#cpu = cpu;
    this.#open = new OpenFrames(cpu);
  }

  pass(moment: Moment): void {
    const { frames } = this.#open;
    this.#open.pass(moment);
    const depth = frames.length - Number(frames.at(-1)?.position === moment.position);
    // After a return from a call that began before the stretch, all that was seen lay inside that call.
    this.#latest.length = this.#open.hasReturned ? 0 : depth + 1;
    if (moment.kind === 'instruction') this.#latest[depth] = moment.position;
    if (moment.kind === 'statement') this.#statement = moment.position;
  }

  /** To be asked with the machine at the present. Nothing if the stretch was too short. */
  placeBefore(kind: 'over' | 'out'): number | undefined {
    this.pass({ kind: 'statementDone', position: -1 });
    const { frames } = this.#open;
    const entry = frames.findLast(({ s }) => s > this.#cpu.s)?.position ?? this.#statement;
    return kind === 'out' ? entry : (this.#latest[frames.length] ?? (frames.length > 0 ? entry : undefined));
  }
}

export function nextMoment(): StepGoal {
  return { isStepping: true, isAt: isStop };
}

/** Past any subroutine or interrupt. */
export function nextAtThisLevel(cpu: Cpu): StepGoal {
  const open = new OpenFrames(cpu);
  return { isStepping: true, isAt: (moment) => open.pass(moment) && isStop(moment) && moment.kind !== 'interrupt' };
}

/** An RTS that is only a jump leaves the stack where it was. */
export function afterReturn(cpu: Cpu): StepGoal {
  const open = new OpenFrames(cpu);
  const { s } = cpu;
  return { isStepping: true, isAt: (moment) => open.pass(moment) && open.hasReturned && cpu.s > s };
}

/** `levels` keeps to statements that are at most so many GOSUBs deeper than now. */
export function statementGoal(
  run: MachineRunner,
  statements: StatementFinder,
  levels: number = Number.POSITIVE_INFINITY,
): StepGoal {
  const deepest = gosubDepthIn(run.memory) + levels;
  const isAt = (moment: Moment): boolean => statements.at(moment) !== undefined && gosubDepthIn(run.memory) <= deepest;
  return { isStepping: false, addresses: statements.addresses, isAt };
}
