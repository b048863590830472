/** The picture programs look the same with no ROM as on AltirraOS, which is lent our font for the comparison. */

import { expect, it } from 'vitest';
import { builtInOs } from '../../src/firmware/rom/index.js';
import { openMedium } from '../../src/media/open-medium.js';
import { bootRun } from '../../src/run/start-run.js';
import { PICTURE_PROGRAMS } from '../support/picture-programs.js';
import { romImages } from '../support/roms.js';

/** From the end of the ROM. */
const FONT = [0xe000 - 0x10000, 0xe400 - 0x10000] as const;

function altirraWithOurFont(model) {
  const rom = romImages()[model === '800' ? 'os800' : 'osXl'].slice();
  rom.subarray(...FONT).set(builtInOs(model).bytes.subarray(...FONT));
  return rom;
}

it.for(PICTURE_PROGRAMS)('$file', ({ file, image, frames, model = '800', pal }) => {
  const medium = openMedium(image(), file);
  const [ours, theirs] = [undefined, altirraWithOurFont(model)].map((os) => {
    const run = bootRun(medium, { os, model, pal });
    const { cyclesPerFrame } = run.machine;
    run.setDrawing(false);
    run.wait((frames - 1) * cyclesPerFrame);
    run.setDrawing(true);
    run.wait(cyclesPerFrame);
    return run.frame;
  });
  expect(new Set(theirs).size).toBeGreaterThan(1);
  expect(theirs.findIndex((colour, at) => colour !== ours[at])).toBe(-1);
});
