/** The terminal under a live run: asks what it can do, reads its keys, and says when it has room for another frame. */

import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Size } from '../terminal/canvas.js';
import {
  CSI,
  enterFullScreen,
  HIDE_CURSOR,
  leaveFullScreen,
  type Streams,
  stopJob,
  windowSize,
} from '../terminal/full-screen.js';
import { InputReader, type TerminalEvent } from './input-reader.js';
import { DELETE_KITTY_IMAGES, KITTY_QUESTION } from './kitty.js';

export interface Abilities {
  hasKitty: boolean;
  hasSixel: boolean;
  /** In pixels. */
  cell: Size | undefined;
}

export interface LiveListener {
  hear(event: TerminalEvent): void;
  /** What is on the screen can no longer be relied on. */
  redraw(): void;
  leave(): void;
}

/** Every terminal answers this, once it has dealt with all that came before. */
const ASK_ATTRIBUTES = `${CSI}c`;
/** In pixels, the surest last: the area for sixels, the window, and a cell. */
const ASK_SIZES = `${CSI}?2;1;0S${CSI}14t${CSI}16t`;
const ASK_KEYBOARD = `${CSI}?u`;
/** Every key as a sequence, with its release and its text. */
const [REPORT_KEYS, STOP_REPORTING_KEYS] = [`${CSI}>31u`, `${CSI}<u`];
/** Marked pastes, and word of the window losing the focus, after which no release would come. */
const [MODES_ON, MODES_OFF] = [`${CSI}?2004h${CSI}?1004h`, `${CSI}?2004l${CSI}?1004l`];
const ANSWER_MS = 300;
const ESCAPE_MS = 40;
const POLL_MS = 5;
const MOST_FRAMES_UNANSWERED = 2;
/** After this, an answer is taken to have been lost. */
const LONGEST_ANSWER_MS = 2000;

/** xterm may tell no other size. It is the window's unless that is too large, and then its rows do not divide it. */
function cellOfSixelArea(area: Size, window: Size): Size | undefined {
  const [width, height] = [area.width / window.width, area.height / window.height];
  if (!Number.isInteger(height)) return undefined;
  return { width: Number.isInteger(width) ? width : Math.ceil(height / 2), height };
}

export class LiveTerminal {
  readonly abilities: Abilities = { hasKitty: false, hasSixel: false, cell: undefined };
  readonly #streams: Streams;
  readonly #listener: LiveListener;
  readonly #reader = new InputReader();
  readonly #decoder = new StringDecoder('utf8');
  #escapeTimer: NodeJS.Timeout | undefined;
  #doesAnswer = false;
  #unanswered = 0;
  #askedAt = 0;
  #busyUntil = 0;

  constructor(streams: Streams, listener: LiveListener) {
    this.#streams = streams;
    this.#listener = listener;
  }

  get size(): Size {
    return windowSize(this.#streams.stdout);
  }

  /** A frame that finds it busy is dropped, so that a slow terminal or line never falls behind the keys. */
  get isBusy(): boolean {
    const now = performance.now();
    if (now > this.#askedAt + LONGEST_ANSWER_MS) this.#unanswered = 0;
    const isBehind = this.#doesAnswer && this.#unanswered >= MOST_FRAMES_UNANSWERED;
    return isBehind || now < this.#busyUntil || this.#streams.stdout.writableLength > 0;
  }

  open(): void {
    const { stdin, stdout } = this.#streams;
    stdin.on('data', this.#onData).on('end', this.#listener.leave);
    stdout.on('resize', this.#onResize);
    enterFullScreen(this.#streams, this.close);
    // These would take the question for a new title.
    const isMultiplexer = /^(screen|tmux)/.test(process.env.TERM ?? '') || process.env.TMUX !== undefined;
    this.#ask(HIDE_CURSOR + MODES_ON + (isMultiplexer ? '' : KITTY_QUESTION) + ASK_KEYBOARD + ASK_SIZES);
    this.#listener.redraw();
  }

  readonly close = (): void => {
    const { stdin, stdout } = this.#streams;
    clearTimeout(this.#escapeTimer);
    stdin.off('data', this.#onData).off('end', this.#listener.leave);
    stdout.off('resize', this.#onResize).write(this.#quieten() + (this.abilities.hasKitty ? DELETE_KITTY_IMAGES : ''));
    leaveFullScreen(this.#streams, this.close);
  };

  /** Waits a short while for the answers that are due. Any that come later are still heeded. */
  async settle(): Promise<void> {
    const deadline = performance.now() + (this.#doesAnswer ? LONGEST_ANSWER_MS : ANSWER_MS);
    while (this.#unanswered > 0 && performance.now() < deadline) await sleep(POLL_MS);
  }

  /** To come before `close`, or answers and releases that are on their way would be typed into the shell. */
  async drain(): Promise<void> {
    if (!this.#doesAnswer || this.#streams.stdin.readableEnded || this.#streams.stdin.destroyed) return;
    this.#ask(this.#quieten());
    await this.settle();
  }

  async stopJob(): Promise<void> {
    await this.drain();
    stopJob(this);
  }

  /** It rests for as long as the frame took to make and send, which leaves the machine at least half of the time. */
  show(draw: () => string): void {
    const start = performance.now();
    const text = draw();
    if (text === '') return;
    if (this.#doesAnswer) this.#ask(text);
    else this.#streams.stdout.write(text);
    this.#busyUntil = 2 * performance.now() - start;
  }

  #quieten(): string {
    const keys = this.#reader.hasReleases ? STOP_REPORTING_KEYS : '';
    this.#reader.hasReleases = false;
    return keys + MODES_OFF;
  }

  #ask(text: string): void {
    this.#unanswered++;
    this.#askedAt = performance.now();
    this.#streams.stdout.write(text + ASK_ATTRIBUTES);
  }

  readonly #onResize = (): void => {
    this.#streams.stdout.write(ASK_SIZES);
    this.#listener.redraw();
  };

  readonly #onData = (bytes: Buffer): void => {
    clearTimeout(this.#escapeTimer);
    this.#heed(this.#reader.read(this.#decoder.write(bytes)));
    if (this.#reader.isUndecided) this.#escapeTimer = setTimeout(() => this.#heed(this.#reader.flush()), ESCAPE_MS);
  };

  #heed(events: readonly TerminalEvent[]): void {
    const { abilities, size } = this;
    for (const event of events) {
      if (event.kind === 'attributes') {
        this.#doesAnswer = true;
        this.#unanswered = Math.max(0, this.#unanswered - 1);
        abilities.hasSixel = event.hasSixel;
      } else if (event.kind === 'kittyGraphics') abilities.hasKitty = true;
      else if (event.kind === 'kittyKeyboard') {
        if (!this.#reader.hasReleases) this.#streams.stdout.write(REPORT_KEYS);
        this.#reader.hasReleases = true;
      } else if (event.kind === 'cellSize') abilities.cell = { width: event.width, height: event.height };
      else if (event.kind === 'windowSize') {
        abilities.cell = {
          width: Math.floor(event.width / size.width),
          height: Math.floor(event.height / size.height),
        };
      } else if (event.kind === 'sixelArea') abilities.cell = cellOfSixelArea(event, size) ?? abilities.cell;
      else this.#listener.hear(event);
    }
  }
}
