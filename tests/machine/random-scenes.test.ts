/** Looking ahead and drawing plain lines, against a machine that watches every cycle and makes every code. */

import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { PlainLine } from '../../src/machine/antic/plain-line.js';
import { Machine } from '../../src/machine/machine.js';
import { R } from './chip-rig.js';

const [START, LIST, SPRITES, FONT, SCREEN] = [0x0600, 0x2000, 0x3000, 0x3800, 0x4000];
const FRAME = 262 * 114;
const QUIET = { instruction() {}, read() {}, write() {} };
const byte = fc.integer({ min: 0, max: 255 });
const between = (min, max) => fc.integer({ min, max });
const often = (usual, rare) => fc.oneof({ weight: 5, arbitrary: usual }, rare);

const store = fc.oneof(
  fc.tuple(between(0xd012, 0xd01a), byte),
  fc.tuple(between(0xd000, 0xd011), byte),
  fc.tuple(between(LIST + 3, LIST + 100), fc.constantFrom(0, 2, 4, 13, 14, 15, 0x1e, 0x22)),
  fc.tuple(between(FONT, FONT + 0x3ff), byte),
  fc.tuple(between(SCREEN, SCREEN + 0x7ff), byte),
  fc.tuple(fc.constantFrom(R.HSCROL, R.VSCROL, R.CHACTL, R.HITCLR), byte),
  fc.tuple(fc.constant(R.PRIOR), often(between(0, 0x3f), byte)),
  fc.tuple(fc.constant(R.DMACTL), often(fc.constantFrom(0x3e, 0x2e, 0x3d, 0x22, 0x26), between(0x20, 0x3f))),
);
const step = fc.oneof(
  { weight: 4, arbitrary: store.map(([at, value]) => [0xa9, value, 0x8d, at & 0xff, at >> 8]) },
  { weight: 2, arbitrary: fc.constant([0x8d, R.WSYNC & 0xff, R.WSYNC >> 8]) },
  { weight: 2, arbitrary: between(1, 255).map((laps) => [0xa0, laps, 0x88, 0xd0, 0xfd]) },
);
const instruction = fc
  .tuple(often(fc.constantFrom(0, 2, 4, 5, 13, 14, 15), between(2, 15)), between(0, 3))
  .map(([mode, scrolls]) => mode | (scrolls << 4));
const scene = fc.record({
  code: fc.array(step, { minLength: 8, maxLength: 40, size: 'max' }),
  list: fc.array(fc.tuple(instruction, often(between(1, 3), between(4, 40))), { minLength: 24, maxLength: 24 }),
  fill: fc.uint8Array({ minLength: 251, maxLength: 251 }),
  spriteLines: fc.array(between(0x180, 0x7f0), { maxLength: 12 }),
});

function outcome({ code, list, fill, spriteLines }, isDrawing, observer) {
  const machine = new Machine({ os: new Uint8Array(0x2800) });
  const { memory } = machine;
  for (let at = FONT; at < 0x8000; at++) memory[at] = fill[at % fill.length];
  for (const at of spriteLines) memory.set(fill.subarray(0, 12), SPRITES + at);
  memory.set(
    [0x42, 0, SCREEN >> 8, ...list.flatMap(([code, times]) => Array(times).fill(code)), 0x41, 0, LIST >> 8],
    LIST,
  );
  memory.set([...code.flat(), 0x4c, START & 0xff, START >> 8], START);
  for (let register = 0; register <= 0x1a; register++) machine.poke(0xd000 + register, fill[register]);
  const setUp = { DLISTH: LIST >> 8, PMBASE: SPRITES >> 8, CHBASE: FONT >> 8, CHACTL: 2, GRACTL: 3, DMACTL: 0x3e };
  for (const [name, value] of Object.entries(setUp)) machine.poke(R[name], value);
  machine.cpu.pc = START;
  Object.assign(machine, { isDrawing, observer });
  return [1, 1.1, 1.3, 2, 3].map((frames, index) => {
    machine.run(frames * FRAME);
    // As a hook may, behind the traps' back.
    memory[LIST + 3 + (fill[index] & 0x1f)] = 13;
    const collisions = Array.from({ length: 16 }, (_, register) => machine.peek(0xd000 + register));
    return { cpu: machine.save().cpu, collisions, frame: Buffer.from(machine.frame).toString('base64') };
  });
}

function inTheGeneralWay(run) {
  const spies = ['drawTo', 'drawForeseen'].map((name) => vi.spyOn(PlainLine.prototype, name).mockReturnValue(false));
  try {
    return run();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

it.each([
  ['picture and collisions', true],
  ['collisions when nothing is drawn', false],
])('gives the same %s', (_, isDrawing) => {
  fc.assert(
    fc.property(scene, (each) => {
      expect(outcome(each, isDrawing)).toEqual(inTheGeneralWay(() => outcome(each, isDrawing, QUIET)));
    }),
    { seed: 800, numRuns: Number(process.env.MACHINE_RUNS ?? 150), endOnFailure: true },
  );
});
