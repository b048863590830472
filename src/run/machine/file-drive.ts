/** D: for a BASIC with no DOS: a handler in HATABS whose routines are hooks, over the built-in firmware's file store. */

import { readWord, writeWord } from '../../cpu/words.js';
import { returnWithStatus, statusOf } from '../../firmware/cio/handler-return.js';
import {
  type Device,
  findHandler,
  type HandlerRoutine,
  type HandlerTable,
  installHandler,
  OPERATIONS,
} from '../../firmware/cio/handler-tables.js';
import { IOCB_BYTES } from '../../firmware/cio/iocb.js';
import { type DiskChannels, DiskDevice } from '../../firmware/dos/disk-device.js';
import { type DiskState, FileStore } from '../../firmware/dos/file-store.js';
import { AtariError } from '../../firmware/errors.js';
import { MEMLO } from '../../firmware/locations.js';
import type { Machine } from '../../machine/machine.js';
import { wordBytes } from '../../media/bytes.js';
import type { MediaFile, Volume } from '../../media/volume.js';
import { LOAD_OPEN_FILE } from './binary-loader.js';

export interface FileDriveState {
  readonly disk: DiskState | null;
  readonly channels: DiskChannels;
  readonly loaded: number;
}

export interface DriveUser {
  /** While it says so, any file that is read is the program, whatever form that has on the disk. */
  isLoading(): boolean;
  noteActivity(): void;
}

/** The table lies where DOS 2 has its own. The routines lie where there is no memory, and so no code. */
export const DRIVE_TABLE: HandlerTable = { address: 0x07cb, routines: OPERATIONS.map((_, index) => 0xd7c1 + index) };
const PUT = DRIVE_TABLE.routines[OPERATIONS.indexOf('put')];
const PUT_CYCLES = 60;
const [DOS_INITIALISE, DOS_MENU] = [0x1540, 0x179f];
const FIRST_BYTE_AFTER_DOS = 0x1cfc;
const [WARMST, BOOT, DOSVEC, DOSINI] = [8, 9, 10, 12];
/** Menus open an executable on channel 1, and then call this place in DOS 2 to load it. */
const LOAD_BINARY = { entry: 0x15c8, trap: 0xd7c7 };
const [RTS, JMP, JMP_INDIRECT, LDA_IMMEDIATE, STA_ZERO_PAGE] = [0x60, 0x4c, 0x6c, 0xa9, 0x85];
/** There is no menu, so going to DOS leads straight back to the cartridge, with a warm start. */
const BACK_TO_CARTRIDGE = [LDA_IMMEDIATE, 0xff, STA_ZERO_PAGE, WARMST, JMP_INDIRECT, ...wordBytes(0xbffa)];

export class FileDrive {
  /** Why it last failed, in words. A program is given only the number. */
  lastError: AtariError | undefined;
  readonly #machine: Machine;
  readonly #volume: Volume | undefined;
  readonly #device: DiskDevice;
  #store: FileStore | undefined;
  #loaded = 0;
  #user: DriveUser | undefined;

  /** `program` is a SAVE file. */
  constructor(machine: Machine, volume: Volume | undefined, program: Uint8Array | undefined) {
    this.#machine = machine;
    this.#volume = volume;
    const noteActivity = (): void => this.#user?.noteActivity();
    this.#device = new DiskDevice(machine.memory, () => this.#mounted, noteActivity);
    const loader: Device = { get: () => program?.[this.#loaded++] ?? 0 };
    const { cpu } = machine;
    for (const [index, operation] of OPERATIONS.entries()) {
      const serve = (): number => {
        const device: Device = program && this.#user?.isLoading() ? loader : this.#device;
        const routine = device[operation] as HandlerRoutine | undefined;
        try {
          const result = routine?.call(device, cpu.x / IOCB_BYTES, cpu.a) ?? cpu.a;
          cpu.a = result & 0xff;
          return statusOf(result);
        } catch (error) {
          if (error instanceof AtariError) this.lastError = error;
          throw error;
        }
      };
      machine.hook(DRIVE_TABLE.routines[index], () => {
        returnWithStatus(cpu, serve);
        return 'moved';
      });
    }
    machine.hook(LOAD_BINARY.trap, () => {
      // USR's count of arguments.
      cpu.pull();
      cpu.pc = LOAD_OPEN_FILE;
      return 'moved';
    });
  }

  /** Mounted on first use, so that a host folder is not read for a program that never opens D:. */
  get #mounted(): FileStore {
    this.#store ??= new FileStore(this.#volume);
    return this.#store;
  }

  get changedFiles(): MediaFile[] {
    return this.#store?.changedFiles ?? [];
  }

  get isInstalled(): boolean {
    return findHandler(this.#machine.memory, 'D') !== undefined;
  }

  /** Does at once what a call of its put routine would, if that is at `address`, and gives the cycles that it takes. */
  put(address: number, channel: number, byte: number): number | undefined {
    if (address !== PUT) return undefined;
    this.#device.put(channel, byte);
    return PUT_CYCLES;
  }

  attach(user: DriveUser): void {
    this.#user = user;
  }

  /** To be called as BASIC starts, before it reads MEMLO. It leaves a program as much memory as DOS 2 does. */
  install(): void {
    const { memory } = this.#machine;
    if (this.isInstalled) return;
    installHandler(memory, 'D', DRIVE_TABLE);
    writeWord(memory, MEMLO, Math.max(readWord(memory, MEMLO), FIRST_BYTE_AFTER_DOS));
    memory[BOOT] |= 1;
    if (memory[WARMST] !== 0) return;
    writeWord(memory, DOSVEC, DOS_MENU);
    writeWord(memory, DOSINI, DOS_INITIALISE);
    memory[DOS_INITIALISE] = RTS;
    memory.set(BACK_TO_CARTRIDGE, DOS_MENU);
    memory.set([JMP, ...wordBytes(LOAD_BINARY.trap)], LOAD_BINARY.entry);
  }

  save(): FileDriveState {
    return structuredClone({ disk: this.#store?.state ?? null, channels: this.#device.channels, loaded: this.#loaded });
  }

  restore(state: FileDriveState): void {
    const { disk, channels, loaded } = structuredClone(state);
    if (disk) this.#mounted.state = disk;
    this.#device.channels = channels;
    this.#loaded = loaded;
  }
}
