/** The computer's end of the cable, as a UART at the system's speed. It knows the devices only as a SerialBus. */

import { Peripherals } from '../../../src/machine/serial/peripherals.js';
import { openDiskMedium } from '../../../src/media/disk-medium.js';

export const HZ = 1_789_773;
export const MS = HZ / 1000;
export const TURN_MS = 60_000 / 288;
const BIT = 94;

export const sumOf = (bytes) => [...bytes].reduce((sum, byte) => ((sum + byte) & 255) + ((sum + byte) >> 8), 0);

export class Cable {
  time = 0;
  bus: Peripherals;

  constructor(...images) {
    this.bus = new Peripherals({ disks: images.map((image) => image && openDiskMedium(image)), cyclesPerSecond: HZ });
  }

  send(bytes, { bit = BIT, sum = sumOf(bytes) } = {}) {
    for (const byte of [...bytes, sum]) {
      this.time += 10 * bit;
      this.bus.transmit(byte, bit, this.time);
    }
  }

  command(id, code, aux = 0, options = undefined) {
    this.bus.setCommand(true, this.time);
    this.send([id, code.charCodeAt(0), aux & 255, aux >> 8], options);
    this.bus.setCommand(false, this.time);
  }

  /** Until the line stays idle. Each byte comes with the milliseconds from the start of listening to its start bit. */
  listen() {
    const [from, heard] = [this.time, []];
    for (let start = this.bus.nextFall(from); start < Infinity; start = this.bus.nextFall(this.time)) {
      const bits = Array.from({ length: 10 }, (_, bit) => this.bus.levelAt(start + BIT / 2 + bit * BIT));
      if (bits[0] !== 0 || bits[9] !== 1) throw new Error('framing error');
      heard.push({ byte: bits.slice(1, 9).reduce((sum, bit, at) => sum + (bit << at), 0), ms: (start - from) / MS });
      this.time = start + 9.5 * BIT;
    }
    return heard;
  }

  /** `answers` are the letters, such as AC, and `data` the frame after them, whose checksum is checked. */
  ask(id, code, aux = 0, sent = undefined) {
    const from = this.time;
    this.command(id, code, aux);
    const heard = this.listen();
    if (sent) {
      this.send(sent);
      heard.push(...this.listen());
    }
    const bytes = heard.map(({ byte }) => byte);
    const frame = bytes.splice(sent ? 3 : 2);
    if (frame.length > 0 && frame.pop() !== sumOf(frame)) throw new Error('bad checksum');
    return { answers: String.fromCharCode(...bytes), data: Uint8Array.from(frame), ms: (this.time - from) / MS, heard };
  }

  read(number) {
    return this.ask(0x31, 'R', number);
  }

  status(id = 0x31) {
    return [...this.ask(id, 'S').data];
  }

  /** Waits until the disk has turned to an angle, from 0 up to 1. */
  waitFor(angle) {
    this.time = Math.round((Math.ceil(this.time / MS / TURN_MS) + angle) * TURN_MS * MS);
  }
}
