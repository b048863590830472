/** One exchange with a device, from the operating system's device control block to the status that SIO would give. */

import { readWord } from '../cpu/words.js';
import { BAD_CHECKSUM, SUCCESS, TIMEOUT } from '../firmware/cio/status.js';
import type { Machine } from '../machine/machine.js';
import { type Command, NO_DATA, type SerialDevice, withChecksum } from '../machine/serial/protocol.js';
import { sioChecksum } from '../media/tape-record.js';

export const DCB = {
  device: 0x300,
  unit: 0x301,
  command: 0x302,
  status: 0x303,
  buffer: 0x304,
  length: 0x308,
  aux: 0x30a,
} as const;

const NAK = 139;
const DEVICE_ERROR = 144;

export interface SioRequest extends Command {
  /** The first byte of the command frame. */
  readonly id: number;
  readonly buffer: number;
  readonly length: number;
  readonly sends: boolean;
  readonly receives: boolean;
}

/** What the caller puts in DSTATS. */
const DIRECTION = { send: 0x80, receive: 0x40 } as const;

export function readRequest(memory: Uint8Array): SioRequest {
  return {
    id: (memory[DCB.device] + memory[DCB.unit] - 1) & 0xff,
    code: memory[DCB.command],
    aux: readWord(memory, DCB.aux),
    buffer: readWord(memory, DCB.buffer),
    // SIO looks for the buffer's end only after a byte.
    length: Math.max(1, readWord(memory, DCB.length)),
    sends: (memory[DCB.status] & DIRECTION.send) !== 0,
    receives: (memory[DCB.status] & DIRECTION.receive) !== 0,
  };
}

/** Nothing on the cable says how long a frame is, so a wrong length fails here as it would there. */
export function transfer(machine: Machine, request: SioRequest, device: SerialDevice | undefined): number {
  if (!device) return TIMEOUT;
  const awaited = device.accept(request);
  if (awaited === undefined) return NAK;
  let sent = NO_DATA;
  if (awaited > 0) {
    if (!request.sends || request.length < awaited) return TIMEOUT;
    const frame = withChecksum(
      Uint8Array.from({ length: request.length }, (_, at) => machine.peek(addressOf(request, at))),
    );
    sent = frame.slice(0, awaited);
    if (frame[awaited] !== sioChecksum(sent)) {
      device.refuseData();
      return NAK;
    }
  }
  const { isError, data } = device.execute(request, sent, machine.cycles);
  const status = request.receives ? receive(machine, request, data ? withChecksum(data) : NO_DATA) : SUCCESS;
  return isError && status === SUCCESS ? DEVICE_ERROR : status;
}

function receive(machine: Machine, request: SioRequest, frame: Uint8Array): number {
  const data = frame.subarray(0, request.length);
  for (let at = 0; at < data.length; at++) machine.poke(addressOf(request, at), data[at]);
  if (frame.length <= request.length) return TIMEOUT;
  return frame[request.length] === sioChecksum(data) ? SUCCESS : BAD_CHECKSUM;
}

function addressOf({ buffer }: SioRequest, offset: number): number {
  return (buffer + offset) & 0xffff;
}
