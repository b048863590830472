/** Results go to stdout; notes and progress go to stderr, so that `--json` and pipes stay clean. */

import { terminalSafeJson } from '../../trace/formats/jsonl-writer.js';
import { printRaw } from './standard-output.js';

const PROGRESS_INTERVAL_MS = 100;
/** A log file is not told as often as a terminal. */
const LOGGED_PROGRESS_INTERVAL_MS = 5000;

/** How the user started us, for a command that they can paste. */
export const LAUNCHER: string =
  /^(npx|start)$/.test(process.env.npm_lifecycle_event ?? '') && /tanktics/.test(process.env.npm_lifecycle_script ?? '')
    ? 'npx tanktics'
    : 'tanktics';

export function print(...lines: string[]): void {
  printRaw(lines.map((line) => `${line}\n`).join(''));
}

export function printJson(document: unknown): void {
  // Indenting adds only line ends, so anything else that is not plain ASCII lies inside a string.
  print(JSON.stringify(document, null, 2).replace(/[^\n -~]+/g, (text) => terminalSafeJson(text).slice(1, -1)));
}

export function note(...lines: string[]): void {
  process.stderr.write(lines.map((line) => `${line}\n`).join(''));
}

/** Says how far long work has come. Work that is over quickly says nothing. */
export class Progress {
  #lastShown = Date.now();
  #isOnScreen = false;

  show(text: string): void {
    const { isTTY } = process.stderr;
    if (Date.now() - this.#lastShown < (isTTY ? PROGRESS_INTERVAL_MS : LOGGED_PROGRESS_INTERVAL_MS)) return;
    this.#lastShown = Date.now();
    this.#isOnScreen = isTTY;
    process.stderr.write(isTTY ? `\r${text}\x1b[K` : `working: ${text}\n`);
  }

  clear(): void {
    if (this.#isOnScreen) process.stderr.write('\r\x1b[K');
    this.#isOnScreen = false;
  }
}
