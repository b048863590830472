/** P:, which keeps what it is sent. */

import { EOL } from '../../atascii.js';
import { AtariError } from '../../errors.js';
import type { Device } from '../handler-tables.js';
import { TIMEOUT } from '../status.js';
import { type DeviceContext, work } from './context.js';

const PAPER_BYTES = 0x100000;
const BYTE_CYCLES = 1000;

export class PrinterDevice implements Device {
  printed: number[] = [];
  readonly #context: DeviceContext;

  constructor(context: DeviceContext) {
    this.#context = context;
  }

  open(): void {}

  status(): void {}

  put(_channel: number, byte: number): void {
    if (this.printed.length >= PAPER_BYTES) {
      throw new AtariError(TIMEOUT, `the printer is out of paper after ${PAPER_BYTES} bytes`);
    }
    this.printed.push(byte);
    work(this.#context, BYTE_CYCLES);
  }

  /** Closing sends an unfinished line, and ends it. */
  close(): void {
    if ((this.printed.at(-1) ?? EOL) !== EOL) this.printed.push(EOL);
  }
}
