import { describe, expect, it } from 'vitest';
import { Pokey } from '../../../src/machine/pokey/pokey.js';
import { IRQ, POKEY_READ } from '../../../src/machine/pokey/registers.js';
import { EMPTY_SERIAL_BUS } from '../../../src/machine/serial-bus.js';
import { irqTimes, startedPokey, write } from './pokey-rig.js';

describe('RANDOM', () => {
  it('is $FF while the chip is initialised, and shifts right from the cycle when that ends', () => {
    const pokey = new Pokey(EMPTY_SERIAL_BUS);
    expect(pokey.read(POKEY_READ.random, 500)).toBe(0xff);
    write(pokey, 1000, { audctl: 0x80, skctl: 3 });
    expect([2, 3, 4].map((cycles) => pokey.read(POKEY_READ.random, 1000 + cycles))).toEqual([0x7f, 0x3f, 0x1f]);
  });

  it("gives the manual's 9-bit sequence when read once a line", () => {
    const pokey = startedPokey({ audctl: 0x80 });
    const values = Array.from({ length: 520 }, (_, line) => pokey.read(POKEY_READ.random, 114 * line));
    expect(Buffer.from(values).toString('hex')).toContain('00dfee16b9');
  });

  it.each([
    [0x80, 511],
    [0x00, 131_071],
  ])('with AUDCTL %i repeats after %i cycles', (audctl, period) => {
    const pokey = startedPokey({ audctl });
    const from = (start: number) =>
      Array.from({ length: 40 }, (_, cycle) => pokey.read(POKEY_READ.random, start + cycle));
    expect(from(period)).toEqual(from(0));
    expect(from(period - 511 + 73)).not.toEqual(from(0));
  });

  it('fills with ones from the left when initialisation begins again', () => {
    const pokey = startedPokey({ audctl: 0x80 });
    write(pokey, 114, { skctl: 0 });
    expect([114, 118, 123].map((time) => pokey.read(POKEY_READ.random, time))).toEqual([0x95, 0xe9, 0xff]);
  });
});

describe('timers', () => {
  it.each([
    ['64 kHz', { audf1: 2 }, IRQ.timer1, [81, 165, 249]],
    ['15 kHz', { audctl: 0x01 }, IRQ.timer4, [84, 198, 312]],
    ['1.79 MHz', { audctl: 0x40, audf1: 16 }, IRQ.timer1, [24, 44, 64]],
    ['linked at 1.79 MHz', { audctl: 0x28, audf3: 0x10, audf4: 1 }, IRQ.timer4, [283, 562, 841]],
    ['linked at 64 kHz', { audctl: 0x10, audf2: 1 }, IRQ.timer2, [7196, 14_392]],
    ['the low one of a link', { audctl: 0x50, audf1: 0x40, audf2: 1 }, IRQ.timer1, [72, 328, 399, 655]],
    ['two-tone, mark', { skctl: 0x0b, audctl: 0x40, audf1: 8, audf2: 255 }, IRQ.timer1, [16, 30, 44]],
    ['two-tone, break', { skctl: 0x8b, audctl: 0x50, audf1: 8 }, IRQ.timer2, [19, 36, 53]],
  ])('interrupt on their cycles: %s', (_, writes, irq, times) => {
    expect(irqTimes(startedPokey({ ...writes, stimer: 0 }), irq, 0, Math.max(...times))).toEqual(times);
  });

  it.each([
    [22, 46],
    [23, 44],
  ])('take an AUDF written on cycle %i only at a later reload', (time, second) => {
    const pokey = startedPokey({ audctl: 0x40, audf1: 16, stimer: 0 });
    write(pokey, time, { audf1: 18 });
    expect(irqTimes(pokey, IRQ.timer1, 30, 50)).toEqual([second]);
  });

  it.each([
    [12, [28]],
    [13, [16, 29]],
  ])('are stopped by STIMER up to four cycles before their interrupt (%i)', (time, times) => {
    const pokey = startedPokey({ audctl: 0x40, audf1: 8, stimer: 0 });
    write(pokey, time, { stimer: 0 });
    expect(irqTimes(pokey, IRQ.timer1, time, 30)).toEqual(times);
  });

  it.each([
    [102, [110]],
    [103, []],
  ])('in two-tone mode, let timer 1 fire up to a cycle after timer 2 (AUDF1 %i)', (audf1, times) => {
    const pokey = startedPokey({ skctl: 0x8b, audctl: 0x40, audf1, audf2: 3, stimer: 0 });
    expect(irqTimes(pokey, IRQ.timer1, 0, 150)).toEqual(times);
  });

  it('keep their count through initialisation and a change of clock', () => {
    const pokey = startedPokey({ audf1: 9, stimer: 0 });
    write(pokey, 4 * 28, { skctl: 0 });
    write(pokey, 5000, { audctl: 0x01, skctl: 3 });
    expect(irqTimes(pokey, IRQ.timer1, 5000, 6000)).toEqual([5000 + 84 + 5 * 114]);
  });

  it('wake nobody while their interrupts are off or pending', () => {
    const pokey = startedPokey({ audctl: 0x60, audc1: 0xaf, stimer: 0 });
    expect(pokey.nextEventAt).toBe(Number.POSITIVE_INFINITY);
    write(pokey, 100, { irqen: IRQ.timer1 });
    pokey.advanceTo(110);
    expect(pokey.nextEventAt).toBe(Number.POSITIVE_INFINITY);
  });

  it.each([
    [{ audctl: 0x40, audf1: 6 }, 10, 14],
    [{ audctl: 0x50, audf1: 3 }, 10, 11],
    [{ skctl: 0x0b, audctl: 0x40, audf1: 4, audf2: 9 }, 10, 12],
  ])('pass a week in one step (%o)', (writes, period, first) => {
    const week = 1e12;
    const [next] = irqTimes(startedPokey({ ...writes, stimer: 0 }), IRQ.timer1, week, week + period);
    expect(next - week).toBe(first % period);
  });
});

describe('interrupts', () => {
  it('pull the line a cycle after IRQST, until they are disabled', () => {
    const pokey = startedPokey({ audctl: 0x40, audf1: 8, stimer: 0, irqen: IRQ.timer1 });
    pokey.advanceTo(100);
    expect([pokey.irqSince, pokey.read(POKEY_READ.irqst, 100)]).toEqual([17, 0xf6]);
    write(pokey, 101, { irqen: 0 });
    expect([pokey.irqSince, pokey.read(POKEY_READ.irqst, 200)]).toEqual([Number.POSITIVE_INFINITY, 0xf7]);
  });

  it('include "output done" as soon as it is enabled', () => {
    expect(startedPokey({ irqen: IRQ.outputDone }).irqSince).toBe(2);
  });
});
