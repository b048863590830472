/** `tanktics/debug`: drive the debugger by its commands, forward and backward. */

import type { DebugFiles } from '../debug/commands/command.js';
import { CommandInterpreter } from '../debug/commands/interpreter.js';
import { splitCommands } from '../debug/commands/words.js';
import { Debugger } from '../debug/debugger.js';
import { type StopReason, toTheEnd } from '../debug/mover.js';
import type { Runner } from '../run/runner.js';

export type { DebugFiles, StopReason };

export interface DebugResult {
  /** What the prompt would print. */
  readonly lines: readonly string[];
  /** Of the last stop. The rest of the machine is in the run. */
  readonly reason: StopReason;
  /** At a watchpoint, the instruction that made the access. */
  readonly by: number | undefined;
}

export interface DebugOptions {
  /** Without these, the commands that read or write a file are refused. */
  readonly files?: DebugFiles;
  /** The most Atari time that one command may take; 300 unless given. */
  readonly seconds?: number;
}

/** Gives a function that carries out commands. From now on the run must be moved only by that. */
export function debugRun(run: Runner, { files, seconds = 300 }: DebugOptions = {}): (commands: string) => DebugResult {
  const session = new Debugger(run, { longestMove: Math.ceil(seconds * run.machine.television.cyclesPerSecond) });
  const interpreter = new CommandInterpreter(session, files);
  return (commands) => {
    const lines = splitCommands(commands).flatMap((command) => toTheEnd(interpreter.execute(command)).lines);
    return { lines, reason: session.stop.reason, by: session.stop.by };
  };
}
