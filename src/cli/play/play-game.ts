/** Runs a game for a player: picks the view that suits the terminal or pipe, and feeds it keys until they leave. */

import { once } from 'node:events';
import { addAbortSignal } from 'node:stream';
import { setTimeout as sleep, setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { autoplay } from '../../tanktics/game/auto/autoplay.js';
import { howItEnded } from '../../tanktics/game/briefing.js';
import type { GameEvent } from '../../tanktics/game/events.js';
import { completeForces, type Forces } from '../../tanktics/game/forces.js';
import type { Game } from '../../tanktics/game/game.js';
import { ROWS } from '../../tanktics/game/port/display.js';
import { whileHeedingSignals } from '../process/signals.js';
import { colours } from '../terminal/colours.js';
import type { Streams } from '../terminal/full-screen.js';
import { Terminal } from '../terminal/terminal.js';
import { PlaySession } from './session.js';
import { BoardView } from './views/board-view.js';
import { ClassicView } from './views/classic-view.js';
import { headline } from './views/panel.js';
import { TranscriptView } from './views/transcript-view.js';

export interface PlayOptions {
  classic: boolean;
  forces: Partial<Forces>;
  auto: boolean;
  /** Prints nothing, but still reads keys. */
  quiet: boolean;
  /** Called as each turn begins and as a game ends. */
  afterTurn(): void;
}

const KEYS_BETWEEN_BREATHS = 64;
const SHORTEST_PAUSE_MS = 120;
/** How long an automatic game leaves each kind of news on the screen. */
const PAUSES_MS: Partial<Record<GameEvent['type'], number>> = {
  looked: 300,
  moved: 400,
  fired: 700,
  pause: 900,
  ended: 2500,
};

/**
 * Resolves when the player leaves: Ctrl-C, Ctrl-D, SIGINT, SIGTERM, SIGHUP, the end of input or of an automatic game.
 * The terminal is restored by then, also when it rejects.
 */
export async function playGame(game: Game, options: PlayOptions, streams: Streams = process): Promise<void> {
  const { stdin, stdout } = streams;
  const isFullScreen = stdin.isTTY && stdout.isTTY && !options.quiet && process.env.TERM !== 'dumb';
  await whileHeedingSignals((leaving) => {
    // This listener is never removed: a terminal that has hung up reports its error late, and that must not stop the
    // save.
    if (isFullScreen) stdin.on('error', () => leaving.abort());
    return (isFullScreen ? playInTerminal : playThroughPipe)(game, options, streams, leaving);
  });
}

async function playInTerminal(
  game: Game,
  options: PlayOptions,
  streams: Streams,
  leaving: AbortController,
): Promise<void> {
  const { signal } = leaving;
  const gameView = options.classic ? new ClassicView(game) : new BoardView(game, colours.level);
  const session = new PlaySession(game, gameView, options.afterTurn);
  const failures: unknown[] = [];
  const terminal = new Terminal(streams, gameView, colours, {
    press: (key) => signal.aborted || (options.auto ? gameView.take(key) : session.press(key)),
    leave: () => leaving.abort(),
    fail: (error) => {
      failures.push(error);
      leaving.abort();
    },
  });
  try {
    terminal.open();
    await untilLeft(signal, async () => {
      if (!options.auto) {
        session.setUp(options.forces);
        await once(signal, 'abort');
        return;
      }
      for (const { keys, events } of autoplay(game, completeForces(options.forces))) {
        session.record(keys, events);
        terminal.refresh();
        await sleep(Math.max(SHORTEST_PAUSE_MS, ...events.map(({ type }) => PAUSES_MS[type] ?? 0)), undefined, {
          signal,
        });
      }
    });
  } finally {
    terminal.close();
  }
  if (failures.length > 0) throw failures[0];
  // The result vanished with the alternate screen, so it is printed again.
  const ending = howItEnded(game.view);
  if (ending) streams.stdout.write(`${headline(game.view)}\n${ending}\n${game.screen[ROWS.units + 1]}\n`);
}

async function playThroughPipe(
  game: Game,
  options: PlayOptions,
  { stdin, stdout }: Streams,
  { signal }: AbortController,
): Promise<void> {
  const print = (lines: readonly string[]): void => {
    if (!options.quiet) stdout.write(`${lines.join('\n')}\n`);
  };
  const session = new PlaySession(game, new TranscriptView(game, !options.classic, print), options.afterTurn);
  let count = 0;
  /** Yields, so that a signal can be handled and a slow reader can catch up. */
  const pace = async (): Promise<void> => {
    if (stdout.writableNeedDrain) await once(stdout, 'drain', { signal });
    if (++count % KEYS_BETWEEN_BREATHS === 0) await yieldToEventLoop(undefined, { signal });
  };
  await untilLeft(signal, async () => {
    if (options.auto) {
      for (const { keys, events } of autoplay(game, completeForces(options.forces))) {
        session.record(keys, events);
        await pace();
      }
      return;
    }
    session.setUp(options.forces);
    // No Atari key is outside ASCII, so a byte-order mark is dropped with every other such character.
    for await (const chunk of addAbortSignal(signal, stdin.setEncoding('utf8'))) {
      for (const key of chunk as string) {
        session.press(key);
        await pace();
      }
    }
  });
  if (options.classic) print(game.screen);
}

/** Leaving interrupts whatever is being waited for, and that is no failure. */
async function untilLeft(signal: AbortSignal, play: () => Promise<void>): Promise<void> {
  try {
    await play();
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
