import { describe, expect, it } from 'vitest';
import { readWord } from '../../../src/cpu/words.js';
import * as constants from '../../../src/firmware/float/coefficients.js';
import { readFloat, writeFloat } from '../../../src/firmware/float/index.js';
import * as os from '../../../src/firmware/locations.js';
import { OS_SYMBOLS } from '../../../src/firmware/rom/os.generated.js';
import { machineCode } from '../../support/executables.js';
import { OsBench } from './os-bench.js';

const [FR1, FADD, FMUL, LOG, FST0R, FLD1R] = [0xe0, 0xda66, 0xdadb, 0xdecd, 0xdda7, 0xdd98];
const CONTROL_3 = 0x9a;

describe.each(['800', '800xl'])('E: on the %s', (model) => {
  it('reads what was typed after a prompt, as it was edited', () => {
    const bench = new OsBench(model);
    bench.print('NAME? ');
    bench.startInput();
    bench.type('tanx\x7ek\n');
    expect(bench.finishInput()).toEqual({ status: 1, text: 'TANK\n' });
    expect(bench.screen[0]).toBe('  NAME? TANK');
    expect([bench.memory[os.ROWCRS], bench.memory[os.BUFCNT]]).toEqual([1, 0]);
  });

  it.each([0, 1, 37, 38, 39, 76, 113])('reads a line of %i characters from the screen when forced', (length) => {
    const bench = new OsBench(model);
    const text = 'ABCDEFG'.repeat(17).slice(0, length);
    bench.print(`${text}\nNEXT`);
    bench.position(2, 0);
    bench.memory[842] = 13;
    for (const line of [text, 'NEXT']) {
      bench.startInput();
      expect(bench.finishInput()).toEqual({ status: 1, text: `${line}\n` });
    }
  });

  it('reads in the text window', () => {
    const bench = new OsBench(model);
    bench.graphics(7);
    bench.startInput();
    bench.type('go\n');
    expect(bench.finishInput().text).toBe('GO\n');
    expect([bench.screen[20], bench.memory[os.DINDEX]]).toEqual(['  GO', 7]);
  });

  it.each([
    [128, (bench) => bench.machine.poke(os.BRKKEY, 0)],
    [136, (bench) => bench.type(CONTROL_3)],
  ])('drops the line and moves on, with status %i', (status, interrupt) => {
    const bench = new OsBench(model);
    bench.startInput();
    bench.type('abc');
    bench.runFrames(5);
    interrupt(bench);
    expect(bench.finishInput().status).toBe(status);
    bench.startInput();
    bench.type('d\n');
    expect(bench.finishInput().text).toBe('D\n');
    expect(bench.screen.slice(0, 2)).toEqual(['  ABC', '  D']);
  });

  it('holds output for CTRL-1, and gives it up once for BREAK', () => {
    const bench = new OsBench(model);
    bench.memory[os.SSFLAG] = 255;
    bench.startCio(0, 11, { text: 'A' });
    expect(bench.finish(10)).toBeUndefined();
    bench.memory[os.SSFLAG] = 0;
    expect(bench.finish().y).toBe(1);
    bench.memory[os.BRKKEY] = 0;
    expect([bench.print('B'), bench.print('C'), bench.screen[0]]).toEqual([128, 1, '  AC']);
  });

  it('rings for half a second, unless the bell is escaped', () => {
    const bench = new OsBench(model);
    const framesOf = (text) => {
      const before = bench.machine.cycles;
      bench.print(text);
      return Math.round((bench.machine.cycles - before) / bench.machine.cyclesPerFrame / 10) * 10;
    };
    expect([framesOf('\xfd'), framesOf('\x1b\xfd')]).toEqual([30, 0]);
  });
});

describe('S:', () => {
  it.each([12, 13, 14, 15])('has GRAPHICS %i on the XL alone', (mode) => {
    expect(['800', '800xl'].map((model) => new OsBench(model).graphics(mode))).toEqual([145, 1]);
  });

  it('draws, reads back, and says why a point is refused', () => {
    const bench = new OsBench('800xl');
    bench.graphics(15);
    bench.plot(0, 0, 1);
    bench.drawTo(150, 150, 2);
    bench.position(70, 70);
    bench.startCio(6, 7);
    expect(bench.finish()).toMatchObject({ a: 2, y: 1 });
    expect(bench.plot(160, 0, 1)).toBe(141);
    expect(bench.services.lastError.message).toContain('column 160');
  });

  it('uses the RAM that BASIC leaves when it is switched out, and never writes to its ROM', () => {
    const bench = new OsBench('800xl');
    bench.memory[os.RAMTOP] = 0xc0;
    expect([bench.graphics(0), bench.memory[0xbffd]]).toEqual([147, 4]);
    bench.machine.poke(0xd301, 0xff);
    bench.graphics(0);
    bench.print('HIGH');
    expect([readWord(bench.memory, os.SAVMSC), bench.screen[0]]).toEqual([0xbc40, '  HIGH']);
  });

  it('turns BREAK on again', () => {
    const bench = new OsBench();
    bench.memory[0x10] = 0x40;
    bench.graphics(3);
    expect(bench.memory[0x10]).toBe(0xc0);
  });
});

describe('a put straight from TypeScript', () => {
  it('prints, or leaves to the 6502 what may wait', () => {
    const bench = new OsBench();
    const put = (byte, address = OS_SYMBOLS.editorPut) => bench.services.put(address, 0, byte);
    expect(put(65)).toBeGreaterThan(0);
    expect([put(0xfd), put(66, 0x600)]).toEqual([undefined, undefined]);
    bench.memory[os.SSFLAG] = 255;
    expect([put(67), bench.screen[0]]).toEqual([undefined, '  A']);
  });
});

describe('floating point', () => {
  it('adds a constant of the ROM, and stores nothing into ROM', () => {
    const bench = new OsBench();
    writeFloat(bench.memory, os.FR0, 2);
    bench.call(FLD1R, { x: 0x6c, y: 0xdf });
    expect(bench.call(FADD, { p: 0x31 }).p & 1).toBe(0);
    expect(readFloat(bench.memory, os.FR0)).toBe(2.5);
    bench.call(FST0R, { x: 0x6c, y: 0xdf });
    expect(readFloat(bench.memory, 0xdf6c)).toBe(0.5);
  });

  it('has in ROM the constants that the traps use', () => {
    const { memory } = new OsBench();
    const { EXP10_COEFFICIENTS, LOG10_COEFFICIENTS, ARCTANGENT_COEFFICIENTS } = constants;
    const tables = [
      [0xde4d, [...EXP10_COEFFICIENTS, constants.LOG10_OF_E, 1]],
      [0xdf66, [constants.ROOT_OF_TEN, 0.5, ...LOG10_COEFFICIENTS, ...ARCTANGENT_COEFFICIENTS, constants.QUARTER_PI]],
    ];
    for (const [address, values] of tables) {
      expect(values.map((_, index) => readFloat(memory, address + 6 * index))).toEqual(values);
    }
  });

  it('sets the carry on overflow', () => {
    const bench = new OsBench();
    for (const register of [os.FR0, FR1]) writeFloat(bench.memory, register, 1e90);
    expect(bench.call(FMUL, { p: 0x30 }).p & 1).toBe(1);
  });

  it('takes the same time however the run is cut or saved, while an interrupt uses a trap too', () => {
    const ends = [1e6, 997].map((slice) => {
      const bench = new OsBench();
      const { machine, memory } = bench;
      memory.set(machineCode(0x640, 'jsr $da51 | inc $6ff | jmp $e462'), 0x640);
      memory.set([0x40, 0x06], 0x224);
      writeFloat(memory, os.FR0, 2);
      bench.start(LOG);
      const { s } = machine.cpu;
      machine.hook(0x603, () => 'stop');
      while (machine.run(machine.cycles + slice) === 'time') machine.restore(machine.save());
      expect(readFloat(memory, os.FR0)).toBeCloseTo(Math.LN2, 7);
      expect([machine.cpu.s, memory[0x6ff] > 1]).toEqual([s, true]);
      return [machine.cycles, memory.slice(0, 0x700)];
    });
    expect(ends[1]).toEqual(ends[0]);
  });
});
