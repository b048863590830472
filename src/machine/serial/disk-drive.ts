/** A disk drive's commands, as its firmware carries them out. */

import { ENHANCED_SECTORS, SHORT_SECTOR, STANDARD_SECTORS, sectorLength } from '../../media/disk.js';
import { densityOf, type Geometry } from '../../media/disk-geometry.js';
import type { DiskMedium, PhysicalSector } from '../../media/medium.js';
import { DriveMechanism } from './drive-mechanism.js';
import { ANSWER_MS, FINISH_MS, MOTOR_IDLE_MS, START_MS } from './drive-timing.js';
import { PERCOM_BYTES, percomBlock, percomGeometry } from './percom.js';
import { type Command, cyclesIn, FAULT, NO_DATA, type Pace, type SerialDevice, type SioReply } from './protocol.js';
import { WritableDisk, type WritableDiskState } from './writable-disk.js';

interface DriveRegisters {
  /** FAULT bits. */
  faults: number;
  controllerStatus: number;
  motorStopsAt: number;
  /** The last sector read or written, which the drive sends again when it finds none. */
  buffer: Uint8Array;
  /** The shape that a PERCOM block has asked the next format to have. */
  chosen: Geometry | null;
}

export interface DiskDriveState extends Readonly<DriveRegisters> {
  readonly track: number;
  readonly disk: WritableDiskState;
}

const [FORMAT, FORMAT_ENHANCED, READ_PERCOM, WRITE_PERCOM] = [0x21, 0x22, 0x4e, 0x4f];
const [PUT, READ, STATUS, WRITE] = [0x50, 0x52, 0x53, 0x57];
const MOTOR_ON = 0x10;
const DENSITY_BITS = { single: 0, enhanced: 0x80, double: 0x20 } as const;
/** In units of 64 frames. */
const FORMAT_TIMEOUT = 0xe0;

export class DiskDrive implements SerialDevice {
  readonly disk: WritableDisk;
  readonly #mechanism: DriveMechanism;
  readonly #cyclesPerSecond: number;
  #registers: DriveRegisters = { faults: 0, controllerStatus: 0, motorStopsAt: 0, buffer: NO_DATA, chosen: null };

  constructor(image: DiskMedium, cyclesPerSecond: number) {
    this.disk = new WritableDisk(image);
    this.#mechanism = new DriveMechanism(this.disk, cyclesPerSecond);
    this.#cyclesPerSecond = cyclesPerSecond;
  }

  get pace(): Pace {
    const { bitMs, byteMs } = this.#mechanism.model;
    return { cyclesPerBit: this.#cycles(bitMs), cyclesPerByte: this.#cycles(byteMs) };
  }

  accept({ code, aux }: Command): number | undefined {
    if ([STATUS, FORMAT, FORMAT_ENHANCED, READ_PERCOM].includes(code)) return 0;
    if (code === WRITE_PERCOM) return PERCOM_BYTES;
    if ([READ, PUT, WRITE].includes(code) && aux >= 1 && aux <= this.disk.sectorCount) {
      return code === READ ? 0 : sectorLength(this.disk.sectorBytes, aux);
    }
    this.#registers.faults = FAULT.command;
    return undefined;
  }

  refuseData(): void {
    this.#registers.faults = FAULT.data;
  }

  execute(command: Command, data: Uint8Array, time: number): SioReply {
    const reply = this.#carryOut(command, data, time);
    this.#registers.faults = reply.isError ? FAULT.operation : 0;
    return reply;
  }

  save(): DiskDriveState {
    return { ...this.#registers, track: this.#mechanism.track, disk: this.disk.save() };
  }

  restore({ track, disk, ...registers }: DiskDriveState): void {
    this.#registers = registers;
    this.#mechanism.track = track;
    this.disk.restore(disk);
  }

  #carryOut({ code, aux }: Command, data: Uint8Array, time: number): SioReply {
    const start = time + this.#cycles(START_MS);
    const readyAt = time + this.#cycles(ANSWER_MS);
    switch (code) {
      case READ:
        return this.#read(aux, start);
      case PUT:
      case WRITE:
        return this.#write(aux, data, code === WRITE, start);
      case FORMAT:
        return this.#format(this.#registers.chosen ?? this.#plainFormat(), start);
      case FORMAT_ENHANCED:
        return this.#format({ sectorBytes: SHORT_SECTOR, sectorCount: ENHANCED_SECTORS }, start);
      case READ_PERCOM:
        return { isError: false, data: percomBlock(this.#registers.chosen ?? this.disk), readyAt };
      case WRITE_PERCOM:
        this.#registers.chosen = percomGeometry(data) ?? null;
        return { isError: this.#registers.chosen === null, readyAt };
      default:
        return { isError: false, data: this.#status(time), readyAt };
    }
  }

  #status(time: number): Uint8Array {
    const { faults, controllerStatus, motorStopsAt, chosen } = this.#registers;
    const flags = faults | (time < motorStopsAt ? MOTOR_ON : 0) | DENSITY_BITS[densityOf(chosen ?? this.disk)];
    return Uint8Array.of(flags, ~controllerStatus, FORMAT_TIMEOUT, 0);
  }

  #read(number: number, time: number): SioReply {
    const { found, errors, endsAt } = this.#mechanism.search(number, 'read', time);
    if (found) this.#registers.buffer = bytesRead(found.sector, endsAt);
    const data = new Uint8Array(sectorLength(this.disk.sectorBytes, number));
    data.set(this.#registers.buffer.subarray(0, data.length));
    return { ...this.#finish(errors, endsAt), data };
  }

  #write(number: number, data: Uint8Array, isVerified: boolean, time: number): SioReply {
    const { found, errors, endsAt } = this.#mechanism.search(number, 'write', time);
    this.#registers.buffer = data;
    if (found) this.disk.write(number, found.copy, data);
    return this.#finish(errors, endsAt + (found && isVerified ? this.#mechanism.cyclesPerTurn : 0));
  }

  /** The data frame lists the bad sectors, up to $FFFF. */
  #format(geometry: Geometry, time: number): SioReply {
    this.disk.format(geometry);
    this.#registers.chosen = null;
    const data = new Uint8Array(geometry.sectorBytes).fill(0xff, 0, 2);
    return { ...this.#finish(0, this.#mechanism.format(time)), data };
  }

  /** Enhanced density has a command of its own, so the plain one brings such a disk back to single. */
  #plainFormat(): Geometry {
    return densityOf(this.disk) === 'enhanced'
      ? { sectorBytes: SHORT_SECTOR, sectorCount: STANDARD_SECTORS }
      : this.disk;
  }

  #finish(errors: number, time: number): SioReply {
    this.#registers.controllerStatus = this.#mechanism.model.statusAfter(errors);
    this.#registers.motorStopsAt = time + this.#cycles(MOTOR_IDLE_MS);
    return { isError: errors !== 0, readyAt: time + this.#cycles(FINISH_MS) };
  }

  #cycles(milliseconds: number): number {
    return cyclesIn(milliseconds, this.#cyclesPerSecond);
  }
}

/** Weak bits are noise. It is made from the time, so that a run can be repeated. */
function bytesRead({ bytes, weakFrom = bytes.length }: PhysicalSector, time: number): Uint8Array {
  const read = new Uint8Array(bytes);
  for (let at = weakFrom, noise = time; at < read.length; at++) {
    noise = Math.imul(noise ^ (noise >>> 15), 0x2c1b3c6d) + 1;
    read[at] = noise >>> 24;
  }
  return read;
}
