/** Takes over a terminal for a full-screen view, and gives it back as it was. */

import { emitKeypressEvents, type Key } from 'node:readline';
import type { ChalkInstance } from 'chalk';
import type { ScreenView } from '../play/views/view.js';
import { painted, type Size } from './canvas.js';

export interface Streams {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
}

export interface Listener {
  press(key: string): void;
  leave(): void;
  fail(error: unknown): void;
}

const CSI = '\x1b[';
const HIDE_CURSOR = `${CSI}?25l`;
const SHOW_CURSOR = `${CSI}?25h`;
/** The alternate screen, without wrapping: the last column is written to. */
const ENTER = `${CSI}?1049h${CSI}?7l`;
const LEAVE = `${CSI}0m${CSI}?7h${SHOW_CURSOR}${CSI}?1049l`;
/** For a terminal that does not know its size. */
const USUAL: Size = { width: 80, height: 24 };
const NAMED_KEYS: readonly string[] = ['up', 'down', 'left', 'right', 'escape', 'insert', 'delete', 'home'];
/** Ctrl-C and Ctrl-D. */
const LEAVING_KEYS: readonly string[] = ['\x03', '\x04'];
const FUNCTION_KEY = /^f\d+$/;

export class Terminal {
  readonly #streams: Streams;
  readonly #view: Pick<ScreenView, 'frame'>;
  readonly #colours: ChalkInstance;
  readonly #listener: Listener;
  #shown: string[] = [];
  #pendingDraw: NodeJS.Immediate | undefined;

  constructor(streams: Streams, view: Pick<ScreenView, 'frame'>, colours: ChalkInstance, listener: Listener) {
    this.#streams = streams;
    this.#view = view;
    this.#colours = colours;
    this.#listener = listener;
  }

  open(): void {
    const { stdin, stdout } = this.#streams;
    // Registered first, so that other messages at a sudden exit land on the ordinary screen.
    process.prependListener('exit', this.close);
    emitKeypressEvents(stdin);
    stdin.setRawMode(true);
    stdin.on('keypress', this.#onKey).on('end', this.#listener.leave).resume();
    stdout.on('resize', this.#redraw).write(ENTER);
    this.#redraw();
  }

  readonly close = (): void => {
    const { stdin, stdout } = this.#streams;
    process.off('exit', this.close);
    clearImmediate(this.#pendingDraw);
    this.#pendingDraw = undefined;
    stdin.off('keypress', this.#onKey).off('end', this.#listener.leave).pause();
    stdin.setRawMode(false);
    stdout.off('resize', this.#redraw).write(LEAVE);
  };

  /** Draws once, however many keys were pasted. */
  refresh(): void {
    this.#pendingDraw ??= setImmediate(() => {
      this.#pendingDraw = undefined;
      this.#guarded(() => this.#draw());
    });
  }

  readonly #redraw = (): void => {
    this.#shown = [];
    this.refresh();
  };

  readonly #onKey = (character: string | undefined, { name = '', ctrl, meta, sequence = '' }: Key): void =>
    this.#guarded(() => {
      if (LEAVING_KEYS.includes(sequence.slice(-1))) this.#listener.leave();
      else if (ctrl && name === 'l') this.#redraw();
      else if (ctrl && name === 'z') this.#suspend();
      else if (NAMED_KEYS.includes(name) || FUNCTION_KEY.test(name)) this.#listener.press(name);
      // A key that closely follows Esc arrives joined to it.
      else this.#listener.press(character ?? (meta && sequence.length === 2 ? sequence[1] : ''));
      this.refresh();
    });

  #suspend(): void {
    if (process.platform === 'win32') return;
    this.close();
    // Suspends the whole job, as Ctrl-Z does outside raw mode. Execution resumes here.
    process.kill(0, 'SIGTSTP');
    this.open();
  }

  #guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#listener.fail(error);
    }
  }

  #draw(): void {
    const { stdout } = this.#streams;
    const size = { width: stdout.columns || USUAL.width, height: stdout.rows || USUAL.height };
    const { canvas, cursor } = this.#view.frame(size);
    const lines = canvas.rows().map((row) => painted(row, this.#colours, true));
    const changes = lines.map((line, y) => (line === this.#shown[y] ? '' : `${CSI}${y + 1};1H${CSI}2K${line}`));
    this.#shown = lines;
    stdout.write(
      HIDE_CURSOR + changes.join('') + (cursor ? `${CSI}${cursor.y + 1};${cursor.x + 1}H${SHOW_CURSOR}` : ''),
    );
  }
}
