import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NO_INPUTS } from '../../../src/machine/inputs.js';
import { Pokey } from '../../../src/machine/pokey/pokey.js';
import { cable, framesOf } from './pokey-rig.js';

const byte = fc.integer({ min: 0, max: 255 });
const accesses = fc.array(
  fc.record({
    wait: fc.oneof(fc.nat(6), fc.nat(300), fc.nat(9000)),
    register: fc.oneof(fc.nat(15), fc.constantFrom(8, 13, 14, 15)),
    value: fc.oneof(byte, byte, fc.nat(3)),
  }),
  { minLength: 30, maxLength: 80, size: 'max' },
);
const LINE_BITS = framesOf(...Array.from({ length: 40 }, (_, index) => (index * 37) & 0xff));

type Meddler = (pokey: Pokey, from: number, to: number, bus: ReturnType<typeof cable>) => Pokey;

/** All that a program and the cable get, and the last state. The unused register stands for a change of inputs. */
function outcome(script: { wait: number; register: number; value: number }[], meddle: Meddler) {
  const bus = cable(LINE_BITS, 500.5, 333.3);
  const seen = [];
  let pokey = new Pokey(bus);
  let time = 0;
  for (const { wait, register, value } of script) {
    pokey = meddle(pokey, time, time + wait, bus);
    time += wait;
    for (let index = 0; index < 16; index++) seen.push(pokey.read(index, time));
    seen.push(pokey.irqSince, pokey.nextEventAt > time);
    const inputs = { key: value < 4 ? null : value & 63, shift: value > 128, paddles: new Array(8).fill(value) };
    if (register === 12) pokey.setInputs({ ...NO_INPUTS, ...inputs }, time);
    else pokey.write(register, value, time);
  }
  pokey.advanceTo(time);
  return { seen: seen.join(), sent: bus.sent, state: pokey.save() };
}

const MEDDLERS: Record<string, Meddler> = {
  listening(pokey, from, to) {
    if (from === 0) pokey.listen(8000, 1_789_773, 0);
    expect(pokey.takeSamples(to).every((sample) => Math.abs(sample) < 1)).toBe(true);
    return pokey;
  },
  'going a cycle at a time'(pokey, from, to) {
    for (let time = from; time <= to; time++) pokey.advanceTo(time);
    return pokey;
  },
  'saving and restoring'(pokey, from, to, bus) {
    pokey.advanceTo((from + to) >> 1);
    const copy = new Pokey(bus);
    copy.restore(JSON.parse(JSON.stringify(pokey.save())));
    return copy;
  },
};

it.each(Object.keys(MEDDLERS))('under random writes, %s changes nothing', (name) => {
  const property = fc.property(accesses, (script) => {
    expect(outcome(script, MEDDLERS[name])).toEqual(outcome(script, (pokey) => pokey));
  });
  fc.assert(property, { seed: 800, numRuns: 40 });
});
