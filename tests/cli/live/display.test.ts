import { expect, it } from 'vitest';
import { LiveDisplay } from '../../../src/cli/live/display.js';
import { cropFrame } from '../../../src/machine/gtia/picture.js';
import { paletteOf } from '../../../src/run/palette.js';
import { runOf } from '../../support/runs.js';
import { CELL, FakeTerminal } from './fake-terminal.js';

const PALETTE = paletteOf(false);
const rgbOf = (colour) => [...PALETTE.subarray(3 * colour, 3 * colour + 3)];
const BOX = 'GRAPHICS 3:POKE 708,52:COLOR 1:FOR Y=0 TO 9:PLOT 0,Y:DRAWTO 19,Y:NEXT Y';

/** Runs the statements, and then waits for keys, plotting a point at each. */
function shown(statements, { kind = 'plain', colourLevel = 3, graphics = undefined } = {}) {
  const run = runOf(`10 ${statements}`, '20 ? "Score 42":OPEN #1,4,0,"K:"', '30 GET #1,K:PLOT 30,15:GOTO 30');
  const display = new LiveDisplay(run, { colourLevel, graphics });
  const terminal = new FakeTerminal(kind);
  const abilities = { hasKitty: kind === 'kitty', hasSixel: kind === 'sixel', cell: CELL };
  const show = () => {
    terminal.output = '';
    for (let step = 0; step < 3; step++) {
      run.wait(20 * run.machine.cyclesPerFrame);
      terminal.write(display.changes({ width: 80, height: 24 }, abilities, { items: [], isNews: false }));
    }
  };
  run.runToRest(20);
  run.setDrawing(true);
  show();
  return { run, display, terminal, show };
}

const COPY_FONT = 'FOR I=0 TO 1023:POKE 16384+I,PEEK(57344+I):NEXT I:POKE 756,64';

it.each([
  ['GRAPHICS 0', false],
  ['SETCOLOR 2,12,2:SETCOLOR 4,3,4', false],
  [COPY_FONT, false],
  [`${COPY_FONT}:POKE 16384+20*8+3,165`, true],
  ['POKE 704,68:POKE 53248,120:POKE 53261,129', true],
  ['POKE 755,6', true],
  ['POKE 623,64', true],
  [BOX, true],
])('after %s, has a picture: %s', (statements, isPicture) => {
  expect(shown(statements).display.choice.isPicture).toBe(isPicture);
});

it("shows text in the program's colours, and then sends nothing", () => {
  const { terminal, show } = shown('POKE 710,194:POKE 709,12');
  expect(terminal.cells[0][22]).toEqual({
    glyph: 'S',
    style: `38;2;${rgbOf(0xcc).join(';')};48;2;${rgbOf(0xc2).join(';')}`,
  });
  show();
  expect(terminal.output).toBe('');
});

it.each([
  [3, ' ', `48;2;${rgbOf(0x34).join(';')}`],
  [2, ' ', '48;5;52'],
  [1, ' ', '41'],
  [0, '█', '0'],
])('at colour level %i, draws blocks and keeps the text window readable', (colourLevel, glyph, style) => {
  const { terminal } = shown(BOX, { colourLevel });
  expect([terminal.cells[0][0], terminal.cells[9][39]]).toEqual([
    { glyph, style },
    { glyph, style },
  ]);
  expect(terminal.cells[10][40]).not.toEqual({ glyph, style });
  expect(terminal.text.split('\n')[20]).toContain('Score 42');
});

it('keeps large text readable', () => {
  expect(shown('GRAPHICS 2:? #6;"BIG"').terminal.text).toContain('B   I   G');
});

it.each(['kitty', 'sixel'])('sends every pixel by %s, and then only the rows that change', (kind) => {
  const { run, terminal, show } = shown(BOX, { kind });
  const countWrongPixels = () =>
    cropFrame(run.frame, 320)
      .subarray(24 * 320, 216 * 320)
      .filter((colour, at) => {
        const seen = terminal.pixelAt(80 + 2 * (at % 320) + 1, 20 + 2 * Math.floor(at / 320) + 1);
        // Sixel's colours are in whole percents.
        return rgbOf(colour).some((level, index) => !(Math.abs(level - seen?.[index]) <= 1));
      }).length;
  expect([countWrongPixels(), terminal.pixelAt(80, 20)[0] > 100]).toEqual([0, true]);
  terminal.images = 0;
  run.type('A');
  show();
  expect([countWrongPixels(), terminal.images]).toEqual([0, 1]);
});

it.each([{ colourLevel: 0 }, { graphics: 'blocks' }])('sends no pixels with %o', (options) => {
  expect(shown(BOX, { kind: 'kitty', ...options }).terminal.images).toBe(0);
});

it('switches to the other view on request', () => {
  const { display, terminal, show } = shown('GRAPHICS 0', { kind: 'sixel' });
  expect(terminal.images).toBe(0);
  display.choice.switch();
  show();
  expect([terminal.images > 0, terminal.text.trim()]).toEqual([true, '']);
});
