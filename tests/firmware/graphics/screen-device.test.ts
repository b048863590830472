import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readWord } from '../../../src/cpu/words.js';
import { Atari } from '../../../src/firmware/atari.js';
import { toScreenCode } from '../../../src/firmware/atascii.js';
import * as os from '../../../src/firmware/locations.js';
import { screenCells, screenRows } from '../../../src/firmware/screen.js';
import { outcomeOf, runScript } from './drawing-script.js';

const CASES = JSON.parse(readFileSync(new URL('../../../fixtures/graphics/drawing.json', import.meta.url), 'utf8'));

const isLocateThenPrint = ({ name }) => name === 'LOCATE in mode 0, then printing';
const resultsOf = (...steps) => outcomeOf(runScript(steps).memory, steps.length).results;
const rowsOf = (...steps) => screenRows(runScript(steps).memory);
const pictureOf = (...steps) =>
  screenCells(runScript(steps).memory).map((row) => row.map((cell) => cell.glyph).join(''));
const shownText = (rows) => Object.fromEntries([...rows.entries()].filter(([, text]) => text !== ''));

describe('the screen device', () => {
  it("rubs out what LOCATE read at the next PRINT, as Atari's OS does, and otherwise agrees with atari800", () => {
    const { steps, outcome } = CASES.find(isLocateThenPrint);
    const { memory } = runScript(steps);
    expect(screenRows(memory)[0]).toBe('  A C');
    // The old cursor is left behind, too.
    const row = memory.subarray(readWord(memory, os.SAVMSC));
    expect(row[5]).toBe(0x80);
    row.set(
      [...'BC '].map((letter) => toScreenCode(letter.charCodeAt(0))),
      3,
    );
    expect(outcomeOf(memory, steps.length)).toEqual(outcome);
  });

  it.each(CASES.filter((each) => !isLocateThenPrint(each)))('agrees with atari800: $name', ({ steps, outcome }) => {
    expect(outcomeOf(runScript(steps).memory, steps.length)).toEqual(outcome);
  });

  it('has no XL modes', () => {
    expect(resultsOf(['GRAPHICS', 12], ['GRAPHICS', 31])).toBe('145 145');
  });

  it('draws to the edge before error 141', () => {
    expect(resultsOf(['GRAPHICS', 3], ['PLOT', 4, 4, 1], ['DRAWTO', 50, 4, 2], ['LOCATE', 39, 4])).toBe('0 0 141 2');
  });

  it('fills round the edge, as far as a set pixel', () => {
    const fill = [
      ['GRAPHICS', 3],
      ['PLOT', 5, 1, 1],
      ['PLOT', 30, 0, 1],
      ['POKE', os.FILDAT, 3],
      ['FILL', 30, 1, 2],
    ];
    expect(resultsOf(...fill, ['LOCATE', 4, 1], ['LOCATE', 6, 1])).toBe('0 0 0 0 0 3 0');
  });

  it('prints above a window made by POKE 703,4', () => {
    const rows = rowsOf(['POKE', os.BOTSCR, 4], ['POSITION', 1, 9], ['PRINT#6', 'TOP'], ['PRINT', '}LOW']);
    expect(shownText(rows)).toEqual({ 9: ' TOP', 20: '  LOW' });
  });

  it('reads a line typed in the text window', () => {
    const { editor } = runScript([
      ['GRAPHICS', 7],
      ['PRINT', '\x9b\x9b\x9bNAME?'],
    ]);
    editor.beginInput();
    editor.print('AB'.repeat(30));
    expect(String.fromCharCode(...editor.readLine())).toBe('AB'.repeat(30));
  });

  it('ends, spares ROM and can be shown, whatever is POKEd into its variables', () => {
    const variables = [82, 87, 88, 89, 90, 91, 92, 106, 560, 561, 656, 657, 660, 661, 666, 667, 690, 703];
    const byte = fc.oneof(fc.nat(255), fc.nat(12), fc.constant(159));
    const step = fc.oneof(
      fc.tuple(fc.constant('GRAPHICS'), fc.nat(63)),
      fc.tuple(fc.constant('POKE'), fc.constantFrom(...variables), byte),
      fc.tuple(fc.constantFrom('PLOT', 'DRAWTO', 'FILL', 'LOCATE'), byte, byte, byte),
      fc.tuple(fc.constantFrom('PRINT', 'PRINT#6'), fc.constantFrom('}', 'A\x9b'.repeat(5), 'B'.repeat(130))),
    );
    const rom = new Atari().memory.subarray(os.RAM_END);
    const property = fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      const { memory } = runScript(steps);
      const cells = screenCells(memory).flat();
      const isWhole = cells.length === 960 && cells.every(({ glyph }) => glyph.length === 1);
      return isWhole && Buffer.compare(memory.subarray(os.RAM_END), rom) === 0;
    });
    fc.assert(property, { seed: 800, numRuns: 300 });
  });
});

describe('the view of a graphics mode', () => {
  const title = [
    ['GRAPHICS', 2],
    ['POSITION', 3, 4],
    ['PRINT#6', 'Ti\xd4le'],
    ['PRINT', 'Press START'],
  ];

  it('puts large text and the window on their rows', () => {
    expect(shownText(rowsOf(...title))).toEqual({ 8: '   TITLE', 20: '  Press START' });
    expect(pictureOf(...title)[8].trimEnd()).toBe('      T I T L E');
    expect(rowsOf(...title, ['POKE', os.CHBAS, 226])[8]).toBe('   title');
  });

  it('shows pixels as blocks, but not in rows', () => {
    const corner = [
      ['GRAPHICS', 21],
      ['PLOT', 0, 0, 1],
      ['DRAWTO', 4, 0, 2],
      ['DRAWTO', 4, 1, 3],
    ];
    expect(pictureOf(...corner)[0].trimEnd()).toBe('▀▀▌');
    expect(shownText(rowsOf(...corner))).toEqual({});
    expect(pictureOf(['GRAPHICS', 24], ['PLOT', 319, 191, 1])[23].trimStart()).toBe('▗');
    expect(pictureOf(['GRAPHICS', 3], ['PLOT', 1, 2, 1])[2].trimEnd()).toBe(' █');
  });
});
