/** All that is on the serial cable: up to four disk drives, a printer and a tape deck. */

import { InputError } from '../../input/errors.js';
import type { DiskMedium } from '../../media/medium.js';
import type { SerialBus } from '../serial-bus.js';
import { CommandPort, type CommandPortState } from './command-port.js';
import { DiskDrive, type DiskDriveState } from './disk-drive.js';
import { Printer, type PrinterState } from './printer.js';
import { FIRST_DRIVE_ID, PRINTER_ID, type SerialDevice } from './protocol.js';
import { TapeDeck, type TapeDeckState } from './tape-deck.js';
import type { WritableDisk } from './writable-disk.js';

export const MOST_DRIVES: number = 4;

export interface PeripheralsOptions {
  /** From D1: on. Where there is no disk there is no drive. */
  readonly disks: readonly (DiskMedium | undefined)[];
  /** Without one, the deck is empty. */
  readonly tape?: TapeDeck;
  readonly cyclesPerSecond: number;
}

/** It holds what was written to the disks, but not the images. */
export interface PeripheralsState {
  readonly port: CommandPortState;
  readonly drives: readonly (DiskDriveState | null)[];
  readonly printer: PrinterState;
  readonly tape: TapeDeckState;
}

export class Peripherals implements SerialBus {
  readonly tape: TapeDeck;
  readonly #drives: readonly (DiskDrive | undefined)[];
  readonly #printer: Printer;
  readonly #port: CommandPort;

  constructor({ disks, tape, cyclesPerSecond }: PeripheralsOptions) {
    if (disks.length > MOST_DRIVES) throw new InputError(`there are ${disks.length} disks for ${MOST_DRIVES} drives`);
    this.tape = tape ?? new TapeDeck(undefined, cyclesPerSecond);
    this.#drives = Array.from(disks, (disk) => disk && new DiskDrive(disk, cyclesPerSecond));
    this.#printer = new Printer(cyclesPerSecond);
    this.#port = new CommandPort((id) => this.deviceAt(id), cyclesPerSecond);
  }

  /** From D1: on, with what has been written to them. */
  get disks(): readonly (WritableDisk | undefined)[] {
    return this.#drives.map((drive) => drive?.disk);
  }

  /** In ATASCII. */
  get printed(): Uint8Array {
    return this.#printer.printed;
  }

  /** By the first byte of a command frame. */
  deviceAt(id: number): SerialDevice | undefined {
    return id === PRINTER_ID ? this.#printer : this.#drives[id - FIRST_DRIVE_ID];
  }

  transmit(byte: number, cyclesPerBit: number, time: number): void {
    this.#port.receive(byte, cyclesPerBit, time);
    this.tape.transmit(byte, cyclesPerBit, time);
  }

  setCommand(isAsserted: boolean, time: number): void {
    this.#port.setCommand(isAsserted, time);
  }

  setMotor(isOn: boolean, time: number): void {
    this.tape.setMotor(isOn, time);
  }

  /** Any device can pull the line low. */
  levelAt(time: number): number {
    return this.#port.waveform.levelAt(time) & this.tape.levelAt(time);
  }

  nextFall(time: number): number {
    return Math.min(this.#port.waveform.nextFall(time), this.tape.nextFall(time));
  }

  save(): PeripheralsState {
    const drives = this.#drives.map((drive) => drive?.save() ?? null);
    return { port: this.#port.save(), drives, printer: this.#printer.save(), tape: this.tape.save() };
  }

  /** Needs the disks and the tape that the state was saved with. */
  restore({ port, drives, printer, tape }: PeripheralsState): void {
    this.#port.restore(port);
    for (const [index, drive] of drives.entries()) if (drive) this.#drives[index]?.restore(drive);
    this.#printer.restore(printer);
    this.tape.restore(tape);
  }
}
