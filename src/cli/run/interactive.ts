/** A program live in a terminal, at the Atari's own speed. */

import { setTimeout as sleep } from 'node:timers/promises';
import { Pacer } from '../../run/pacer.js';
import type { Runner, RunStatus } from '../../run/runner.js';
import { type DisplayOptions, type KeyLegend, LiveDisplay } from '../live/display.js';
import type { TerminalEvent } from '../live/input-reader.js';
import { KeyBindings } from '../live/key-bindings.js';
import { LiveTerminal } from '../live/live-terminal.js';
import type { Streams } from '../terminal/full-screen.js';
import { cyclesPerSecondOf } from './run-limits.js';
import type { RunStop } from './stop.js';

export interface LiveOptions extends DisplayOptions {
  readonly fast?: boolean;
  readonly seconds?: number;
}

const [CTRL_C, CTRL_D, CTRL_L, CTRL_Z] = ['\x03', '\x04', '\x0c', '\x1a'];
const NEWS_MS = 4000;

export class InteractiveRun {
  readonly #run: Runner;
  readonly #options: LiveOptions;
  readonly #display: LiveDisplay;
  readonly #keys: KeyBindings;
  readonly #terminal: LiveTerminal;
  #isLeaving = false;
  #isJobToStop = false;
  #news = { hasJoystick: false, until: performance.now() + NEWS_MS };

  constructor(run: Runner, streams: Streams, options: LiveOptions) {
    const leave = (): void => {
      this.#isLeaving = true;
    };
    this.#run = run;
    this.#options = options;
    this.#display = new LiveDisplay(run, options);
    this.#keys = new KeyBindings(run);
    this.#terminal = new LiveTerminal(streams, { hear: this.#hear, redraw: () => this.#display.redraw(), leave });
    // This stays: a terminal that has hung up reports its error late.
    streams.stdin.on('error', leave);
  }

  /** Lines to print, if the program has left a picture and not only text. */
  get lastPicture(): string[] | undefined {
    return this.#display.lastPicture(this.#terminal.size);
  }

  /** The terminal is as it was by the time this settles. `tend` is called after each tick. */
  async play(tend: () => void, signal?: AbortSignal): Promise<RunStop> {
    const terminal = this.#terminal;
    terminal.open();
    try {
      await terminal.settle();
      return await this.#tickUntilOver(tend, signal);
    } finally {
      await terminal.drain();
      terminal.close();
    }
  }

  async #tickUntilOver(tend: () => void, signal: AbortSignal | undefined): Promise<RunStop> {
    const [run, terminal, display] = [this.#run, this.#terminal, this.#display];
    const { seconds = Number.POSITIVE_INFINITY, fast = false } = this.#options;
    const deadline = run.cycles + seconds * cyclesPerSecondOf(run);
    const pacer = new Pacer(run);
    while (!this.#isLeaving && !signal?.aborted) {
      const before = run.cycles;
      const { status, restMs, frames } = pacer.tick(fast, deadline);
      const restUntil = performance.now() + restMs;
      const isJammed = status === 'failed' && frames > 0 && run.cycles === before;
      if (isJammed || (isOver(status) && !this.#keys.hasInterrupted)) return status === 'ended' ? status : 'failed';
      if (run.cycles >= deadline) return 'limit';
      tend();
      this.#keys.tend(display.choice.hasPicture, status !== 'running');
      if (!terminal.isBusy) terminal.show(() => display.changes(terminal.size, terminal.abilities, this.#legend));
      if (this.#isJobToStop) await this.#stopJob();
      await sleep(Math.max(0, restUntil - performance.now()));
    }
    return 'left';
  }

  get #legend(): KeyLegend {
    const { hasJoystick } = this.#keys;
    const now = performance.now();
    if (hasJoystick !== this.#news.hasJoystick) this.#news = { hasJoystick, until: now + NEWS_MS };
    const arrows = hasJoystick ? ['Arrows move', 'Space fires', 'PgUp keys'] : ['PgUp joystick'];
    const items = [
      'Ctrl-C suspends',
      ...arrows,
      'F4 START',
      'PgDn view',
      'End BREAK',
      'F12 RESET',
      'F3 SELECT',
      'F2 OPTION',
    ];
    return { items, isNews: now < this.#news.until };
  }

  async #stopJob(): Promise<void> {
    this.#isJobToStop = false;
    this.#keys.releaseAll();
    await this.#terminal.stopJob();
  }

  readonly #hear = (event: TerminalEvent): void => {
    if (event.kind === 'paste') this.#keys.paste(event.text);
    else if (event.kind === 'focusLost') this.#keys.releaseAll();
    if (event.kind !== 'key') return;
    const pressed = event.action === 'tap' || event.action === 'down' ? event.key : undefined;
    if (pressed === CTRL_C || pressed === CTRL_D) this.#isLeaving = true;
    else if (pressed === CTRL_L) this.#display.redraw();
    else if (pressed === CTRL_Z) this.#isJobToStop = true;
    else if (pressed === 'pagedown') this.#display.choice.switch();
    else this.#keys.hear(event);
  };
}

function isOver(status: RunStatus): boolean {
  return status === 'ended' || status === 'failed';
}
