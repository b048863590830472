import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inPageWords } from '../../src/web/program/page-words.js';
import { FIRST_SETTINGS, formatSettings, parseSettings, withRom } from '../../src/web/program/settings.js';

const STORED = readFileSync('fixtures/formats/v1.machine.json', 'utf8');

it('opens version 1 whole', () => {
  const settings = parseSettings(STORED);
  expect(settings).toMatchObject({ model: '130xe', isPal: true, hasArtifacts: false, isMuted: true });
  expect([...settings.roms.basic.bytes.subarray(0, 4)]).toEqual([1, 2, 3, 0]);
  expect(JSON.parse(formatSettings(settings))).toEqual(JSON.parse(STORED));
});

it.each([
  ['a later version', STORED.replace(/"version": ?1/, '"version":2'), /version 2/],
  ['a ROM that is cut short', STORED.replace('AAAAAAAA', ''), /8,186/],
  ['what is not JSON', '{', /cannot be read/],
])('says what is wrong with %s', (_, text, reason) => {
  expect(() => parseSettings(text)).toThrow(reason);
});

it('puts each ROM in its place, and moves to a model that takes an operating system', () => {
  const xl = withRom(FIRST_SETTINGS, new Uint8Array(0x4000));
  expect(xl.model).toBe('800xl');
  expect(withRom({ ...xl, model: '130xe' }, new Uint8Array(0x8000))).toMatchObject({
    model: '130xe',
    roms: { basic: {} },
  });
  const both = parseSettings(formatSettings(withRom(xl, new Uint8Array(0x2800))));
  expect([both.model, both.roms.os800.bytes.length, both.roms.osXl.bytes.length]).toEqual(['800', 0x2800, 0x4000]);
});

it.each([
  ['try --model 800xl', 'try the model 800xl, under Machine'],
  ['try --pal', 'try PAL, under Machine'],
  ['BASIC is left out: --boot puts it in', 'BASIC is left out: "Only boot, with BASIC" (under Machine) puts it in'],
  ['try --no-basic', 'try "Only boot, without BASIC" (under Machine)'],
  ["give Atari's ROM with --basic-rom", 'give Atari\'s ROM to "Add a ROM", under Machine'],
])("gives the page's own advice for: %s", (message, words) => {
  expect(inPageWords(message)).toBe(words);
});
