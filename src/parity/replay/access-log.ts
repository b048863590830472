/** What the 6502 and the port did to each location in one case. It spares comparing or copying 64 KiB. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { CALL_LOCATIONS, hardwareLocation, READS_PER_REGISTER } from './locations.js';
import type { CaseStage } from './stage.js';

/** Marks. A side has read a location only if it did so before writing it. */
export const READ_BY_6502 = 1;
export const WRITTEN_BY_6502 = 2;
export const READ_BY_PORT = 4;
export const WRITTEN_BY_PORT = 8;
export const DECLARED_SCRATCH = 16;
const LISTED = 128;

export class AccessLog {
  /** The first `count` are valid, each once, in the order first touched. */
  readonly locations: Int32Array = new Int32Array(CALL_LOCATIONS);
  count = 0;
  /** By location. */
  readonly marks: Uint8Array = new Uint8Array(CALL_LOCATIONS);
  readonly before: Uint8Array = new Uint8Array(MEMORY_SIZE);
  readonly emulated: SideLog;
  readonly port: SideLog;
  readonly #memory: Uint8Array;

  constructor(stage: CaseStage) {
    this.#memory = stage.memory;
    this.emulated = new SideLog(this, stage, READ_BY_6502, WRITTEN_BY_6502);
    this.port = new SideLog(this, stage, READ_BY_PORT, WRITTEN_BY_PORT);
  }

  mark(location: number, mark: number): void {
    if (this.marks[location] === 0) {
      this.locations[this.count++] = location;
      if (location < MEMORY_SIZE) this.before[location] = this.#memory[location];
    }
    this.marks[location] |= mark | LISTED;
  }

  /** Puts memory back as the case began. */
  undo(): void {
    for (let index = 0; index < this.count; index++) {
      const location = this.locations[index];
      if (location < MEMORY_SIZE) this.#memory[location] = this.before[location];
    }
  }

  clear(): void {
    while (this.count > 0) {
      const location = this.locations[--this.count];
      this.marks[location] = 0;
      if (location < MEMORY_SIZE) this.emulated.timesRead[location] = this.port.timesRead[location] = 0;
    }
  }
}

export class SideLog {
  /** By address: the last value written. */
  readonly written: Uint8Array = new Uint8Array(MEMORY_SIZE);
  readonly timesRead: Uint32Array = new Uint32Array(MEMORY_SIZE);
  readonly #log: AccessLog;
  readonly #stage: CaseStage;
  readonly #readMark: number;
  readonly #writeMark: number;

  constructor(log: AccessLog, stage: CaseStage, readMark: number, writeMark: number) {
    this.#log = log;
    this.#stage = stage;
    this.#readMark = readMark;
    this.#writeMark = writeMark;
  }

  hasWritten(location: number): boolean {
    return (this.#log.marks[location] & this.#writeMark) !== 0;
  }

  noteRead(location: number): void {
    if ((this.#log.marks[location] & (this.#readMark | this.#writeMark)) === 0)
      this.#log.mark(location, this.#readMark);
  }

  /** Comes before the write lands. */
  noteWrite(location: number, value: number): void {
    this.#log.mark(location, this.#writeMark);
    if (location < MEMORY_SIZE) this.written[location] = value;
  }

  readHardware(address: number): number {
    this.#log.mark(address, 0);
    const nth = this.timesRead[address]++;
    if (nth < READS_PER_REGISTER) this.noteRead(hardwareLocation(address, nth));
    return this.#stage.hardwareValue(address, nth);
  }

  /** Makes the change from outside, if there is one, that this side's next read of the byte is to see. */
  expectRead(address: number): void {
    const value = this.#stage.setting.changes.get(address)?.get(this.timesRead[address] + 1);
    if (value === undefined) return;
    this.#log.mark(address, 0);
    this.#stage.memory[address] = value;
  }
}
