/** Takes over a terminal for a full-screen view, and gives it back as it was. */

import type { Size } from './canvas.js';

export interface Streams {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
}

export const CSI: string = '\x1b[';
export const HIDE_CURSOR: string = `${CSI}?25l`;
export const SHOW_CURSOR: string = `${CSI}?25h`;
export const PLAIN: string = `${CSI}0m`;
/** The alternate screen, without wrapping: the last column is written to. */
const ENTER = `${CSI}?1049h${CSI}?7l`;
const LEAVE = `${PLAIN}${CSI}?7h${SHOW_CURSOR}${CSI}?1049l`;
/** For a terminal that does not know its size. */
const USUAL: Size = { width: 80, height: 24 };

export function moveTo(x: number, y: number): string {
  return `${CSI}${y + 1};${x + 1}H`;
}

export function windowSize({ columns, rows }: NodeJS.WriteStream): Size {
  return { width: columns || USUAL.width, height: rows || USUAL.height };
}

/** `close` is also called at a sudden exit, and first, so that other messages land on the ordinary screen. */
export function enterFullScreen({ stdin, stdout }: Streams, close: () => void): void {
  process.prependListener('exit', close);
  stdin.setRawMode(true);
  stdin.resume();
  stdout.write(ENTER);
}

export function leaveFullScreen({ stdin, stdout }: Streams, close: () => void): void {
  process.off('exit', close);
  stdin.pause();
  stdin.setRawMode(false);
  stdout.write(LEAVE);
}

/** Stops the whole job, as Ctrl-Z does outside raw mode, and returns when it goes on. */
export function stopJob(view: { open(): void; close(): void }): void {
  if (process.platform === 'win32') return;
  view.close();
  process.kill(0, 'SIGTSTP');
  view.open();
}
