/** A POKEY by itself, with a cable whose data-in line a test scripts. */

import { Pokey } from '../../../src/machine/pokey/pokey.js';
import { POKEY_READ, POKEY_WRITE } from '../../../src/machine/pokey/registers.js';
import { EMPTY_SERIAL_BUS } from '../../../src/machine/serial-bus.js';

const REGISTERS = { audf1: 0, audc1: 1, audf2: 2, audc2: 3, audf3: 4, audc3: 5, audf4: 6, audc4: 7, ...POKEY_WRITE };

export type Writes = Partial<Record<keyof typeof REGISTERS, number>>;

/** In the order given, all on one cycle. */
export function write(pokey: Pokey, time: number, writes: Writes): void {
  for (const [name, value] of Object.entries(writes)) pokey.write(REGISTERS[name as keyof Writes], value, time);
}

/** Its initialisation ends at time 0. */
export function startedPokey(writes: Writes = {}, bus = EMPTY_SERIAL_BUS): Pokey {
  const pokey = new Pokey(bus);
  write(pokey, 0, { skctl: 3, ...writes });
  return pokey;
}

/** The cycles on which an interrupt shows in IRQST, when it is cleared each time. */
export function irqTimes(pokey: Pokey, irq: number, from: number, to: number): number[] {
  const times = [];
  write(pokey, from, { irqen: irq });
  for (let time = from; time <= to; time++) {
    if (pokey.read(POKEY_READ.irqst, time) & irq) continue;
    times.push(time);
    write(pokey, time, { irqen: 0 });
    write(pokey, time, { irqen: irq });
  }
  return times;
}

export function framesOf(...bytes: number[]): number[] {
  return bytes.flatMap((byte) => [0, ...Array.from({ length: 8 }, (_, bit) => (byte >> bit) & 1), 1]);
}

export function cable(bits: number[] = [], start = 0, cyclesPerBit = 94) {
  const sent: number[][] = [];
  const falls = bits.flatMap((bit, index) =>
    bit === 0 && bits[index - 1] !== 0 ? [start + index * cyclesPerBit] : [],
  );
  return {
    ...EMPTY_SERIAL_BUS,
    sent,
    transmit: (...call: number[]) => void sent.push(call),
    levelAt: (time: number) => bits[Math.floor((time - start) / cyclesPerBit)] ?? 1,
    nextFall: (time: number) => falls.find((fall) => fall >= time) ?? Number.POSITIVE_INFINITY,
  };
}
