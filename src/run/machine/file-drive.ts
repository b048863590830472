/** D: for a BASIC with no DOS: a handler in HATABS whose routines are hooks, over the built-in firmware's file store. */

import { readWord, writeWord } from '../../cpu/words.js';
import { MEMLO } from '../../firmware/locations.js';
import { FIRST_BYTE_AFTER_DOS } from '../../firmware/os/boot.js';
import { type DiskState, FileStore } from '../../firmware/os/devices/disk.js';
import { type DiskChannels, DiskDevice } from '../../firmware/os/devices/disk-device.js';
import {
  type Device,
  findHandler,
  type HandlerRoutine,
  installHandler,
  OPERATIONS,
} from '../../firmware/os/handler-tables.js';
import { statusOf } from '../../firmware/os/handlers.js';
import { IOCB_BYTES } from '../../firmware/os/iocb.js';
import { returnWithStatus } from '../../firmware/os/machine-code.js';
import type { Machine } from '../../machine/machine.js';
import type { MediaFile, Volume } from '../../media/volume.js';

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
const TABLE = { address: 0x07cb, routines: OPERATIONS.map((_, index) => 0xd7c1 + index) };

export class FileDrive {
  readonly #machine: Machine;
  readonly #volume: Volume | undefined;
  readonly #device: DiskDevice;
  #store: FileStore | undefined;
  #loaded = 0;
  #user: DriveUser | undefined;

  /** `program` is a SAVE file. */
  constructor(machine: Machine, volume: Volume | undefined, program: Uint8Array) {
    this.#machine = machine;
    this.#volume = volume;
    const noteActivity = (): void => this.#user?.noteActivity();
    const context = { atari: { memory: machine.memory, clock: { spend: () => {} } }, polling: { noteActivity } };
    this.#device = new DiskDevice(context, () => this.#mounted);
    const loader: Device = { get: () => program[this.#loaded++] ?? 0 };
    const { cpu } = machine;
    for (const [index, operation] of OPERATIONS.entries()) {
      const serve = (): number => {
        const device: Device = this.#user?.isLoading() ? loader : this.#device;
        const routine = device[operation] as HandlerRoutine | undefined;
        const result = routine?.call(device, cpu.x / IOCB_BYTES, cpu.a) ?? cpu.a;
        cpu.a = result & 0xff;
        return statusOf(result);
      };
      machine.hook(TABLE.routines[index], () => {
        returnWithStatus(cpu, serve);
        return 'moved';
      });
    }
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

  attach(user: DriveUser): void {
    this.#user = user;
  }

  /** To be called as BASIC starts, before it reads MEMLO. It leaves a program as much memory as DOS 2 does. */
  install(): void {
    const { memory } = this.#machine;
    if (this.isInstalled) return;
    installHandler(memory, 'D', TABLE);
    writeWord(memory, MEMLO, Math.max(readWord(memory, MEMLO), FIRST_BYTE_AFTER_DOS));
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
