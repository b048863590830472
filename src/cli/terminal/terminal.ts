/** A full-screen view of text, with its keys. */

import { emitKeypressEvents, type Key } from 'node:readline';
import type { ChalkInstance } from 'chalk';
import type { ScreenView } from '../play/views/view.js';
import { painted } from './canvas.js';
import {
  CSI,
  enterFullScreen,
  HIDE_CURSOR,
  leaveFullScreen,
  moveTo,
  SHOW_CURSOR,
  type Streams,
  stopJob,
  windowSize,
} from './full-screen.js';

export interface Listener {
  press(key: string): void;
  leave(): void;
  fail(error: unknown): void;
}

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
    emitKeypressEvents(stdin);
    stdin.on('keypress', this.#onKey).on('end', this.#listener.leave);
    stdout.on('resize', this.#redraw);
    enterFullScreen(this.#streams, this.close);
    this.#redraw();
  }

  readonly close = (): void => {
    const { stdin, stdout } = this.#streams;
    clearImmediate(this.#pendingDraw);
    this.#pendingDraw = undefined;
    stdin.off('keypress', this.#onKey).off('end', this.#listener.leave);
    stdout.off('resize', this.#redraw);
    leaveFullScreen(this.#streams, this.close);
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
      else if (ctrl && name === 'z') stopJob(this);
      else if (NAMED_KEYS.includes(name) || FUNCTION_KEY.test(name)) this.#listener.press(name);
      // A key that closely follows Esc arrives joined to it.
      else this.#listener.press(character ?? (meta && sequence.length === 2 ? sequence[1] : ''));
      this.refresh();
    });

  #guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#listener.fail(error);
    }
  }

  #draw(): void {
    const { stdout } = this.#streams;
    const { canvas, cursor } = this.#view.frame(windowSize(stdout));
    const lines = canvas.rows().map((row) => painted(row, this.#colours, true));
    const changes = lines.map((line, y) => (line === this.#shown[y] ? '' : `${moveTo(0, y)}${CSI}2K${line}`));
    this.#shown = lines;
    stdout.write(HIDE_CURSOR + changes.join('') + (cursor ? moveTo(cursor.x, cursor.y) + SHOW_CURSOR : ''));
  }
}
