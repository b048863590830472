/** A printer that takes lines as the Atari 820 does, and keeps them. */

import { type Command, cyclesIn, FAULT, type Pace, type SerialDevice, type SioReply } from './protocol.js';

export interface PrinterState {
  readonly printed: Uint8Array;
  readonly faults: number;
  readonly mode: number;
}

const [STATUS, WRITE] = [0x53, 0x57];
const EOL = 0x9b;
/** By AUX1: normal, sideways and double width. */
const FRAME_BYTES: Readonly<Record<string, number | undefined>> = { N: 40, S: 29, D: 20 };
/** In units of 64 frames. */
const TIMEOUT = 6;
const TIMING_MS = { bit: 0.052, byte: 0.53, status: 1, line: 1000 } as const;
/** After this many bytes it is out of paper. */
const MOST_PRINTED = 0x400000;

export class Printer implements SerialDevice {
  readonly pace: Pace;
  readonly #cyclesPerSecond: number;
  #printed: number[] = [];
  #faults = 0;
  #mode = 0;

  constructor(cyclesPerSecond: number) {
    this.#cyclesPerSecond = cyclesPerSecond;
    this.pace = {
      cyclesPerBit: cyclesIn(TIMING_MS.bit, cyclesPerSecond),
      cyclesPerByte: cyclesIn(TIMING_MS.byte, cyclesPerSecond),
    };
  }

  /** In ATASCII, without the padding that follows the end of a line. */
  get printed(): Uint8Array {
    return Uint8Array.from(this.#printed);
  }

  accept({ code, aux }: Command): number | undefined {
    if (code === STATUS) return 0;
    const length = code === WRITE ? (FRAME_BYTES[String.fromCharCode(aux & 0xff)] ?? FRAME_BYTES.N) : undefined;
    if (length === undefined) this.#faults = FAULT.command;
    return length;
  }

  refuseData(): void {
    this.#faults = FAULT.data;
  }

  execute({ code, aux }: Command, data: Uint8Array, time: number): SioReply {
    const status = Uint8Array.of(this.#faults, this.#mode, TIMEOUT, 0);
    const readyAt = time + cyclesIn(code === STATUS ? TIMING_MS.status : TIMING_MS.line, this.#cyclesPerSecond);
    this.#faults = 0;
    if (code === STATUS) return { isError: false, data: status, readyAt };
    this.#mode = aux & 0xff;
    const isError = this.#printed.length >= MOST_PRINTED;
    if (!isError) this.#printed.push(...data.subarray(0, data.indexOf(EOL) + 1 || data.length));
    return { isError, readyAt };
  }

  save(): PrinterState {
    return { printed: this.printed, faults: this.#faults, mode: this.#mode };
  }

  restore({ printed, faults, mode }: PrinterState): void {
    this.#printed = Array.from(printed);
    this.#faults = faults;
    this.#mode = mode;
  }
}
