import { expect, it } from 'vitest';
import { formatLayout, parseLayout } from '../../../src/tanktics/routines/layout-file.js';
import { RECONSTRUCTION } from '../../../src/tanktics/routines/reconstruction.generated.js';
import { readRomSet, romSetFiles } from '../../../src/tanktics/routines/rom-files.js';

const TEXT = formatLayout(RECONSTRUCTION.layout);
const FILES = romSetFiles(RECONSTRUCTION);

it('reads back the ROM set that it wrote', () => {
  expect(readRomSet((name) => FILES[name])).toEqual(RECONSTRUCTION);
});

it('says where a layout is cut short', () => {
  for (let length = 1; length < TEXT.trimEnd().length; length += 37) {
    const cut = TEXT.slice(0, length);
    expect(() => parseLayout(cut)).toThrow(
      new RegExp(`^line ${cut.split('\n').length}, column \\d+: the file is cut short`),
    );
  }
});

it.each([
  ['"offset": 384', '"offset": -1', /at entries\.stagger\.offset/],
  ['"offset": 384,', '', /at entries\.stagger\.offset: it is missing/],
  ['"offset": 384', '"offset" 384', /line 14, column 16: this is not valid JSON/],
  ['"scroll"', '"roll"', /at entries\.roll: there is no routine/],
  ['"$0600"', '"$10000"', /at variables\.fromColumn: expected an address/],
  ['"tables.bin"', '"../tables.bin"', /at files.*plain file name/],
  ['"version": 1', '"version": 2', /version 2/],
])('refuses a layout with %s changed to %j', (from, to, message) => {
  expect(() => parseLayout(TEXT.replace(from, to))).toThrow(message);
});

it('refuses a block that is cut short', () => {
  const files = { ...FILES, 'block.bin': RECONSTRUCTION.block.subarray(0, -1) };
  expect(() => readRomSet((name) => files[name])).toThrow(/block\.bin ends after .* scroll/);
});
