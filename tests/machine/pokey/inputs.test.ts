import { describe, expect, it } from 'vitest';
import { NO_INPUTS } from '../../../src/machine/inputs.js';
import { IRQ, POKEY_READ, SKSTAT_BITS } from '../../../src/machine/pokey/registers.js';
import { irqTimes, startedPokey, write } from './pokey-rig.js';

const LINE = 114;
const PASS = 64 * LINE;
const KEY_A = 0x3f;

function holding(inputs: object, skctl = 3) {
  const pokey = startedPokey({ skctl });
  pokey.setInputs({ ...NO_INPUTS, ...inputs }, 0);
  return pokey;
}

describe('keyboard', () => {
  it('reports a key once, on the second pass, with its modifiers', () => {
    const pokey = holding({ key: KEY_A, shift: true });
    expect(irqTimes(pokey, IRQ.key, 0, 4 * PASS)).toEqual([80 + KEY_A * LINE + PASS]);
    expect(pokey.read(POKEY_READ.kbcode, 4 * PASS)).toBe(0x7f);
    expect(pokey.read(POKEY_READ.skstat, 4 * PASS) ^ 0xff).toBe(SKSTAT_BITS.keyDown | SKSTAT_BITS.shiftDown);
    expect(pokey.nextEventAt).toBe(Number.POSITIVE_INFINITY);
  });

  it('takes two passes to see a release, and keeps the code', () => {
    const pokey = holding({ key: KEY_A, control: true });
    pokey.setInputs(NO_INPUTS, 3 * PASS);
    expect([4, 5].map((passes) => pokey.read(POKEY_READ.skstat, passes * PASS) ^ 0xff)).toEqual([
      SKSTAT_BITS.keyDown,
      0,
    ]);
    expect(pokey.read(POKEY_READ.kbcode, 5 * PASS)).toBe(0xbf);
  });

  it('misses a key that is down for one pass', () => {
    const pokey = holding({ key: 5 });
    pokey.setInputs(NO_INPUTS, PASS);
    expect(irqTimes(pokey, IRQ.key, PASS, 4 * PASS)).toEqual([]);
  });

  it.each([
    ['without the scan', { key: 5 }, 1],
    ['without debounce', { key: 5 }, 2],
    ['in the row of CONTROL, with SHIFT too', { key: 5, shift: true, control: true }, 3],
  ])('sees no key %s', (_, inputs, skctl) => {
    expect(irqTimes(holding(inputs, skctl), IRQ.key, 0, 4 * PASS)).toEqual([]);
  });

  it('flags a key that comes while the last is pending', () => {
    const pokey = holding({ key: 1 });
    write(pokey, 0, { irqen: IRQ.key });
    pokey.setInputs({ ...NO_INPUTS, key: 2 }, 3 * PASS);
    expect(pokey.read(POKEY_READ.skstat, 8 * PASS) ^ 0xff).toBe(SKSTAT_BITS.keyDown | SKSTAT_BITS.keyOverrun);
    expect(pokey.read(POKEY_READ.kbcode, 8 * PASS)).toBe(2);
  });

  it('interrupts once for BREAK', () => {
    expect(irqTimes(holding({ break: true }), IRQ.break, 0, 3 * PASS)).toEqual([80 + 0x30 * LINE]);
  });
});

describe('paddles', () => {
  function scanning(skctl = 3) {
    const pokey = holding({ paddles: [0, 1, 100, 227, 228, 228, 228, 228] });
    write(pokey, 10, { potgo: 0, skctl });
    return pokey;
  }

  it('count lines until each has charged', () => {
    const pokey = scanning();
    const at = (time: number) => [0, 1, 2, 3, 4, POKEY_READ.allpot].map((register) => pokey.read(register, time));
    expect(at(50 * LINE)).toEqual([0, 1, 50, 50, 50, 0xfc]);
    expect(at(300 * LINE)).toEqual([0, 1, 100, 227, 228, 0]);
  });

  it('end a slow scan on the cycles that the manual gives', () => {
    const pokey = scanning();
    const last = 81 + 227 * LINE;
    expect([0, 1, 2].map((cycle) => pokey.read(4, last + cycle))).toEqual([0xe0, 0xe4, 0xe4]);
    expect([1, 2].map((cycle) => pokey.read(POKEY_READ.allpot, last + cycle))).toEqual([0xf0, 0]);
  });

  it('count cycles in a fast scan, up to 229', () => {
    const pokey = scanning(7);
    expect(Array.from({ length: 9 }, (_, cycle) => pokey.read(4, 11 + cycle))).toEqual([0, 0, 0, 2, 0, 4, 4, 6, 0]);
    expect([230, 231].map((cycle) => pokey.read(POKEY_READ.allpot, 10 + cycle))).toEqual([0xfc, 0]);
    expect([1, 2].map((paddle) => pokey.read(paddle, 1000))).toEqual([114, 229]);
  });

  it('read low when a scan is cut short, and right again after a whole one', () => {
    const pokey = scanning();
    write(pokey, 10 + 64 * LINE, { potgo: 0 });
    expect([1, 2].map((paddle) => pokey.read(paddle, 300 * LINE))).toEqual([1, 36]);
    write(pokey, 300 * LINE, { potgo: 0 });
    expect(pokey.read(2, 600 * LINE)).toBe(100);
  });

  it('lose the lines spent in initialisation', () => {
    const pokey = scanning();
    write(pokey, 20 * LINE, { skctl: 0 });
    write(pokey, 50 * LINE, { skctl: 3 });
    expect(pokey.read(2, 300 * LINE)).toBe(70);
  });
});
