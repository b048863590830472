/** One program draws in each mode: on the built-in operating system here, and on AltirraOS with our font on atari800. */

import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, it } from 'vitest';
import { graphicsMode } from '../../src/firmware/graphics/modes.js';
import { cropFrame } from '../../src/machine/gtia/picture.js';
import { bytesOfText, OsBench, withOurFont } from '../firmware/rom/os-bench.js';
import { machineCode, runAt, segment, xex } from '../support/executables.js';
import { PEER_MACHINE, romImages } from '../support/roms.js';

const START = 0x2000;
const folder = mkdtempSync(join(tmpdir(), 'tanktics-drawings-'));

beforeAll(() => {
  writeFileSync(join(folder, '800.rom'), withOurFont(romImages().os800));
  writeFileSync(join(folder, '800xl.rom'), withOurFont(romImages().osXl));
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

const poke = (address, ...bytes) =>
  bytes.map((byte, index) => `lda #${byte & 0xff} | sta ${address + index}`).join('|');
const cio = (channel, command, a = 0) =>
  `${poke(0x342 + 16 * channel, command)} | ldx #${16 * channel} | lda #${a} | jsr $e456`;
/** In GRAPHICS 0 we show the cursor at the end of a line, and AltirraOS does not. */
const NO_CURSOR = poke(752, 1);

function program(number) {
  const { columns, rows, bits } = graphicsMode(number & 15, { isXl: true });
  const at = (across, down) => {
    const column = Math.floor(across * columns);
    return poke(84, Math.floor(down * rows), column, column >> 8);
  };
  const colour = (value) => (bits === 8 ? 64 + value : value);
  const line = (across, down, value, command = 17) =>
    `${at(across, down)} | ${poke(763, colour(value))} | ${cio(6, command)}`;
  const hasWindow = number > 0 && number < 16 && ![9, 10, 11].includes(number);
  return machineCode(
    START,
    `lda #<name | sta $3a4 | lda #>name | sta $3a5 | ${poke(0x3aa, (number & 0xf0) ^ 0x1c, number & 15)} | ${cio(6, 3)}
    ${(number & 15) === 0 ? NO_CURSOR : ''}
    ${poke(704, 0x00, 0x36, 0x74, 0xba)} | ${poke(0x3a8, 0, 0)} | ${poke(0x348, 0, 0)} | ${poke(765, colour(3))}
    ${at(0.8, 0.75)} | ${cio(6, 11, colour(1))} | ${line(0.7, 0.1, 1)} | ${line(0.3, 0.2, 3)} | ${line(0.15, 0.7, 1, 18)}
    ${
      hasWindow
        ? bytesOfText('Text\nwindow')
            .map((byte) => cio(0, 11, byte))
            .join('|')
        : ''
    }
    stay: jmp stay
    name: .byte "S:", $9b`,
  );
}

const casesOf = (model, modes) =>
  Array.from({ length: modes }, (_, mode) => [mode, mode + 16].map((number) => ({ model, number }))).flat();

it.concurrent.for([...casesOf('800', 12), ...casesOf('800xl', 16)])(
  'GRAPHICS $number on the $model',
  async ({ model, number }, { expect }) => {
    const code = program(number);
    const file = join(folder, `${model}-${number}.xex`);
    writeFileSync(file, xex(segment(START, code), runAt(START)));
    const flags = [
      '--frames',
      '400',
      '--model',
      model,
      '--os',
      join(folder, `${model}.rom`),
      '--pixels',
      `${file}.out`,
    ];
    await promisify(execFile)(process.execPath, [PEER_MACHINE, file, ...flags]);
    const theirs = readFileSync(`${file}.out`);
    const bench = new OsBench(model);
    bench.memory.set(code, START);
    bench.start(START);
    bench.runFrames(30);
    bench.machine.isDrawing = true;
    bench.runFrames(2);
    const ours = cropFrame(bench.machine.frame, 320);
    expect(new Set(theirs).size, 'the program has drawn').toBeGreaterThan(1);
    expect(theirs.filter((colour, at) => colour !== ours[at]).length, 'pixels that differ').toBe(0);
  },
);
