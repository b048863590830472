/** C:, which reads a tape's files in order, a record at a time through the cassette buffer, and records after them. */

import { printable } from '../../../input/text.js';
import { CONTROL, RECORD_DATA_BYTES } from '../../../media/tape-record.js';
import type { MediaFile } from '../../../media/volume.js';
import { AtariError } from '../../errors.js';
import type { Device } from '../handler-tables.js';
import { ICAX1, READ, WRITE, ZIOCB } from '../iocb.js';
import * as status from '../status.js';
import { type DeviceContext, work } from './context.js';
import type { KeyboardDevice } from './keyboard-device.js';

/** Two bytes for measuring the speed, the kind of record, and its data. */
const CASBUF = 1021;
const RECORD_DATA = 1024;
const SPEED_MARK = 0x55;

const BYTE_CYCLES = 100;
/** What a program may record, counting a record for each file's end. */
const BLANK_TAPE_BYTES = 0x40000;

export interface CassetteState {
  /** The file that the next open for reading finds. */
  nextFile: number;
  /** The next byte of the file before it, while that is open. */
  readPosition?: number;
  isRecording: boolean;
  recorded: number[][];
  tapeUsed: number;
}

export class CassetteDevice implements Device {
  state: CassetteState = { nextFile: 0, isRecording: false, recorded: [], tapeUsed: 0 };
  readonly #context: DeviceContext;
  readonly #keyboard: KeyboardDevice;
  readonly #files: readonly MediaFile[];

  constructor(context: DeviceContext, keyboard: KeyboardDevice, files: readonly MediaFile[]) {
    this.#context = context;
    this.#keyboard = keyboard;
    this.#files = files;
  }

  get recordedFiles(): MediaFile[] {
    return this.state.recorded.map((bytes, index) => ({ name: `TAPE${index + 1}`, bytes: Uint8Array.from(bytes) }));
  }

  open(): void {
    const { state } = this;
    const mode = this.#context.atari.memory[ZIOCB + ICAX1] & (READ | WRITE);
    if (mode !== READ && mode !== WRITE) throw new AtariError(status.NOT_SUPPORTED, 'C: opens in mode 4 or 8');
    // The Atari beeps, and waits to be told that the recorder's buttons are down.
    this.#keyboard.get();
    this.close();
    if (mode === WRITE) {
      this.#useTape(RECORD_DATA_BYTES);
      state.recorded.push([]);
      state.isRecording = true;
    } else if (state.nextFile < this.#files.length + state.recorded.length) {
      state.nextFile++;
      state.readPosition = 0;
    } else throw new AtariError(status.TIMEOUT, 'there are no more files on the tape');
  }

  close(): void {
    if (this.state.isRecording) this.#fillBuffer([]);
    this.state.isRecording = false;
    this.state.readPosition = undefined;
  }

  status(): void {}

  get(): number {
    const { nextFile, readPosition, recorded } = this.state;
    if (readPosition === undefined) throw new AtariError(status.NOT_OPEN, 'the tape is not open for reading');
    const file = this.#files.at(nextFile - 1);
    const bytes = file?.bytes ?? recorded[nextFile - 1 - this.#files.length];
    if (readPosition >= bytes.length) {
      if (file?.damage) throw new AtariError(status.BAD_CHECKSUM, `the tape is damaged: ${printable(file.damage)}`);
      this.#fillBuffer([]);
      throw new AtariError(status.END_OF_FILE, 'the file on the tape has ended');
    }
    const offset = readPosition % RECORD_DATA_BYTES;
    if (offset === 0) this.#fillBuffer(bytes.slice(readPosition, readPosition + RECORD_DATA_BYTES));
    this.state.readPosition = readPosition + 1;
    work(this.#context, BYTE_CYCLES);
    return this.#context.atari.memory[RECORD_DATA + offset];
  }

  put(_channel: number, byte: number): void {
    const bytes = this.state.recorded.at(-1);
    if (!bytes || !this.state.isRecording) throw new AtariError(status.READ_ONLY, 'the tape is not open for writing');
    this.#useTape(1);
    this.#context.atari.memory[RECORD_DATA + (bytes.length % RECORD_DATA_BYTES)] = byte;
    bytes.push(byte);
    work(this.#context, BYTE_CYCLES);
  }

  #useTape(bytes: number): void {
    if (this.state.tapeUsed + bytes > BLANK_TAPE_BYTES) {
      throw new AtariError(status.TIMEOUT, `the tape has run out after ${BLANK_TAPE_BYTES} bytes`);
    }
    this.state.tapeUsed += bytes;
  }

  #fillBuffer(data: ArrayLike<number>): void {
    const { memory } = this.#context.atari;
    const shortKind = data.length === 0 ? CONTROL.end : CONTROL.partial;
    memory.set([SPEED_MARK, SPEED_MARK, data.length === RECORD_DATA_BYTES ? CONTROL.full : shortKind], CASBUF);
    memory.fill(0, RECORD_DATA, RECORD_DATA + RECORD_DATA_BYTES);
    // A partial record ends with its length; a full one overwrites that.
    memory[RECORD_DATA + RECORD_DATA_BYTES - 1] = data.length;
    memory.set(data, RECORD_DATA);
  }
}
