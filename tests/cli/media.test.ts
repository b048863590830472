import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { writeAtr } from '../../src/media/write-disk.js';
import { atr, cas, pattern, SAMPLE, sampleDisk, tapeFile } from '../media/images.js';
import { json, refusal, scratchFolder, tanktics } from '../support/cli.js';

function folderWith(name, bytes) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), bytes);
  return { cwd };
}

const read = ({ cwd }, path) => Uint8Array.from(readFileSync(join(cwd, path)));

it('lists the image that is picked from a zip', () => {
  const place = folderWith('g.zip', zipSync({ 'a.atr': atr(sampleDisk()), 'b.cas': cas(...tapeFile(pattern(5))) }));
  expect(refusal('ls g.zip', place)).toContain('g.zip/a.atr');
  expect(json('ls g.zip/b.cas', place)).toEqual([{ name: 'TAPE1', bytes: 5 }]);
  expect(tanktics('ls g.zip/a.atr', place).stdout).toMatch(/100 sectors free\n.*\nMAIN.BAS +700\nDATA +300 +locked\n$/);
});

it('extracts twice, but replaces a changed file only by force', () => {
  const place = folderWith('a.atr', atr(sampleDisk()));
  for (const _ of [1, 2]) expect(tanktics('extract a.atr --out x/y', place).status).toBe(0);
  writeFileSync(join(place.cwd, 'x/y/DATA'), pattern(300, 3));
  expect(refusal('extract a.atr --out x/y', place)).toContain('--force');
  expect(read(place, 'x/y/DATA')).toEqual(pattern(300, 3));
  expect(json('extract a.atr --out x/y --force', place)).toHaveLength(2);
  for (const [name, bytes] of Object.entries(SAMPLE)) expect(read(place, `x/y/${name}`)).toEqual(bytes);
});

it('turns text files into UTF-8, and leaves the others as they are', () => {
  const files = Object.entries({
    'A.TXT': 'HI \xc2\xcf\x00\x9b\x1bTWO\x9b',
    'B.BAS': '\0\0\0\x01ABCDEFGHIJ\x9b',
    'C.TXT': 'FROM A PC\r\n',
  }).map(([name, text]) => ({ name, bytes: Uint8Array.from(Buffer.from(text, 'latin1')) }));
  const place = folderWith('a.atr', writeAtr(files));
  expect(json('extract a.atr --out x --text', place).map(({ text }) => text)).toEqual([true, false, false]);
  expect(readFileSync(join(place.cwd, 'x/A.TXT'), 'utf8')).toBe('HI ⟪BO⟫♥\n␛TWO\n');
  for (const { name, bytes } of files.slice(1)) expect(read(place, `x/${name}`)).toEqual(bytes);
  expect(tanktics('extract a.atr --out x --text', place).stderr).toContain('byte for byte: B.BAS, C.TXT');
});

it('writes neither through a link nor over its input, even by force', () => {
  const place = folderWith('DATA', atr(sampleDisk()));
  mkdirSync(join(place.cwd, 'out'));
  symlinkSync('../elsewhere', join(place.cwd, 'out/DATA'));
  expect(refusal('extract DATA --out out --force', place)).toContain('in the way');
  expect(refusal('extract DATA --out . --force', place)).toContain('is the input');
  expect(readdirSync(place.cwd, { recursive: true }).sort()).toEqual(['DATA', 'out', 'out/DATA']);
});

it('extracts the sound files beside a damaged one', () => {
  const sectors = sampleDisk();
  sectors[5][126] = 4;
  const place = folderWith('a.atr', atr(sectors));
  expect(tanktics('extract a.atr --out x', place)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/MAIN.BAS is damaged/),
  });
  expect([read(place, 'x/DATA'), read(place, 'x/MAIN.BAS.damaged')]).toEqual([SAMPLE.DATA, pattern(250)]);
});
