import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listMedium } from '../../src/cli/files/medium-listing.js';
import { openMedium } from '../../src/media/open-medium.js';
import { car, numberedRom, trailer, xex } from '../media/cartridge-images.js';
import { atr, cas, concat, tapeFile, word } from '../media/images.js';
import { json, refusal, scratchFolder, tanktics } from '../support/cli.js';
import { reassemble } from '../support/reassemble.js';

function saved(bytes) {
  const path = join(scratchFolder(), 'game.bin');
  writeFileSync(path, bytes);
  return path;
}

const codeOf = ({ statements }) => statements.filter(({ kind }) => kind === 'code').map(({ text }) => text);

/** Its INIT routine is replaced by one that the main program calls. */
const XEX = xex([
  { address: 0x600, bytes: [0xe8, 0x60] },
  { address: 0x2e2, bytes: word(0x600) },
  { address: 0x2000, bytes: [0xff, 0x20, 0x01, 0x06, 0x60] },
  { address: 0x600, bytes: [0xff, 0xc8, 0x60] },
  { address: 0x2e0, bytes: word(0x2001) },
]);
const BOOT = concat([0, 1, ...word(0x700), ...word(0x708), 0x18, 0x60, 0xca, 0x60], new Uint8Array(118));

it('shows the segments of an XEX, with INIT and RUN', () => {
  const path = saved(XEX);
  expect(tanktics(['ls', path]).stdout).toMatch(/segment 2 +\$02E2-\$02E3 +2 +INIT \$0600\n.*RUN \$2001/s);
  expect(json(['ls', path]).at(-1)).toEqual({ name: 'segment 5', address: 0x2e0, bytes: 2, run: 0x2001 });
});

it('lists an XEX from its entry points, each in the segment that was there at the time', () => {
  const path = saved(XEX);
  const listing = json(['disasm', path]);
  expect(codeOf(listing)).toEqual(['INX', 'RTS', 'JSR sub_0601', 'RTS', 'INY', 'RTS']);
  expect(reassemble(listing.source).bytes).toEqual([...XEX]);
  expect(reassemble(json(['disasm', '--file', path, '--range', '$2001-0x2003']).source).bytes).toEqual([0x20, 1, 6]);
  expect(refusal(['disasm', path, '--range', '1-2'])).toMatch(/outside the code, which lies at \$0600-\$0601/);
  expect(refusal(['disasm', path, '--range', '9'])).toMatch(/a first and a last address/);
  expect(refusal(['disasm', path, '--bank', '0'])).toMatch(/switches banks/);
});

it('gives source for any XEX that assembles back to it', () => {
  const address = fc.constantFrom(0xf0, 0x2e0, 0x600, 0x604, 0x610);
  const byte = fc.oneof(fc.constantFrom(0, 4, 6, 0x20, 0xad, 0xd0), fc.nat(255));
  const segment = fc.record({ address, bytes: fc.array(byte, { minLength: 2, maxLength: 24, size: 'max' }) });
  const property = fc.property(fc.array(segment, { minLength: 1 }), (segments) => {
    const bytes = xex(segments);
    const { source } = listMedium(openMedium(bytes, 'a'), {
      entries: [segments[0].address],
      labels: [],
      osNames: true,
    });
    expect(reassemble(source).bytes).toEqual([...bytes]);
  });
  fc.assert(property, { seed: 12, numRuns: 25 });
});

it('shows a cartridge, and lists any of its banks', () => {
  const rom = numberedRom(32, { 32768: [0x20, 0x00, 0x80, 0x60, ...trailer(0xbff6, 0xbff9)] });
  rom.set([0xc8, 0x60], 0x4000);
  const path = saved(car(12, rom));
  expect(json(['ls', path])).toMatchObject([{ kind: 'XEGS 32K', address: 0x8000, start: 0xbff6, init: 0xbff9 }]);
  const listing = json(['disasm', path, '--bank', '2']);
  expect(codeOf(listing)).toEqual(['INY', 'RTS', 'JSR sub_8000', 'RTS']);
  expect(reassemble(listing.source)).toEqual({ address: 0x8000, bytes: [...rom.subarray(0x4000)] });
});

it.each([
  ['sector', atr([BOOT, BOOT, ...Array(719).fill(new Uint8Array(128))])],
  ['record', cas(...tapeFile(BOOT))],
])('shows and lists a boot %s', (unit, image) => {
  const path = saved(image);
  expect(json(['ls', path])).toEqual([
    { name: `1 boot ${unit}`, bytes: 128, address: 0x700, boot: 0x706, init: 0x708 },
  ]);
  expect(codeOf(json(['disasm', path]))).toEqual(['CLC', 'RTS', 'DEX', 'RTS']);
});

it('does not pass off the boot record of a SpartaDOS disk as its contents', () => {
  const boot = concat([0, 3, 0, 0x30, 0, 0x30, 0x4c, 0x80, 0x30], new Uint8Array(119));
  expect(refusal(['ls', saved(atr([boot, boot, ...Array(719).fill(new Uint8Array(128))]))])).toMatch(/SpartaDOS/);
});

it('lists a range of a raw binary, and of the block', () => {
  const path = saved(concat([0xe8, 0xc8, 0xca, 0x60]));
  expect(codeOf(json(['disasm', '--file', path, '--load', '0x600', '--range', '0x601-0x602']))).toEqual(['INY', 'DEX']);
  expect(json('disasm --load 0x4000 --range 0x4010-0x401f')).toMatchObject({ address: 0x4010, bytes: 16 });
});
