/** The central input and output routine: carries out the command in a channel's IOCB, as a call to CIOV does. */

import { readWord, writeWord } from '../../cpu/words.js';
import { quoted } from '../../input/text.js';
import type { Atari } from '../atari.js';
import { EOL } from '../atascii.js';
import { AtariError } from '../errors.js';
import { markClosed, markOpen } from './boot.js';
import { findHandler, isHandler, type Operation, routineOf } from './handler-tables.js';
import { type Handlers, statusOf } from './handlers.js';
import * as io from './iocb.js';
import * as status from './status.js';

/** Set in the commands that move bytes, and clear in those that move records. */
const BYTES_BIT = 2;
const CIO_CYCLES = 300;
/** A record that has gone on for this long past its buffer will never end: S: gives no EOL, for one. */
const LONGEST_OVERRUN = 0x100000;

export class Commands {
  /** The bytes that a read had stored when it had to wait for a key. */
  bytesBeforeWait = 0;
  readonly #atari: Atari;
  readonly #memory: Uint8Array;
  readonly #handlers: Handlers;

  constructor(atari: Atari, handlers: Handlers) {
    this.#atari = atari;
    this.#memory = atari.memory;
    this.#handlers = handlers;
  }

  /** `byte` and the result are the accumulator, which carries the data when the buffer's length is zero. */
  execute(channel: number, byte: number): number {
    const memory = this.#memory;
    const iocb = io.iocbOf(channel);
    memory.copyWithin(io.ZIOCB, iocb, iocb + io.ICAX3);
    try {
      const result = this.#dispatch(channel, iocb, byte);
      memory[iocb + io.ICSTA] = statusOf(result);
      this.#atari.clock.spend(CIO_CYCLES);
      return result & 0xff;
    } catch (error) {
      if (error instanceof AtariError) memory[iocb + io.ICSTA] = error.code;
      throw error;
    }
  }

  #dispatch(channel: number, iocb: number, byte: number): number {
    const command = this.#memory[iocb + io.ICCOM];
    const isOpen = isHandler(this.#memory[iocb + io.ICHID]);
    if (command < io.OPEN) throw new AtariError(status.BAD_COMMAND, `${command} is not an I/O command`);
    if (command === io.OPEN) return this.#open(channel, iocb);
    if (command === io.CLOSE) return isOpen ? this.#close(channel, iocb) : byte;
    if (command >= io.STATUS) {
      if (!isOpen) this.#findDevice();
      return this.#call(command === io.STATUS ? 'status' : 'special', channel, byte);
    }
    if (!isOpen) throw new AtariError(status.NOT_OPEN, `channel ${channel} is not open`);
    const isRecord = (command & BYTES_BIT) === 0;
    const mode = this.#memory[iocb + io.ICAX1];
    if (command & io.READ) {
      if (mode & io.READ) return this.#read(channel, iocb, isRecord);
      throw new AtariError(status.WRITE_ONLY, `channel ${channel} is not open for reading`);
    }
    if (mode & io.WRITE) return this.#write(channel, iocb, isRecord, byte);
    throw new AtariError(status.READ_ONLY, `channel ${channel} is not open for writing`);
  }

  /** As on an Atari, a channel whose device refuses to open it stays taken until it is closed. */
  #open(channel: number, iocb: number): number {
    const memory = this.#memory;
    if (memory[iocb + io.ICHID] !== io.CLOSED) {
      throw new AtariError(status.ALREADY_OPEN, `channel ${channel} is already open`);
    }
    const handler = this.#findDevice();
    markOpen(memory, iocb, handler, memory[io.ZIOCB + io.ICDNO]);
    try {
      return this.#call('open', channel, 0);
    } catch (error) {
      if (error instanceof status.KeyWanted) markClosed(memory, iocb);
      throw error;
    }
  }

  #close(channel: number, iocb: number): number {
    try {
      return this.#call('close', channel, 0);
    } finally {
      markClosed(this.#memory, iocb);
    }
  }

  #findDevice(): number {
    const name = io.nameInBuffer(this.#memory);
    const handler = findHandler(this.#memory, name);
    if (handler === undefined) throw new AtariError(status.NO_SUCH_DEVICE, `${quoted(name)} names no device`);
    this.#memory[io.ZIOCB + io.ICHID] = handler;
    this.#memory[io.ZIOCB + io.ICDNO] = /^.[1-9]/s.test(name) ? Number(name[1]) : 1;
    return handler;
  }

  #read(channel: number, iocb: number, isRecord: boolean): number {
    const buffer = readWord(this.#memory, iocb + io.ICBAL);
    const length = readWord(this.#memory, iocb + io.ICBLL);
    if (length === 0) return this.#call('get', channel, 0);
    let count = this.bytesBeforeWait;
    this.bytesBeforeWait = 0;
    let result: number;
    try {
      do {
        result = this.#call('get', channel, 0);
        if (count < length) this.#atari.poke((buffer + count) & 0xffff, result & 0xff);
        count++;
      } while (isRecord ? (result & 0xff) !== EOL && count < length + LONGEST_OVERRUN : count < length);
    } catch (error) {
      if (error instanceof status.KeyWanted) this.bytesBeforeWait = count;
      else writeWord(this.#memory, iocb + io.ICBLL, Math.min(count, length));
      throw error;
    }
    writeWord(this.#memory, iocb + io.ICBLL, Math.min(count, length));
    if (count <= length) return result;
    this.#atari.poke((buffer + length - 1) & 0xffff, EOL);
    throw new AtariError(status.RECORD_TOO_LONG, `the record is longer than its buffer of ${length} bytes`);
  }

  #write(channel: number, iocb: number, isRecord: boolean, accumulator: number): number {
    const buffer = readWord(this.#memory, iocb + io.ICBAL);
    const length = readWord(this.#memory, iocb + io.ICBLL);
    let byte = accumulator;
    let count = 0;
    try {
      if (length === 0) this.#call('put', channel, byte);
      while (count < length) {
        byte = this.#atari.peek((buffer + count) & 0xffff);
        this.#call('put', channel, byte);
        count++;
        if (isRecord && byte === EOL) break;
      }
      if (isRecord && byte !== EOL) this.#call('put', channel, EOL);
      return byte;
    } finally {
      writeWord(this.#memory, iocb + io.ICBLL, count);
    }
  }

  #call(operation: Operation, channel: number, byte: number): number {
    const handler = this.#memory[io.ZIOCB + io.ICHID];
    return this.#handlers.call(routineOf(this.#memory, handler, operation), channel, byte);
  }
}
