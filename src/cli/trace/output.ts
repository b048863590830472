/**
 * Where a trace goes. Text is gathered into pieces, and each piece is written before the next is made, so a slow disk
 * or pipe holds up the 6502 instead of filling memory.
 */

import type { Sink } from '../../trace/events.js';
import type { Formatter } from '../../trace/formats/spelling.js';
import { spareOthers } from '../files/failed-outputs.js';
import { OutputFile } from '../files/index.js';
import { writeOutNow } from '../process/standard-output.js';

type Destination = Pick<OutputFile, 'write' | 'commit' | 'discard'>;

const PIECE_CHARACTERS = 32768;

function standardOutput(whenUnread?: () => void): Destination {
  return { write: (content) => writeOutNow(content, whenUnread), commit(): void {}, discard(): void {} };
}

export function isStandardOutput(path: string | undefined): path is undefined | '-' | '/dev/stdout' {
  return path === undefined || path === '-' || path === '/dev/stdout';
}

export class TraceOutput {
  readonly #format: Formatter;
  readonly #isByProduct: boolean;
  #destination: Destination | undefined;
  #piece = '';

  /** A trace that `isByProduct` of other work lets that work go on when it cannot be written. */
  constructor(
    path: string | undefined,
    format: Formatter,
    inputs: readonly (string | undefined)[] = [],
    { isByProduct = false }: { isByProduct?: boolean } = {},
  ) {
    this.#format = format;
    this.#isByProduct = isByProduct;
    const whenUnread = isByProduct ? undefined : () => process.exit();
    this.#destination = isStandardOutput(path) ? standardOutput(whenUnread) : new OutputFile(path, inputs);
  }

  /** The `end` event puts the file in its place. */
  readonly sink: Sink = (event) => {
    if (!this.#destination) return;
    this.#piece += this.#format(event);
    const isLast = event.type === 'end';
    if (this.#piece.length < PIECE_CHARACTERS && !isLast) return;
    if (this.#isByProduct) spareOthers(() => this.#flush(isLast));
    else this.#flush(isLast);
  };

  /** Drops a file that has not been ended. */
  discard(): void {
    this.#destination?.discard();
    this.#destination = undefined;
  }

  #flush(isLast: boolean): void {
    const destination = this.#destination;
    // If the write fails or ends the process, nothing more is tried.
    this.#destination = undefined;
    destination?.write(this.#piece);
    this.#piece = '';
    if (isLast) destination?.commit();
    else this.#destination = destination;
  }
}
