/** Calls a device handler's routine by its address, whether it is one of ours or a program's own machine code. */

import { formatAddress } from '../../input/numbers.js';
import { CYCLES_PER_SECOND } from '../../machine/clock.js';
import type { Atari } from '../atari.js';
import { AtariError } from '../errors.js';
import * as tables from './handler-tables.js';
import { IOCB_BYTES } from './iocb.js';
import { type RomEntries, returnWithStatus } from './machine-code.js';
import { FIRST_ERROR, LAST_BYTE_READ, NOT_OPEN, NOT_SUPPORTED, SUCCESS } from './status.js';

const HANDLER_CYCLE_LIMIT = 60 * CYCLES_PER_SECOND;

export class Handlers {
  readonly #atari: Atari;
  readonly #code: RomEntries;
  readonly #routines = new Map<number, tables.HandlerRoutine>();

  constructor(atari: Atari, code: RomEntries, devices: Partial<Record<tables.DeviceLetter, tables.Device>>) {
    this.#atari = atari;
    this.#code = code;
    this.#add(tables.SUCCEED, 'handler success', () => undefined);
    this.#add(tables.REFUSE, 'handler refusal', refuse);
    this.#add(tables.PUT_WHEN_CLOSED, 'closed channel put', (channel) => {
      throw new AtariError(NOT_OPEN, `channel ${channel} is not open`);
    });
    for (const [letter, table] of tables.HANDLER_TABLES) {
      const device = devices[letter];
      if (device) this.#install(letter, table, device);
    }
  }

  /** Gives what a Routine gives, and throws what it throws. */
  call(address: number, channel: number, byte: number): number {
    const routine = this.#routines.get(address);
    if (routine) return routine(channel, byte) ?? byte;
    const registers = { a: byte, x: channel * IOCB_BYTES, y: NOT_SUPPORTED };
    const { a, y } = this.#code.callAside('the device handler', address, HANDLER_CYCLE_LIMIT, registers);
    if (y >= FIRST_ERROR) throw new AtariError(y, `the program's device handler at ${formatAddress(address)} failed`);
    return y === LAST_BYTE_READ ? a | tables.IS_LAST : a;
  }

  #install(letter: tables.DeviceLetter, table: tables.HandlerTable, device: tables.Device): void {
    tables.installHandler(this.#atari.memory, letter, table);
    for (const [index, operation] of tables.OPERATIONS.entries()) {
      const address = table.routines[index];
      const routine = (device[operation]?.bind(device) ?? refuse) as tables.HandlerRoutine;
      if (!this.#routines.has(address)) this.#add(address, `${letter}: ${operation}`, routine);
    }
  }

  #add(address: number, name: string, routine: tables.HandlerRoutine): void {
    const { cpu } = this.#atari;
    this.#routines.set(address, routine);
    this.#code.serve(address, name, () =>
      returnWithStatus(cpu, () => {
        const result = routine(cpu.x / IOCB_BYTES, cpu.a) ?? cpu.a;
        cpu.a = result & 0xff;
        return statusOf(result);
      }),
    );
  }
}

/** The status that goes with what a routine gave. */
export function statusOf(result: number): number {
  return result & tables.IS_LAST ? LAST_BYTE_READ : SUCCESS;
}

function refuse(): never {
  throw new AtariError(NOT_SUPPORTED, 'the device cannot do that');
}
