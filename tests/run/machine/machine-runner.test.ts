import { describe, expect, it } from 'vitest';
import { basicImage, osImage } from '../../../src/firmware/rom-images.js';
import { openMedium } from '../../../src/media/open-medium.js';
import { writeAtr } from '../../../src/media/write-disk.js';
import { parseInputScript } from '../../../src/run/input-script.js';
import { planBoot } from '../../../src/run/machine/boot-plan.js';
import { keysOfScript } from '../../../src/run/typed-text.js';
import { reassemble } from '../../support/reassemble.js';
import { textFile } from '../../support/runs.js';
import { bootTiny, FRAME, SCREEN, TINY_OS, tinyDisk } from './tiny-os.js';

const XL_OS = new Uint8Array(0x4000);
const BASIC = new Uint8Array(0x2000);

describe('a run on the whole machine', () => {
  it('types each key through POKEY, two frames apart, and then waits', () => {
    const run = bootTiny('AADS');
    expect(run.runToRest(5)).toBe('waiting');
    expect([...run.memory.subarray(SCREEN, SCREEN + 5)]).toEqual([63, 63, 58, 62, 0]);
    expect([run.keys.keysTaken, run.keys.pending]).toEqual([4, 0]);
    expect(run.cycles / FRAME).toBeLessThan(12);
  });

  it('asks for a key when it has none', () => {
    const run = bootTiny();
    const keys = ['A', 'S'];
    run.keys.supply = () => run.type(keys.shift() ?? '');
    run.runToRest(5);
    expect(run.keys.keysTaken).toBe(2);
  });

  /** Each ends at a jam if it finds what it looks for, and otherwise looks again. */
  it.each([
    ['CH', 'S', 'lda $2fc| ldx #255| stx $2fc| cmp #62', 'failed'],
    ['KBCODE', 'S', 'lda $d209| cmp #62', 'failed'],
    ['SKSTAT for a key', 'S', 'lda $d20f| and #4', 'failed'],
    ['SKSTAT for the serial port', 'S', 'lda $d20f| and #$10', 'running'],
    ['CONSOL', '{option}', 'lda $d01f| and #4', 'failed'],
    ['TRIG0', '{trigger}', 'lda $d010', 'failed'],
    ['TRIG0, with START typed', '{start}', 'lda $d010', 'running'],
  ])('serves a program that polls %s', (_, keys, look, status) => {
    const run = bootTiny('G');
    const source = ` processor 6502| org $3000|up lda $d20f| and #4| beq up|look ${look}| bne look| .byte 2`.replaceAll(
      '|',
      '\n',
    );
    run.memory.set(reassemble(source).bytes, 0x3000);
    run.typeBytes(keysOfScript(keys));
    expect([run.runToRest(0.5), run.keys.pending]).toEqual([status, status === 'failed' ? 0 : 1]);
  });

  it("reads the screen from ANTIC's display list", () => {
    const run = bootTiny('AS');
    run.runToRest(5);
    expect(run.screen.slice(0, 2)).toEqual(['_^', '']);
  });

  it('counts the frames of a script from 0', () => {
    const run = bootTiny();
    run.setInputScript(parseInputScript('2-3:left'));
    const sticks = [1, 2, 3, 4, 5].map((frames) => {
      run.wait(frames * FRAME - run.cycles);
      return run.machine.inputs.sticks[0];
    });
    expect(sticks).toEqual([0, 0, 4, 4, 0]);
  });

  it('gives back a file whose sector was written, and leaves the image alone', () => {
    const disk = tinyDisk();
    const run = bootTiny('AW', {}, disk);
    expect(run.changedFiles).toEqual([]);
    run.runToRest(5);
    expect(run.changedFiles.map(({ name, bytes }) => [name, ...bytes])).toEqual([['KEYS.DAT', 63, 46]]);
    expect(disk.image).toEqual(tinyDisk().image);
  });

  it('fails at a jam, with its address', () => {
    const run = bootTiny('J');
    expect(run.runToRest(5)).toBe('failed');
    expect(run.failure.message).toMatch(/jammed at \$D8[0-9A-F]{2}$/);
    expect(run.memory[Number.parseInt(run.failure.message.slice(-4), 16)]).toBe(2);
  });

  it.each([
    ['A', {}, []],
    ['P', {}, [/--pal/]],
    ['P', { pal: true }, []],
    ['B', {}, [/--model 130xe/]],
    ['J', {}, [/another revision/]],
    ['X', {}, [/\$C000.*--model 800xl/]],
  ])('after %s with %j, remarks %s', (key, options, remarks) => {
    const run = bootTiny(key, options);
    run.wait(6 * FRAME);
    expect(run.remarks).toEqual(remarks.map((remark) => expect.stringMatching(remark)));
  });

  it('says that an XEX which loads under the ROM needs an XL', () => {
    const xex = openMedium(Uint8Array.of(0xff, 0xff, 0, 0xe0, 1, 0xe0, 0x60, 0x60), 'high.xex');
    expect(bootTiny('', {}, xex).remarks).toEqual([expect.stringMatching(/loads under.*800xl/)]);
  });

  it('draws the same for a seed, and otherwise for another', () => {
    const [plain, again, one, oneAgain, two] = [undefined, undefined, 1, 1, 2].map((seed) => {
      const run = bootTiny('', { seed });
      run.wait(3 * FRAME);
      return Buffer.from(run.frame).toString('hex');
    });
    expect([plain === again, one === oneAgain, new Set([plain, one, two]).size]).toEqual([true, true, 3]);
  });
});

describe('ROM images', () => {
  it('are named by their checksum', () => {
    expect(basicImage(BASIC).name).toBe('BASIC with CRC-32 D8F49994');
  });

  it('are taken out of the one chip of an XE Game System', () => {
    const chip = Uint8Array.from({ length: 0x8000 }, (_, at) => at >> 13);
    expect([basicImage(chip).bytes[0], osImage(chip).bytes[0], osImage(chip).bytes.length]).toEqual([1, 2, 0x4000]);
  });

  it('choose the model', () => {
    expect([TINY_OS, XL_OS].map((os) => planBoot(undefined, { os }).model)).toEqual(['800', '800xl']);
  });

  it.each([
    [{ os: BASIC }, /has 8,192, like a ROM for --basic-rom/],
    [{ os: TINY_OS, basicRom: XL_OS }, /like a ROM for --os/],
    [{ os: XL_OS, model: '800' }, /does not fit the 800: give --model 800xl or 130xe/],
    [{ os: TINY_OS, model: '130xe' }, /does not fit the 130xe/],
  ])('are refused when they do not fit (%#)', (options, message) => {
    expect(() => planBoot(undefined, options)).toThrow(message);
  });
});

describe('the plan for a disk', () => {
  const FILES = { 'A.LST': ['10 END'], 'B.LST': ['10 STOP'], 'DOS.SYS': ['\0'], 'AUTORUN.SYS': ['\xff\xff'] };
  const planOf = (names, options) => {
    const disk = openMedium(writeAtr(names.map((name) => textFile(name, FILES[name]))), 'disk.atr');
    return planBoot(disk, { os: TINY_OS, basicRom: BASIC, ...options });
  };

  it.each([
    [['A.LST'], {}, { hasBasic: true, isOurs: true, first: 'LOAD"D:PROGRAM"' }],
    [['DOS.SYS', 'A.LST'], {}, { hasBasic: true, isOurs: false, first: 'ENTER"D:A.LST"' }],
    [['DOS.SYS', 'A.LST'], { boot: true }, { hasBasic: true, isOurs: false }],
    [['DOS.SYS', 'A.LST'], { basicRom: undefined }, { hasBasic: true, isOurs: false, first: 'ENTER"D:A.LST"' }],
    [['DOS.SYS', 'A.LST', 'B.LST'], {}, { hasBasic: true, isOurs: false }],
    [['DOS.SYS'], {}, { hasBasic: true, isOurs: false }],
    [['DOS.SYS', 'AUTORUN.SYS'], {}, { hasBasic: false, isOurs: false }],
  ])('with %j and %j', (names, options, expected) => {
    const { basic, served, commands } = planOf(names, options);
    expect({ hasBasic: basic !== undefined, isOurs: served !== undefined, first: commands[0] }).toEqual(expected);
  });

  it('starts a program at once on the built-in BASIC, if no DOS could load it', () => {
    const { basic, program, commands } = planOf(['A.LST'], { basicRom: undefined });
    expect([basic.isBuiltIn, program !== undefined, commands]).toEqual([true, true, []]);
  });
});
