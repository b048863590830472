/** SIO, the protocol of the devices that take commands: what they are asked, and what they answer. */

import { joined } from '../../media/bytes.js';
import { sioChecksum } from '../../media/tape-record.js';

export interface Command {
  readonly code: number;
  /** AUX1 and AUX2 as a word. To a drive it is the sector's number. */
  readonly aux: number;
}

export interface SioReply {
  readonly isError: boolean;
  /** Sent after an Error too. */
  readonly data?: Uint8Array;
  /** When the device sends Complete or Error. */
  readonly readyAt: number;
}

/** The cycles that a device takes to send. */
export interface Pace {
  readonly cyclesPerBit: number;
  readonly cyclesPerByte: number;
}

export interface SerialDevice {
  readonly pace: Pace;
  /** The length of the data frame that the command takes (0 for none), or undefined if the device refuses it. */
  accept(command: Command): number | undefined;
  /** The data frame came with a wrong checksum, so the command is dropped. */
  refuseData(): void;
  /** Does at once all that an accepted command does, as if starting at `time`. */
  execute(command: Command, data: Uint8Array, time: number): SioReply;
}

export const ANSWER = { ack: 0x41, nak: 0x4e, complete: 0x43, error: 0x45 } as const;
export const FIRST_DRIVE_ID: number = 0x31;
export const PRINTER_ID: number = 0x40;
/** In the first byte of any device's status: what went wrong with the command before. */
export const FAULT = { command: 0x01, data: 0x02, operation: 0x04 } as const;
export const NO_DATA: Uint8Array = new Uint8Array(0);

export function withChecksum(bytes: Uint8Array): Uint8Array {
  return joined([bytes, [sioChecksum(bytes)]]);
}

export function cyclesIn(milliseconds: number, cyclesPerSecond: number): number {
  return Math.round((milliseconds * cyclesPerSecond) / 1000);
}
