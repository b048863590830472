import { describe, expect, it } from 'vitest';
import { IRQ, POKEY_READ, SKSTAT_BITS } from '../../../src/machine/pokey/registers.js';
import { cable, framesOf, irqTimes, startedPokey, write } from './pokey-rig.js';

/** 94 cycles a bit. Timer 4 first reaches the port on cycle 53. */
const DISK_SPEED = { audctl: 0x28, audf3: 40, stimer: 0 };

describe('serial output', () => {
  it('loads on a clock edge, and sends bytes back to back', () => {
    const bus = cable();
    const pokey = startedPokey({ ...DISK_SPEED, skctl: 0x23, serout: 0x31 }, bus);
    expect(irqTimes(pokey, IRQ.outputReady, 0, 100)).toEqual([53]);
    write(pokey, 100, { serout: 0x52 });
    expect(irqTimes(pokey, IRQ.outputReady, 100, 1900)).toEqual([993]);
    expect([1932, 1933].map((time) => pokey.read(POKEY_READ.irqst, time) & IRQ.outputDone)).toEqual([
      IRQ.outputDone,
      0,
    ]);
    expect(bus.sent).toEqual([
      [0x31, 94, 993],
      [0x52, 94, 1933],
    ]);
  });

  it('can be clocked by timer 2, and sends only the later of two bytes written at once', () => {
    const bus = cable();
    const pokey = startedPokey({ audctl: 0x50, audf1: 3, stimer: 0, skctl: 0x63, serout: 1 }, bus);
    write(pokey, 4, { serout: 2 });
    pokey.advanceTo(1000);
    expect(bus.sent).toEqual([[2, 20, 216]]);
  });

  it.each([
    ['the external clock', 0x03],
    ['initialisation', 0x20],
    ['a forced break', 0xa3],
  ])('delivers nothing after %s', (_, skctl) => {
    const bus = cable();
    const pokey = startedPokey({ ...DISK_SPEED, skctl: 0x23, serout: 0x31 }, bus);
    write(pokey, 300, { skctl });
    pokey.advanceTo(10_000);
    expect(bus.sent).toEqual([]);
  });

  it('lets timer 2 fire in two-tone mode only while it sends zeros', () => {
    const pokey = startedPokey({ ...DISK_SPEED, audf2: 1, skctl: 0x2b, serout: 0xf0 });
    const times = irqTimes(pokey, IRQ.timer2, 0, 2000);
    // The line is low from cycle 53 to 523, and timer 1 last reloads both on cycle 54.
    expect(times).toEqual([109, 165, 221, 277, 333, 389, 445, 501]);
  });
});

describe('serial input', () => {
  const receiver = (bits: number[], cyclesPerBit = 94, skctl = 0x13) =>
    startedPokey({ ...DISK_SPEED, skctl, irqen: IRQ.inputReady }, cable(bits, 1000, cyclesPerBit));

  it('has each byte in the middle of its stop bit', () => {
    const pokey = receiver(framesOf(0x41, 0xc3));
    expect(irqTimes(pokey, IRQ.inputReady, 0, 2000)).toEqual([1000 + 19 * 47 + 3]);
    expect([2000, 3000].map((time) => pokey.read(POKEY_READ.serin, time))).toEqual([0x41, 0xc3]);
    expect(pokey.read(POKEY_READ.skstat, 3000)).toBe(0xff);
  });

  it('also receives on a clock that runs freely', () => {
    expect(receiver(framesOf(0x5a), 94, 0x23).read(POKEY_READ.serin, 3000)).toBe(0x5a);
  });

  it('shows the line, and that it is busy from the middle of the start bit', () => {
    const pokey = receiver(framesOf(0xff));
    const shown = [999, 1000, 1050, 1100, 1900].map((time) => pokey.read(POKEY_READ.skstat, time) ^ 0xff);
    expect(shown).toEqual([
      0,
      SKSTAT_BITS.lineLow,
      SKSTAT_BITS.lineLow | SKSTAT_BITS.receiving,
      SKSTAT_BITS.receiving,
      0,
    ]);
  });

  it('flags an overrun until SKRES', () => {
    const pokey = receiver(framesOf(1, 2));
    expect(pokey.read(POKEY_READ.skstat, 5000) ^ 0xff).toBe(SKSTAT_BITS.serialOverrun);
    write(pokey, 5000, { skres: 0 });
    expect(pokey.read(POKEY_READ.skstat, 5001)).toBe(0xff);
  });

  it('garbles a byte at the wrong speed', () => {
    const pokey = receiver(framesOf(0x01), 188);
    expect([pokey.read(POKEY_READ.serin, 5000), pokey.read(POKEY_READ.skstat, 5000) ^ 0xff]).toEqual([
      0x06,
      SKSTAT_BITS.framingError,
    ]);
  });

  it('ignores a glitch', () => {
    expect(irqTimes(receiver([0], 10), IRQ.inputReady, 0, 3000)).toEqual([]);
  });

  it('runs timer 4 only for the 19 pulses of a byte', () => {
    expect(irqTimes(receiver(framesOf(0)), IRQ.timer4, 0, 4000)).toHaveLength(19);
  });
});
