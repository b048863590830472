/** Our programs give the same picture here as on atari800, to the pixel, with the same ROM. */

import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, it } from 'vitest';
import { BIN, COMMAND_ENV } from '../support/cli.js';
import { PICTURE_PROGRAMS } from '../support/picture-programs.js';
import { PEER_MACHINE, romImages } from '../support/roms.js';

const [WIDTH, HEIGHT] = [320, 240];
const OS_COLOURS = [0x00, 0x94, 0x9a];
const folder = mkdtempSync(join(tmpdir(), 'tanktics-pictures-'));

beforeAll(() => {
  for (const [name, bytes] of Object.entries(romImages())) writeFileSync(join(folder, name), bytes);
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

async function pixelsFrom(command, output) {
  await promisify(execFile)(process.execPath, [...command, '--pixels', output], { cwd: folder, env: COMMAND_ENV });
  return readFileSync(join(folder, output));
}

function differences(ours, theirs) {
  const places = [...theirs.keys()].filter((at) => ours[at] !== theirs[at]);
  const first = places
    .slice(0, 5)
    .map((at) => `${at % WIDTH},${Math.floor(at / WIDTH)}: ${ours[at]}, not ${theirs[at]}`);
  return { count: places.length, first };
}

it.concurrent.for(PICTURE_PROGRAMS)('$file', async (program, { expect }) => {
  const { file, image, frames, model = '800', pal, peerFlags = [] } = program;
  writeFileSync(join(folder, file), image());
  const words = [file, '--frames', String(frames), '--model', model, ...(pal ? ['--pal'] : [])];
  const [ours, theirs] = await Promise.all([
    pixelsFrom([BIN, 'run', ...words, '--os', model === '800' ? 'os800' : 'osXl'], `${file}.ours`),
    pixelsFrom([PEER_MACHINE, ...words, ...peerFlags], `${file}.theirs`),
  ]);
  expect([ours.length, theirs.length]).toEqual([WIDTH * HEIGHT, WIDTH * HEIGHT]);
  // A program that ran on neither would match too.
  expect(
    theirs.some((colour) => !OS_COLOURS.includes(colour)),
    'the program has run',
  ).toBe(true);
  expect(differences(ours, theirs)).toEqual({ count: 0, first: [] });
});
