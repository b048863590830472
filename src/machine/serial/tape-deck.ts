/** A 410 recorder with PLAY held down. What the computer saves goes to a second tape, so the first stays as it is. */

import type { TapeBlock, TapeMedium } from '../../media/medium.js';
import { BITS_PER_BYTE } from '../../media/tape-record.js';
import { TapeSignal } from '../../media/tape-signal.js';
import type { SerialBus } from '../serial-bus.js';

interface Recording {
  readonly gapMs: number;
  readonly baud: number;
  readonly bytes: number[];
}

export interface TapeDeckState {
  readonly position: number;
  readonly since: number;
  readonly isMotorOn: boolean;
  readonly recordings: readonly Recording[];
  readonly recordedTo: number;
  /** The first of the recordings that are playing in place of the tape, and the end of them. */
  readonly replayed?: readonly [from: number, to: number];
}

/** The deck's two tones can carry no more, so anything faster is meant for another device. */
const HIGHEST_BAUD = 2500;
/** Of a gap in milliseconds, and of a block in bytes: a CAS file has a word for each. */
const LONGEST = 0xffff;

export class TapeDeck implements SerialBus {
  readonly #tape: TapeSignal;
  #signal: TapeSignal;
  #replayed: TapeDeckState['replayed'];
  #isMotorOn = false;
  /** Where the tape was at the time `#since`. */
  #position = 0;
  #since = 0;
  #recordings: Recording[] = [];
  /** The position at the end of the last byte saved. */
  #recordedTo = 0;

  constructor(medium: TapeMedium | undefined, cyclesPerSecond: number) {
    this.#tape = new TapeSignal(medium?.blocks ?? [], cyclesPerSecond);
    this.#signal = this.#tape;
  }

  /** Its ticks are the machine's cycles. */
  get signal(): TapeSignal {
    return this.#signal;
  }

  get isMotorOn(): boolean {
    return this.#isMotorOn;
  }

  /** `writeCasBlocks` makes a file of them. */
  get recorded(): TapeBlock[] {
    return this.#recordings.map((recording) => ({ ...recording, bytes: Uint8Array.from(recording.bytes) }));
  }

  positionAt(time: number): number {
    return this.#position + (this.#isMotorOn ? time - this.#since : 0);
  }

  /** Moves the tape on in no time. */
  wind(cycles: number): void {
    this.#position += cycles;
  }

  /** If there is nothing left to play, rewinds to what has been recorded since, as a user would to read it back. */
  rewindIfSpent(time: number): void {
    const from = this.#replayed?.[1] ?? 0;
    if (from === this.#recordings.length || this.signal.nextFall(this.positionAt(time)) < this.signal.length) return;
    this.#replay([from, this.#recordings.length]);
    this.#recordedTo -= this.positionAt(time);
    this.#position = 0;
    this.#since = time;
  }

  setMotor(isOn: boolean, time: number): void {
    if (isOn === this.#isMotorOn) return;
    this.#position = this.positionAt(time);
    this.#since = time;
    this.#isMotorOn = isOn;
  }

  setCommand(_isAsserted: boolean, _time: number): void {}

  levelAt(time: number): number {
    return this.#isMotorOn ? this.signal.levelAt(this.positionAt(time)) : 1;
  }

  nextFall(time: number): number {
    if (!this.#isMotorOn) return Number.POSITIVE_INFINITY;
    const position = this.positionAt(time);
    return time + this.signal.nextFall(position) - position;
  }

  transmit(byte: number, cyclesPerBit: number, time: number): void {
    const { ticksPerSecond } = this.signal;
    const baud = Math.round(ticksPerSecond / cyclesPerBit);
    if (!this.#isMotorOn || baud > HIGHEST_BAUD || baud < 1) return;
    const end = this.positionAt(time);
    const gap = Math.max(0, end - BITS_PER_BYTE * cyclesPerBit - this.#recordedTo);
    const last = this.#recordings.at(-1);
    this.#recordedTo = end;
    if (last?.baud === baud && gap < BITS_PER_BYTE * cyclesPerBit && last.bytes.length < LONGEST) last.bytes.push(byte);
    else
      this.#recordings.push({
        gapMs: Math.min(LONGEST, Math.round((1000 * gap) / ticksPerSecond)),
        baud,
        bytes: [byte],
      });
  }

  save(): TapeDeckState {
    return {
      position: this.#position,
      since: this.#since,
      isMotorOn: this.#isMotorOn,
      recordings: copyOf(this.#recordings),
      recordedTo: this.#recordedTo,
      replayed: this.#replayed,
    };
  }

  restore({ position, since, isMotorOn, recordings, recordedTo, replayed }: TapeDeckState): void {
    this.#position = position;
    this.#since = since;
    this.#isMotorOn = isMotorOn;
    this.#recordings = copyOf(recordings);
    this.#recordedTo = recordedTo;
    this.#replay(replayed);
  }

  #replay(range: TapeDeckState['replayed']): void {
    this.#replayed = range;
    this.#signal = range ? new TapeSignal(this.recorded.slice(...range), this.#tape.ticksPerSecond) : this.#tape;
  }
}

function copyOf(recordings: readonly Recording[]): Recording[] {
  return recordings.map((recording) => ({ ...recording, bytes: [...recording.bytes] }));
}
