import { expect, it } from 'vitest';
import { Machine } from '../../src/machine/machine.js';
import { openExecutable } from '../../src/media/xex.js';
import { XexLoader } from '../../src/run/xex-loader.js';
import { codeSegment, initAt, machineCode, runAt, segment, xex } from '../support/executables.js';

/** All of a boot that matters here: the call to the boot sector's initialisation address. Then it counts in $FF. */
const BOOT = machineCode(0xf000, 'ldx #$ff | txs | jsr init | inc $ff | end: jmp end | init: jmp ($404)');

function machineFor(file, model = '800') {
  const os = new Uint8Array(0x4000);
  os.set(BOOT, 0x3000);
  os.set([0, 0xf0], 0x3ffc);
  const machine = new Machine({ os, model });
  const loader = new XexLoader(openExecutable(file));
  machine.memory.set(loader.disk.sector(1), 0x400);
  loader.attach(machine);
  return { machine, loader };
}

function memoryAfter(file, model) {
  const { machine } = machineFor(file, model);
  expect(machine.run(5000)).toBe('time');
  return machine.memory;
}

/** Adds the byte at $90 to a list from $A0. */
const NOTE = codeSegment(0x600, 'ldx $91 | lda $90 | sta $a0,x | inc $91 | rts');
const value = (byte) => segment(0x90, [byte]);
const STAGES = xex(NOTE, value(1), runAt(0x600), initAt(0x600), value(2), value(3), initAt(0x600), value(4));

it('calls each INIT as it comes, then RUN, and then returns to the system', () => {
  const memory = memoryAfter(STAGES);
  expect([...memory.subarray(0xa0, 0xa4), memory[0xff]]).toEqual([1, 3, 4, 0, 1]);
});

it('runs the first segment if there is no RUN address', () => {
  expect(memoryAfter(xex(NOTE, value(7)))[0xa0]).toBe(7);
});

it('lets an INIT routine choose the RUN address', () => {
  const choose = codeSegment(0x700, 'lda #0 | sta $2e0 | lda #6 | sta $2e1 | rts');
  expect(memoryAfter(xex(choose, NOTE, value(7), initAt(0x700)))[0xa0]).toBe(7);
});

it('leaves all memory from $80 to the program, apart from the stack and the two vectors', () => {
  const memory = memoryAfter(xex(codeSegment(0x2000, 'stay: jmp stay')));
  const used = [...memory.subarray(0, 0xc000).keys()].filter((at) => at >= 0x80 && at >> 8 !== 1 && memory[at] !== 0);
  expect(used).toEqual([0x2e1, 0x2e2, 0x2e3, 0x2000, 0x2002]);
  expect(memory[9]).toBe(1);
});

it('loads into the bank that an earlier segment chose', () => {
  const portB = [segment(0xd301, [0xff]), segment(0xd303, [0x3c])];
  const bank = (levels, byte) => [segment(0xd301, [levels]), segment(0x4000, [byte])];
  const check = codeSegment(0x600, 'lda #$e3 | sta $d301 | rts');
  const file = xex(
    check,
    portB[1],
    segment(0xd301, [0xff]),
    segment(0xd303, [0x38]),
    ...portB,
    ...bank(0xe3, 5),
    ...bank(0xe7, 6),
  );
  expect(memoryAfter(file, '130xe')[0x4000]).toBe(5);
});

it('allows interrupts again once DOS would have read a sector', () => {
  const program = [codeSegment(0x600, 'php | pla | and #4 | sta $a0 | sei | rts'), initAt(0x600)];
  const maskAfter = (length) => memoryAfter(xex(...program, segment(0x2000, Array(length).fill(1))))[0xa0];
  expect([maskAfter(9), maskAfter(200)]).toEqual([4, 0]);
});

it('goes on from a state saved at any cycle', () => {
  for (let cycle = 1; cycle < 200; cycle += 7) {
    const [first, second] = [machineFor(STAGES), machineFor(STAGES)];
    first.machine.run(cycle);
    second.machine.restore(first.machine.save());
    second.loader.restore(first.loader.save());
    second.machine.run(5000);
    expect([...second.machine.memory.subarray(0xa0, 0xa4)]).toEqual([1, 3, 4, 0]);
  }
});
