/** The devices' end of the cable: it gathers the computer's bytes into frames, and answers after the real delays. */

import { sioChecksum } from '../../media/tape-record.js';
import { ANSWER, type Command, cyclesIn, NO_DATA, type SerialDevice, withChecksum } from './protocol.js';
import { type Burst, Waveform } from './waveform.js';

export interface CommandPortState {
  readonly isAsserted: boolean;
  readonly received: readonly number[];
  readonly isGarbled: boolean;
  readonly awaited: AwaitedData | null;
  readonly bursts: readonly Burst[];
}

/** A command that waits for its data frame. */
interface AwaitedData {
  readonly id: number;
  readonly command: Command;
  readonly length: number;
}

const COMMAND_FRAME_BYTES = 5;
const BAUD = 19_200;
/** Past this, the last bit of a byte is sampled in its neighbour's place. */
const SPEED_TOLERANCE = 0.055;
const DELAY_MS = { commandAck: 0.28, dataAck: 1, data: 0.26 } as const;

export class CommandPort {
  readonly waveform: Waveform = new Waveform();
  readonly #deviceAt: (id: number) => SerialDevice | undefined;
  readonly #cyclesPerSecond: number;
  #isAsserted = false;
  #received: number[] = [];
  #isGarbled = false;
  #awaited: AwaitedData | null = null;

  constructor(deviceAt: (id: number) => SerialDevice | undefined, cyclesPerSecond: number) {
    this.#deviceAt = deviceAt;
    this.#cyclesPerSecond = cyclesPerSecond;
  }

  /** A new command ends the one before, even if its answer is not over. */
  setCommand(isAsserted: boolean, time: number): void {
    if (isAsserted === this.#isAsserted) return;
    this.#isAsserted = isAsserted;
    const frame = this.#takeFrame(COMMAND_FRAME_BYTES - 1);
    if (isAsserted) {
      this.#awaited = null;
      this.waveform.bursts = [];
    } else if (frame) this.#answerCommand(frame, time);
  }

  receive(byte: number, cyclesPerBit: number, time: number): void {
    const awaited = this.#awaited;
    if (!awaited && !(this.#isAsserted && this.#received.length < COMMAND_FRAME_BYTES)) return;
    this.#received.push(byte);
    this.#isGarbled ||= Math.abs((cyclesPerBit * BAUD) / this.#cyclesPerSecond - 1) > SPEED_TOLERANCE;
    if (awaited && this.#received.length > awaited.length) this.#answerData(awaited, time);
  }

  save(): CommandPortState {
    return {
      isAsserted: this.#isAsserted,
      received: [...this.#received],
      isGarbled: this.#isGarbled,
      awaited: this.#awaited,
      bursts: this.waveform.bursts,
    };
  }

  restore({ isAsserted, received, isGarbled, awaited, bursts }: CommandPortState): void {
    this.#isAsserted = isAsserted;
    this.#received = [...received];
    this.#isGarbled = isGarbled;
    this.#awaited = awaited;
    this.waveform.bursts = bursts;
  }

  /** What has been received, without its checksum, if it is whole and sound. */
  #takeFrame(length: number): Uint8Array | undefined {
    const frame = Uint8Array.from(this.#received.slice(0, length));
    const isSound = !this.#isGarbled && this.#received[length] === sioChecksum(frame);
    this.#received = [];
    this.#isGarbled = false;
    return isSound ? frame : undefined;
  }

  #answerCommand([id, code, aux1, aux2]: Uint8Array, time: number): void {
    const device = this.#deviceAt(id);
    if (!device) return;
    const command = { code, aux: aux1 | (aux2 << 8) };
    const length = device.accept(command);
    const answer = length === undefined ? ANSWER.nak : ANSWER.ack;
    const answeredAt = this.#send(device, Uint8Array.of(answer), time, DELAY_MS.commandAck);
    if (length === 0) this.#execute(device, command, NO_DATA, answeredAt);
    else if (length) this.#awaited = { id, command, length };
  }

  #answerData({ id, command, length }: AwaitedData, time: number): void {
    const device = this.#deviceAt(id);
    const data = this.#takeFrame(length);
    this.#awaited = null;
    if (!device) return;
    const answeredAt = this.#send(device, Uint8Array.of(data ? ANSWER.ack : ANSWER.nak), time, DELAY_MS.dataAck);
    if (data) this.#execute(device, command, data, answeredAt);
    else device.refuseData();
  }

  #execute(device: SerialDevice, command: Command, sent: Uint8Array, time: number): void {
    const { isError, data, readyAt } = device.execute(command, sent, time);
    const answeredAt = this.#send(device, Uint8Array.of(isError ? ANSWER.error : ANSWER.complete), readyAt, 0);
    if (data) this.#send(device, withChecksum(data), answeredAt, DELAY_MS.data);
  }

  #send({ pace }: SerialDevice, bytes: Uint8Array, time: number, delayMs: number): number {
    return this.waveform.send(bytes, time + cyclesIn(delayMs, this.#cyclesPerSecond), pace);
  }
}
