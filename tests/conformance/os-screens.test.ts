/** The built-in E:, S: and floating point, side by side with AltirraOS's on the same machine. */

import { describe, expect, it } from 'vitest';
import { readWord } from '../../src/cpu/words.js';
import * as os from '../../src/firmware/locations.js';
import { OsBench, withOurFont } from '../firmware/rom/os-bench.js';
import { romImages } from '../support/roms.js';

function pair(model, basic) {
  const theirs = withOurFont(romImages()[model === '800' ? 'os800' : 'osXl']);
  return [new OsBench(model, undefined, basic), new OsBench(model, theirs, basic)];
}

const { DINDEX, BOTSCR, ROWCRS, GPRIOR, SDMCTL, CHACT, CHBAS, CRSINH, SAVMSC, SDLSTL, MEMTOP, TXTMSC, COLCRS } = os;
const BYTES = Object.entries({ DINDEX, BOTSCR, ROWCRS, GPRIOR, SDMCTL, CHACT, CHBAS, CRSINH });
const WORDS = Object.entries({ SAVMSC, SDLSTL, MEMTOP, TXTMSC, COLCRS });

function stateOf(bench) {
  const { memory, machine } = bench;
  machine.isDrawing = true;
  bench.runFrames(3);
  machine.isDrawing = false;
  const list = readWord(memory, os.SDLSTL);
  const end = memory.findIndex((byte, at) => at >= list && byte === 0x41 && readWord(memory, at + 1) === list);
  return {
    ...Object.fromEntries(BYTES.map(([name, at]) => [name, memory[at]])),
    ...Object.fromEntries(WORDS.map(([name, at]) => [name, readWord(memory, at)])),
    colours: [...memory.subarray(os.COLOR0, os.COLOR0 + 5)],
    list: Buffer.from(memory.subarray(list, end + 3)).toString('hex'),
    picture: machine.frame.slice(),
  };
}

function expectAlike(benches) {
  const [{ picture, ...ours }, { picture: theirPicture, ...theirs }] = benches.map(stateOf);
  expect(ours).toEqual(theirs);
  expect(picture.filter((colour, at) => colour !== theirPicture[at]).length, 'pixels that differ').toBe(0);
  return picture;
}

describe.each([
  ['800', 12],
  ['800xl', 16],
])('on the %s', (model, modes) => {
  const numbers = Array.from({ length: modes }, (_, mode) => [mode, mode + 16]).flat();

  it.each(numbers)('GRAPHICS %i has the same display list and picture', (mode) => {
    const benches = pair(model);
    const isText = [0, 1, 2, 12, 13].includes(mode & 15);
    for (const bench of benches) expect(bench.graphics(mode)).toBe(1);
    expectAlike(benches);
    for (const bench of benches) {
      const colour = (number) => (isText ? 64 + number : number);
      // GRAPHICS 10 draws in the players' colours.
      bench.memory.set([0x00, 0x36, 0x74, 0xba], 704);
      bench.plot(1, 1, colour(1));
      if (!isText)
        for (const [column, row, number] of [
          [19, 1, 1],
          [19, 9, 3],
          [11, 1, 1],
          [11, 19, 1],
        ])
          bench.drawTo(column, row, number);
      bench.plot(3, 7, colour(3));
      if (isText) bench.cio(6, 11, { text: 'Text \xc1\xe1' });
      if (bench.memory[os.BOTSCR] === 4) bench.print('ONE\nTWO\nTHREE\nFOUR\nFIVE');
    }
    expect(new Set(expectAlike(benches)).size).toBeGreaterThan(1);
  });

  it('edits and reads a line alike', () => {
    const benches = pair(model);
    const lines = benches.map((bench) => {
      bench.print(`${'\n'.repeat(22)}NAME?`);
      bench.startInput();
      bench.type('a long line that runs on to the next row of the screex\x7en\x1e\x1e\xff!\n');
      return bench.finishInput();
    });
    expect(lines[0]).toEqual(lines[1]);
    expect(lines[0].text).toMatch(/SCRE!EN\n$/);
    expectAlike(benches);
  });

  it('gives Altirra BASIC the same numbers, to seven digits', () => {
    const expressions = ['1/3', '2^10', 'SQR(2)', 'ATN(0.5)', 'ATN(-7)', 'SIN(1)', 'COS(2)', 'LOG(10)', 'CLOG(2)'];
    const [ours, theirs] = pair(model, romImages().basic).map((bench) =>
      [...expressions, 'EXP(1)', 'INT(-2.5)', 'VAL("1E-20")*3', 'LEN(STR$(1/7))', '5-7.25'].map((expression) => {
        bench.type(`\x7d?${expression.toLowerCase()}\n`);
        bench.runFrames(40);
        return Number(bench.screen[1] || Number.NaN);
      }),
    );
    expect(ours.map((value, index) => Math.abs(value / theirs[index] - 1) < 1e-7 || value)).toEqual(
      ours.map(() => true),
    );
  });
});
