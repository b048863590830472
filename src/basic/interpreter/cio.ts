/** Input and output as BASIC does them: it fills in an IOCB and calls CIO. Each call is one step of the journal. */

import { readWord, writeWord } from '../../cpu/words.js';
import { EOL } from '../../firmware/atascii.js';
import * as io from '../../firmware/cio/iocb.js';
import { END_OF_FILE, FIRST_ERROR, NO_SUCH_DEVICE } from '../../firmware/cio/status.js';
import { AtariError } from '../../firmware/errors.js';
import { quoted } from '../../input/text.js';
import { sourceOf } from '../text/source.js';
import { ioCauseOf } from './io-errors.js';
import type { Journal } from './journal.js';
import { LBUFF, LOMEM } from './pointers.js';

/** The first two suspend the statement if they need the 6502. They give the status, times 256, plus the accumulator. */
export interface SystemCalls {
  callCio(channel: number): number;
  /** Through the IOCB's put vector, so that a program can redirect it with POKEs. It stops at an error. */
  put(channel: number, bytes: ArrayLike<number>): number;
  /** The device's own words for the error that it has just given. */
  errorOf(code: number): AtariError | undefined;
}

const PUT_BYTES = 11;
const LONGEST_NAME = 127;
/** Files pass through LBUFF, of which only this much is clear of page 6. */
const BLOCK_BYTES = 128;

export class Cio {
  readonly #memory: Uint8Array;
  readonly #journal: Journal;
  readonly #calls: SystemCalls;

  constructor(memory: Uint8Array, journal: Journal, calls: SystemCalls) {
    this.#memory = memory;
    this.#journal = journal;
    this.#calls = calls;
  }

  open(channel: number, name: Uint8Array, aux1: number, aux2: number): void {
    this.special(channel, io.OPEN, name, aux1, aux2);
  }

  close(channel: number): void {
    this.#check(channel, this.#close(channel));
  }

  /** Whatever goes wrong. */
  release(channel: number): void {
    this.#close(channel);
  }

  putByte(channel: number, byte: number): void {
    this.putBytes(channel, [byte]);
  }

  putBytes(channel: number, bytes: ArrayLike<number>): void {
    this.#check(
      channel,
      this.#journal.value(() => this.#calls.put(channel, bytes)),
    );
  }

  getByte(channel: number): number {
    const result = this.#execute(channel, io.GET_BYTES, (iocb) => writeWord(this.#memory, iocb + io.ICBLL, 0));
    return this.#check(channel, result);
  }

  /** Gives the number of bytes stored, with the EOL. */
  getRecord(channel: number, address: number, length: number): number {
    this.#check(channel, this.#transfer(channel, io.GET_RECORD, address, length));
    return this.#countOn(channel);
  }

  /** Reads on until the statement has `total` bytes, or the file ends. Gives all that it has. */
  readUpTo(channel: number, total: number): readonly number[] {
    const { received } = this.#journal;
    const readBlock = (): number => {
      const result = this.#transfer(channel, io.GET_BYTES, LBUFF, Math.min(BLOCK_BYTES, total - received.length));
      if (result >> 8 !== END_OF_FILE) this.#check(channel, result);
      received.push(...this.#memory.subarray(LBUFF, LBUFF + Math.min(BLOCK_BYTES, this.#countOn(channel))));
      return Number(result >> 8 !== END_OF_FILE && received.length < total);
    };
    let hasMore = 1;
    while (hasMore) hasMore = this.#journal.value(readBlock);
    return received;
  }

  writeBlocks(channel: number, bytes: Uint8Array): void {
    for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
      const result = this.#execute(channel, PUT_BYTES, (iocb) => {
        const block = bytes.subarray(start, start + BLOCK_BYTES);
        this.#memory.set(block, LBUFF);
        this.#setBuffer(iocb, LBUFF, block.length);
      });
      this.#check(channel, result);
    }
  }

  /** Any XIO. The name goes in the buffer at LOMEM, where Atari's BASIC keeps its arguments. */
  special(channel: number, command: number, name: Uint8Array, aux1: number, aux2: number): void {
    const memory = this.#memory;
    const result = this.#execute(channel, command, (iocb) => {
      const buffer = readWord(memory, LOMEM);
      const length = Math.min(name.length, LONGEST_NAME);
      for (let index = 0; index < length; index++) memory[buffer + index] = name[index];
      memory[buffer + length] = EOL;
      this.#setBuffer(iocb, buffer, 0xff);
      memory[iocb + io.ICAX1] = aux1;
      memory[iocb + io.ICAX2] = aux2;
    });
    if (result >> 8 === NO_SUCH_DEVICE)
      throw new AtariError(NO_SUCH_DEVICE, `${quoted(sourceOf(name))} names no device`);
    this.#check(channel, result);
  }

  /** An error is the answer here, as it is to BASIC's STATUS, and is not thrown. */
  status(channel: number): number {
    return this.#execute(channel, io.STATUS) >> 8;
  }

  note(channel: number): { sector: number; byte: number } {
    const iocb = io.iocbOf(channel);
    this.#check(channel, this.#execute(channel, io.NOTE));
    return { sector: readWord(this.#memory, iocb + io.ICAX3), byte: this.#memory[iocb + io.ICAX5] };
  }

  point(channel: number, sector: number, byte: number): void {
    const setPlace = (iocb: number): void => this.#memory.set([sector, sector >> 8, byte], iocb + io.ICAX3);
    this.#check(channel, this.#execute(channel, io.POINT, setPlace));
  }

  #close(channel: number): number {
    const isClosed = (): boolean => this.#memory[io.iocbOf(channel) + io.ICHID] === io.CLOSED;
    return this.#journal.value(() => (isClosed() ? 0 : this.#call(channel, io.CLOSE)));
  }

  #countOn(channel: number): number {
    return readWord(this.#memory, io.iocbOf(channel) + io.ICBLL);
  }

  #setBuffer(iocb: number, address: number, length: number): void {
    writeWord(this.#memory, iocb + io.ICBAL, address);
    writeWord(this.#memory, iocb + io.ICBLL, length);
  }

  #transfer(channel: number, command: number, address: number, length: number): number {
    return this.#execute(channel, command, (iocb) => this.#setBuffer(iocb, address, length));
  }

  #execute(channel: number, command: number, prepare?: (iocb: number) => void): number {
    return this.#journal.value(() => {
      prepare?.(io.iocbOf(channel));
      return this.#call(channel, command);
    });
  }

  #call(channel: number, command: number): number {
    this.#memory[io.iocbOf(channel) + io.ICCOM] = command;
    return this.#calls.callCio(channel);
  }

  /** Gives the accumulator. */
  #check(channel: number, result: number): number {
    const code = result >> 8;
    if (code < FIRST_ERROR) return result & 0xff;
    const cause = ioCauseOf(code)?.replace('the channel', `channel ${channel}`);
    throw this.#calls.errorOf(code) ?? new AtariError(code, cause ?? `the device on channel ${channel} failed`);
  }
}
