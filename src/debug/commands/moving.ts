/** The commands that run the program, forward and backward. */

import type { DebugStop, MoveKind } from '../debugger.js';
import type { Moving } from '../mover.js';
import { positionAt } from '../time/position.js';
import { placeLines, reasonLines } from '../views/stop-text.js';
import type { CommandContext, CommandReply, CommandState, DebugCommand, Deed } from './command.js';
import { displayLines } from './showing.js';

const MOST_TIMES = 1e9;

/** A move's names, its reverse's short forms, and what it does. */
const MOVE_COMMANDS: Readonly<Record<MoveKind, readonly [names: string, reverse: string, summary: string]>> = {
  step: ['step s si stepi t', 'rs rsi', 'One instruction, or one statement of the built-in BASIC'],
  over: ['over next n ni nexti', 'rn rni', 'The same, but past any subroutine, GOSUB or interrupt'],
  out: ['out finish gr', 'ro', 'Out of this subroutine, GOSUB or interrupt'],
  statement: ['statement st', 'rst', 'To the start of the next BASIC statement'],
  frame: ['frame f gf', 'rf', 'To the start of the next frame'],
  continue: ['continue c g', 'rc', 'Until a breakpoint, or until the program waits or ends'],
};

function* reported(state: CommandState, move: Moving<DebugStop>): Moving<CommandReply> {
  const stop = yield* move;
  return { stop, lines: [...reasonLines(state.session), ...placeLines(state.session), ...displayLines(state)] };
}

function moveCommand(kind: MoveKind, isReverse: boolean): DebugCommand {
  const [forward, reverse, summary] = MOVE_COMMANDS[kind];
  const long = forward.split(' ').filter((name) => name.length > 2);
  return {
    names: isReverse ? [...long.map((name) => `reverse-${name}`), ...reverse.split(' ')] : forward.split(' '),
    usage: '[TIMES]',
    summary: isReverse ? `\`${kind}\`, backward` : summary,
    parse({ state, session, words, read }: CommandContext): Deed {
      const times = words.isOver ? 1 : read.whole('the number of times', 1, MOST_TIMES);
      return () => reported(state, session.move(kind, isReverse, times));
    },
  };
}

export const MOVING_COMMANDS: readonly DebugCommand[] = [
  ...[false, true].flatMap((isReverse) =>
    (Object.keys(MOVE_COMMANDS) as MoveKind[]).map((kind) => moveCommand(kind, isReverse)),
  ),
  {
    names: ['goto'],
    usage: 'frame N|cycle N|start|end',
    summary: 'Straight to that time, past any breakpoint. `end` is the furthest that the run has been',
    keywords: ['frame', 'cycle', 'start', 'end'],
    parse({ state, session, words, read }: CommandContext): Deed {
      const unit = words.accept('frame', 'cycle', 'start', 'end');
      if (!unit) throw words.surprise('frame, cycle, start or end');
      if (unit === 'start' || unit === 'end') return () => reported(state, session.seek(session.history[unit]));
      const cycle = read.whole(`the ${unit}`, 0, 1e12) * (unit === 'frame' ? session.run.machine.cyclesPerFrame : 1);
      return () => reported(state, session.seek(positionAt(cycle)));
    },
  },
];
