/** Input and output as BASIC does them: it fills in an IOCB and calls CIO. Each throws AtariError or KeyWanted. */

import { readWord, writeWord } from '../../cpu/words.js';
import { EOL } from '../atascii.js';
import { AtariError } from '../errors.js';
import type { Commands } from './commands.js';
import type { Handlers } from './handlers.js';
import * as io from './iocb.js';

/** A handler needs the name in memory. No program can keep anything in this page, which has no RAM. */
const NAME_BUFFER = 0xcf00;
const NAME_BUFFER_BYTES = 255;

export class Cio {
  readonly #memory: Uint8Array;
  readonly #commands: Commands;
  readonly #handlers: Handlers;

  constructor(memory: Uint8Array, commands: Commands, handlers: Handlers) {
    this.#memory = memory;
    this.#commands = commands;
    this.#handlers = handlers;
  }

  isOpen(channel: number): boolean {
    return this.#memory[io.iocbOf(channel) + io.ICHID] !== io.CLOSED;
  }

  open(channel: number, name: Uint8Array, aux1: number, aux2: number): void {
    this.special(channel, io.OPEN, name, aux1, aux2);
  }

  close(channel: number): void {
    this.#execute(channel, io.CLOSE);
  }

  /** Goes straight through the IOCB's put-byte vector, as BASIC does, so a program can redirect it with POKEs. */
  putByte(channel: number, byte: number): void {
    const memory = this.#memory;
    const iocb = io.iocbOf(channel);
    memory[io.ZIOCB + io.ICAX1] = memory[iocb + io.ICAX1];
    memory[io.ZIOCB + io.ICAX2] = memory[iocb + io.ICAX2];
    this.#handlers.call((readWord(memory, iocb + io.ICPTL) + 1) & 0xffff, channel, byte & 0xff);
  }

  getByte(channel: number): number {
    writeWord(this.#memory, io.iocbOf(channel) + io.ICBLL, 0);
    return this.#execute(channel, io.GET_BYTES);
  }

  /** Gives the number of bytes stored, with the EOL. */
  getRecord(channel: number, address: number, length: number): number {
    this.#setBuffer(channel, address, length);
    this.#execute(channel, io.GET_RECORD);
    return readWord(this.#memory, io.iocbOf(channel) + io.ICBLL);
  }

  /** Any XIO. */
  special(channel: number, command: number, name: Uint8Array, aux1: number, aux2: number): void {
    this.#setBuffer(channel, NAME_BUFFER, NAME_BUFFER_BYTES);
    this.#memory.set([...name.subarray(0, NAME_BUFFER_BYTES), EOL], NAME_BUFFER);
    this.#memory.set([aux1, aux2], io.iocbOf(channel) + io.ICAX1);
    this.#execute(channel, command);
  }

  /** An error is the answer here, as it is to BASIC's STATUS, and is not thrown. */
  status(channel: number): number {
    const iocb = io.iocbOf(channel);
    try {
      this.#execute(channel, io.STATUS);
    } catch (error) {
      if (!(error instanceof AtariError)) throw error;
    }
    return this.#memory[iocb + io.ICSTA];
  }

  note(channel: number): { sector: number; byte: number } {
    const iocb = io.iocbOf(channel);
    this.#execute(channel, io.NOTE);
    return { sector: readWord(this.#memory, iocb + io.ICAX3), byte: this.#memory[iocb + io.ICAX5] };
  }

  point(channel: number, sector: number, byte: number): void {
    this.#memory.set([sector, sector >> 8, byte], io.iocbOf(channel) + io.ICAX3);
    this.#execute(channel, io.POINT);
  }

  #setBuffer(channel: number, address: number, length: number): void {
    const iocb = io.iocbOf(channel);
    writeWord(this.#memory, iocb + io.ICBAL, address);
    writeWord(this.#memory, iocb + io.ICBLL, length);
  }

  #execute(channel: number, command: number): number {
    this.#memory[io.iocbOf(channel) + io.ICCOM] = command;
    return this.#commands.execute(channel, 0);
  }
}
