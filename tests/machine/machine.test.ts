/** The 6502 among the chips: when it takes an interrupt, and that how it is run or watched changes nothing. */

import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALL_OPCODES } from '../../src/cpu/opcodes.js';
import { Machine } from '../../src/machine/machine.js';
import { casesOf } from '../support/sweeps.js';
import { R } from './chip-rig.js';

const [NOP, BRK, CLI, SEI, RTI, JAM, BNE, JMP, LDA_ZERO_PAGE] = [0xea, 0x00, 0x58, 0x78, 0x40, 0x02, 0xd0, 0x4c, 0xa5];
const BCC = 0x90;
const [START, NMI, IRQ] = [0x0600, 0xf000, 0xf100];
const VERTICAL_BLANK = 248 * 114;
const FRAME = 262 * 114;
const hash = (bytes) => createHash('sha1').update(bytes).digest('hex');
const QUIET = { instruction() {}, read() {}, write() {} };

function machineOf(model = '800') {
  const os = new Uint8Array(model === '800' ? 0x2800 : 0x4000).fill(RTI);
  os.set(
    [NMI, START, IRQ].flatMap((address) => [address & 0xff, address >> 8]),
    os.length - 6,
  );
  return new Machine({ model, os });
}

/** Starts `code`, with NOPs after it, on a cycle of the line that has the vertical-blank interrupt. */
function nearInterrupt(cycle, code, observer) {
  const machine = machineOf();
  machine.memory.fill(NOP, START, 0xc000);
  machine.poke(R.NMIEN, 0x40);
  machine.run(VERTICAL_BLANK - 20);
  const lead = (VERTICAL_BLANK + cycle - machine.cycles) % 2 ? [LDA_ZERO_PAGE, 0] : [];
  const nops = (VERTICAL_BLANK + cycle - machine.cycles - (lead.length > 0 ? 3 : 0)) / 2;
  const address = START + lead.length + nops;
  machine.memory.set(lead, START);
  machine.memory.set(code, address);
  machine.cpu.pc = START;
  machine.cpu.p = 0x24;
  machine.observer = observer;
  for (const handler of [NMI, IRQ]) machine.hook(handler, () => 'stop');
  machine.run(VERTICAL_BLANK + 100);
  const { pc, s } = machine.cpu;
  const returnsTo = machine.memory[0x102 + s] | (machine.memory[0x103 + s] << 8);
  return { machine, handler: pc, cycle: machine.cycles - VERTICAL_BLANK, after: returnsTo - address };
}

describe.each([
  ['unwatched', undefined],
  ['watched', QUIET],
])('an NMI, %s', (_, observer) => {
  it('starts after an instruction that ends on cycle 9, and not one that ends on 8', () => {
    expect(nearInterrupt(8, [], observer)).toMatchObject({ handler: NMI, cycle: 17, after: 1 });
    expect(nearInterrupt(7, [], observer)).toMatchObject({ handler: NMI, cycle: 18, after: 2 });
  });

  it('waits another instruction after a taken branch', () => {
    expect(nearInterrupt(7, [LDA_ZERO_PAGE, 0], observer)).toMatchObject({ cycle: 17, after: 2 });
    expect(nearInterrupt(7, [BCC, 0], observer)).toMatchObject({ cycle: 19, after: 3 });
  });

  it('takes over a BRK that starts on cycle 5, and is lost to one that starts on 4', () => {
    expect(nearInterrupt(5, [BRK], observer)).toMatchObject({ handler: NMI, cycle: 12 });
    const { machine, handler } = nearInterrupt(4, [BRK], observer);
    expect([handler, machine.chips.antic.interrupts.nmiAt]).toEqual([IRQ, Number.POSITIVE_INFINITY]);
  });
});

describe('a waiting IRQ', () => {
  function taken(...code) {
    const machine = machineOf();
    machine.memory.fill(NOP, START, 0x700).set(code, START);
    // The serial port is idle, so this one is raised as soon as it is enabled.
    machine.poke(0xd20f, 3);
    machine.poke(0xd20e, 0x08);
    machine.hook(IRQ, () => 'stop');
    if (machine.run(200) === 'time') return undefined;
    return { after: machine.memory[0x1fe] - (START & 0xff), isMasked: (machine.memory[0x1fd] & 4) !== 0 };
  }

  it('is not taken while I is set', () => expect(taken()).toBeUndefined());
  it('lets one instruction run after CLI', () => expect(taken(NOP, NOP, CLI)).toEqual({ after: 4, isMasked: false }));
  it('gets in after CLI and SEI', () => expect(taken(NOP, NOP, CLI, SEI)).toEqual({ after: 4, isMasked: true }));
});

describe('the machine', () => {
  it('stops at an opcode that jams the 6502', () => {
    const machine = machineOf();
    machine.memory.set([NOP, JAM], START);
    expect([machine.run(FRAME), machine.cpu.pc]).toEqual(['jammed', START + 1]);
  });

  it('jams on twelve opcodes and runs the rest', () => {
    const jams = ALL_OPCODES.flatMap((_, code) => {
      const machine = machineOf();
      machine.memory[START] = code;
      return machine.run(1) === 'jammed' ? [code] : [];
    });
    expect(jams).toEqual([0x02, 0x12, 0x22, 0x32, 0x42, 0x52, 0x62, 0x72, 0x92, 0xb2, 0xd2, 0xf2]);
  });

  it.each([
    ['within a page', 0x01, 0x1211, 0x13],
    ['across one', 0xf1, 0x1301, 0x13],
  ])('mixes the address into what SHX stores %s', (_, y, address, value) => {
    const machine = machineOf();
    machine.memory.set([0x9e, 0x10, 0x12], START);
    Object.assign(machine.cpu, { x: 0x7f, y });
    machine.run(1);
    expect(machine.memory[address]).toBe(value);
  });

  it('resets an XL at once, and an 800 by an interrupt at the vertical blank', () => {
    const [xl, old] = [machineOf('800xl'), machineOf()];
    for (const machine of [xl, old]) {
      machine.memory.set([NOP, JMP, 1, START >> 8], START);
      machine.hook(NMI, () => 'stop');
      machine.run(100);
      machine.pressReset();
    }
    expect(xl.cpu.pc).toBe(START);
    expect([old.run(FRAME), old.peek(R.NMIST)]).toEqual(['hook', 0x7f]);
  });
});

describe('a program that writes to the chips at random', () => {
  const byte = fc.integer({ min: 0, max: 255 });
  const address = fc.oneof(
    ...[0xd000, 0xd000, 0xd200, 0xd300, 0xd400, 0xd400].map((page) => fc.nat(0x1f).map((register) => page + register)),
    fc.integer({ min: 0x2000, max: 0x7fff }),
    fc.nat(0xff),
  );
  const ACCESSES = [0x8d, 0x8d, 0x8d, 0x9d, 0xad, 0x7d, 0xee, 0x4e];
  const instruction = fc.oneof(
    {
      weight: 6,
      arbitrary: fc
        .tuple(byte, fc.constantFrom(...ACCESSES), address)
        .map(([value, code, at]) => [0x69, value, code, at & 0xff, at >> 8]),
    },
    fc.constantFrom([CLI], [SEI], [0xe8], [0x48, 0x68], [0xe6, 0x80]),
    fc.integer({ min: 1, max: 255 }).map((count) => [0xa0, count, 0x99, 0, 0x20, 0x88, BNE, 0xfa]),
  );
  const program = fc.record({
    model: fc.constantFrom('800', '130xe'),
    code: fc.array(instruction, { minLength: 10, maxLength: 60, size: 'max' }),
    fill: fc.uint8Array({ minLength: 251, maxLength: 251 }),
    stops: fc.array(fc.nat(2 * FRAME), { minLength: 3, maxLength: 3 }),
  });
  const OPTIONS = { seed: 800, numRuns: Number(process.env.MACHINE_RUNS ?? casesOf(12, 60)), endOnFailure: true };

  function started({ model, code, fill }) {
    const machine = machineOf(model);
    for (let at = 0; at < 0xc000; at++) machine.memory[at] = fill[at % fill.length];
    machine.memory.set([...code.flat(), JMP, START & 0xff, START >> 8], START);
    for (const [name, value] of Object.entries({ DLISTH: 0x20, DMACTL: 0x2e, GRACTL: 3, NMIEN: 0xc0 }))
      machine.poke(R[name], value);
    return machine;
  }

  /** Draws one more frame, in which any difference that matters will have shown. */
  function outcome(machine, stop = machine.run(3 * FRAME)) {
    machine.isDrawing = true;
    if (stop === 'time') machine.run(4 * FRAME);
    const { cpu, ram } = machine.save();
    const collisions = Array.from({ length: 16 }, (_, register) => machine.peek(0xd000 + register));
    const frame = stop === 'time' && machine.cycles >= 4 * FRAME ? hash(machine.frame) : 'jammed';
    return { cpu, cycles: machine.cycles, collisions, frame, ram: hash(ram) };
  }

  const holds = (other) =>
    fc.assert(
      fc.property(program, (each) => void expect(other(each)).toEqual(outcome(started(each)))),
      OPTIONS,
    );

  it('does the same when every cycle is watched', () => {
    holds((each) => outcome(Object.assign(started(each), { observer: QUIET })));
  });

  it('does the same when every frame is drawn', () => {
    holds((each) => outcome(Object.assign(started(each), { isDrawing: true })));
  });

  it('idles to the same place whether or not it can pass over lines', () => {
    const idling = (each) => {
      const machine = started(each);
      let left = each.stops[0];
      machine.hook(START, () => {
        left = machine.idle(left);
        if (left > 0) return 'idle';
        left = each.stops[1] >> 2;
        return 'run';
      });
      machine.poke(R.DMACTL, 0x22);
      machine.poke(R.GRACTL, 0);
      return machine;
    };
    const inSteps = (machine) => {
      for (let time = 0; time < 3 * FRAME; time += 97)
        if (machine.run(time) === 'jammed') return outcome(machine, 'jammed');
      return outcome(machine);
    };
    fc.assert(
      fc.property(program, (each) => void expect(outcome(idling(each))).toEqual(inSteps(idling(each)))),
      OPTIONS,
    );
  });

  it('does the same when it is saved at any cycle and goes on in another machine', () => {
    holds((each) => {
      let machine = started(each);
      for (const stop of each.stops.toSorted((one, other) => one - other)) {
        if (machine.run(stop) === 'jammed') return outcome(machine, 'jammed');
        const { ram, ...rest } = machine.save();
        machine = machineOf(each.model);
        machine.restore({ ...JSON.parse(JSON.stringify(rest)), ram });
      }
      return outcome(machine);
    });
  });
});
