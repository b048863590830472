/** Where commands come from: a script, a pipe, or a prompt with history and completion. */

import { createInterface, type Interface } from 'node:readline';

export interface SourceOptions {
  readonly script: string | undefined;
  readonly isAttended: boolean;
  complete(line: string): string[];
  /** Ctrl-C stops the program, and not the debugger. */
  interrupt(): void;
}

const LEAVING_SIGNALS = ['SIGTERM', 'SIGHUP'] as const;
const HISTORY_LINES = 1000;

export class CommandSource {
  /** After a kill or a closed terminal, no more commands are to be run. */
  isLeaving = false;
  readonly #options: SourceOptions;
  readonly #reader: Interface | undefined;
  #isBusy = false;

  constructor(options: SourceOptions) {
    const { script, isAttended, complete } = options;
    const completer = (line: string): [string[], string] => [complete(line), /[^\s;]*$/.exec(line)?.[0] ?? ''];
    const terminal = { output: process.stdout, prompt: '(tanktics) ', completer, historySize: HISTORY_LINES };
    this.#options = options;
    this.#reader =
      script === undefined ? createInterface({ input: process.stdin, ...(isAttended && terminal) }) : undefined;
    this.#reader?.on('SIGINT', this.#interrupt);
    process.on('SIGINT', this.#interrupt);
    for (const signal of LEAVING_SIGNALS) process.on(signal, this.#leave);
  }

  async *lines(): AsyncGenerator<string> {
    const { script = '', isAttended } = this.#options;
    if (isAttended) this.#reader?.prompt();
    for await (const line of this.#reader ?? [script]) {
      this.#isBusy = true;
      yield line.replace(/^\uFEFF/, '');
      this.#isBusy = false;
      if (isAttended) this.#reader?.prompt();
    }
    if (isAttended) process.stdout.write('\n');
  }

  close(): void {
    this.#reader?.close();
    process.off('SIGINT', this.#interrupt);
    for (const signal of LEAVING_SIGNALS) process.off(signal, this.#leave);
  }

  readonly #interrupt = (): void => {
    if (this.#isBusy) this.#options.interrupt();
    else if (!this.#options.isAttended) this.#leave();
    else {
      this.#reader?.write(null, { ctrl: true, name: 'e' });
      this.#reader?.write(null, { ctrl: true, name: 'u' });
      process.stdout.write('\nThe program is stopped already. To leave, type quit or Ctrl-D.\n');
      this.#reader?.prompt();
    }
  };

  readonly #leave = (): void => {
    this.isLeaving = true;
    this.#options.interrupt();
    this.#reader?.close();
  };
}
