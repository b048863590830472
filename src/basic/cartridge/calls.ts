/** BASIC's ways out of its trap: it sets the 6502 going at one of the cartridge's calls, and waits for it to come back. */

import { pushWord } from '../../cpu/subroutines.js';
import { readWord, writeWord } from '../../cpu/words.js';
import { ICAX1, ICAX2, ICPTL, IOCB_BYTES, iocbOf, ZIOCB } from '../../firmware/cio/iocb.js';
import { FIRST_ERROR, SUCCESS } from '../../firmware/cio/status.js';
import { AtariError } from '../../firmware/errors.js';
import { FR0 } from '../../firmware/locations.js';
import { BASIC_SYMBOLS } from '../../firmware/rom/basic.generated.js';
import type { Machine } from '../../machine/machine.js';
import type { SystemCalls } from '../interpreter/cio.js';
import { type Journal, SUSPENSION } from '../interpreter/journal.js';
import type { UsrStart } from '../interpreter/system.js';

/** The devices that TypeScript serves. */
export interface BuiltInDevices {
  /** Does at once what the put routine at `address` would, if it can, and gives its cycles. Throws AtariError. */
  put(address: number, channel: number, byte: number): number | undefined;
  /** The last error of any of them, once. */
  takeError(): AtariError | undefined;
}

export interface CallsState {
  /** What the 6502 has gone to do. */
  away: 'cio' | 'put' | 'usr' | null;
  /** What is still to go through a put vector. */
  output: { channel: number; bytes: number[] } | null;
  /** The 6502's cycles that BASIC has yet to stand still for. */
  owed: number;
  /** The time spent in USR calls that have returned, and when the last began. */
  usrCycles: number;
  usrStart: number;
}

/** About a frame. Output that has taken longer waits for the clock, so that it is seen to appear and can be stopped. */
const LONGEST_BURST = 20_000;
const DONE = SUCCESS << 8;
const EMPTY_STACK = 0xff;

export class CartridgeCalls implements SystemCalls {
  state: CallsState = { away: null, output: null, owed: 0, usrCycles: 0, usrStart: 0 };
  readonly #machine: Machine;
  readonly #journal: Journal;
  readonly #devices: BuiltInDevices;
  #putError: AtariError | undefined;

  constructor(machine: Machine, journal: Journal, devices: BuiltInDevices) {
    this.#machine = machine;
    this.#journal = journal;
    this.#devices = devices;
  }

  get machineCodeCycles(): number {
    const { away, usrCycles, usrStart } = this.state;
    return usrCycles + (away === 'usr' ? this.#machine.cycles - usrStart : 0);
  }

  callCio(channel: number): never {
    this.#devices.takeError();
    this.#leave('cio', BASIC_SYMBOLS.callCio, channel, 0);
    throw SUSPENSION;
  }

  put(channel: number, bytes: ArrayLike<number>): number {
    const result = this.#send(channel, bytes);
    if (result === undefined) throw SUSPENSION;
    return result;
  }

  errorOf(code: number): AtariError | undefined {
    const error = this.#putError ?? this.#devices.takeError();
    this.#putError = undefined;
    return error?.code === code ? error : undefined;
  }

  /** The routine pulls the count, and then each argument in order, high byte first. */
  usr({ address, args }: UsrStart): never {
    const { cpu, memory } = this.#machine;
    this.#leave('usr', BASIC_SYMBOLS.callUsr, 0, args.length);
    pushWord(cpu, BASIC_SYMBOLS.returned - 1);
    for (const argument of args.toReversed()) {
      cpu.push(argument & 0xff);
      cpu.push(argument >> 8);
    }
    cpu.push(args.length);
    writeWord(memory, FR0, address);
    this.state.usrStart = this.#machine.cycles;
    throw SUSPENSION;
  }

  /** The 6502 is back at the trap. */
  noteReturn(): void {
    const { cpu, memory } = this.#machine;
    const { state } = this;
    if (state.away === 'usr') this.#journal.finish(readWord(memory, FR0));
    else if (state.away === 'cio' || cpu.y >= FIRST_ERROR) {
      this.#journal.finish((cpu.y << 8) | cpu.a);
      state.output = null;
    }
    state.usrCycles = this.machineCodeCycles;
    state.away = null;
  }

  /** Goes on with output that had to wait. */
  sendMore({ channel, bytes }: NonNullable<CallsState['output']>): void {
    this.state.output = null;
    const result = this.#send(channel, bytes);
    if (result !== undefined) this.#journal.finish(result);
  }

  /** For a call that will never return. */
  abandon(): void {
    this.state = { ...this.state, usrCycles: this.machineCodeCycles, away: null, output: null, owed: 0 };
  }

  /** Gives undefined if some of it has to wait. */
  #send(channel: number, bytes: ArrayLike<number>): number | undefined {
    const { memory } = this.#machine;
    const { state } = this;
    const iocb = iocbOf(channel);
    const routine = (readWord(memory, iocb + ICPTL) + 1) & 0xffff;
    memory[ZIOCB + ICAX1] = memory[iocb + ICAX1];
    memory[ZIOCB + ICAX2] = memory[iocb + ICAX2];
    let sent = 0;
    try {
      while (sent < bytes.length && state.away === null && state.owed < LONGEST_BURST) {
        const byte = bytes[sent++];
        const cycles = this.#devices.put(routine, channel, byte);
        if (cycles === undefined) this.#leave('put', BASIC_SYMBOLS.callPut, channel, byte);
        else state.owed += cycles;
      }
    } catch (error) {
      if (!(error instanceof AtariError)) throw error;
      this.#putError = error;
      return error.code << 8;
    }
    if (sent === bytes.length && state.away === null) return DONE;
    state.output = { channel, bytes: Array.prototype.slice.call(bytes, sent) };
    return undefined;
  }

  #leave(away: CallsState['away'], address: number, channel: number, byte: number): void {
    const { cpu } = this.#machine;
    this.state.away = away;
    cpu.a = byte;
    cpu.x = channel * IOCB_BYTES;
    cpu.s = EMPTY_STACK;
    cpu.pc = address;
  }
}
