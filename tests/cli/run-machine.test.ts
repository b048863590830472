import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { OS } from '../run/usr-roms.js';
import { json, refusal, scratchFolder, tanktics } from '../support/cli.js';
import { bytesOf, ofType, parsed } from '../trace/recording.js';

/** A pure tone; then for ever, the console keys as the colour of the background. */
const TONE_AND_KEYS = 'A9 03 8D 0F D2 A9 47 8D 00 D2 A9 AF 8D 01 D2 AD 1F D0 0A 09 40 8D 1A D0 4C 0F A0';
const JAM = 'A9 34 8D 1A D0 02';

function folderWith(code) {
  const cwd = scratchFolder();
  const cartridge = new Uint8Array(0x2000).fill(0xff);
  cartridge.set(bytesOf(code));
  cartridge.set(bytesOf('00 A0 00 04 00 A0'), 0x1ffa);
  writeFileSync(join(cwd, 'game.rom'), cartridge);
  writeFileSync(join(cwd, 'os.rom'), OS);
  return { cwd, read: (name) => readFileSync(join(cwd, name)) };
}

const coloursOf = (pixels) => [...new Set(pixels)];

it('keeps the last frame, the sound and a stretch of trace', () => {
  const { cwd, read } = folderWith(TONE_AND_KEYS);
  const outputs = '--pixels f.bin --screenshot f.png --audio a.wav --trace t.jsonl --trace-frames 3';
  const result = json(`run game.rom --os os.rom --pal --frames 100 --input 99:start ${outputs}`, { cwd });
  expect(result).toMatchObject({ status: 'frames', error: null, machine: { model: '800', pal: true, frames: 100 } });
  expect([read('f.bin').length, coloursOf(read('f.bin'))]).toEqual([320 * 240, [0x5c]]);
  expect([read('f.png').readUInt32BE(16), read('f.png').readUInt32BE(20)]).toEqual([336, 240]);

  const wav = read('a.wav');
  const samples = Array.from({ length: (wav.length - 44) / 2 }, (_, index) => wav.readInt16LE(44 + 2 * index));
  expect([wav.readUInt32LE(4), wav.readUInt32LE(40)]).toEqual([wav.length - 8, wav.length - 44]);
  expect(samples.length / 44_100).toBeCloseTo(result.seconds, 2);
  const second = samples.slice(-44_100);
  const mean = second.reduce((sum, sample) => sum + sample) / second.length;
  const rises = second.filter((sample, index) => sample > mean && second[index - 1] <= mean).length;
  expect(Math.abs(rises - 1_773_447 / 28 / 2 / 72)).toBeLessThan(2);

  const frames = ofType(parsed(read('t.jsonl')), 'step').map(({ cycle }) => Math.floor(cycle / (312 * 114)));
  expect(new Set(frames)).toEqual(new Set([3]));
});

it('counts frames from power-on in a resumed run', () => {
  const { cwd, read } = folderWith(TONE_AND_KEYS);
  expect(tanktics('run game.rom --os os.rom --frames 5 --suspend s.json', { cwd }).status).toBe(0);
  expect(refusal('run --resume s.json --frames 5', { cwd })).toMatch(/has had 5/);
  expect(refusal('run --resume s.json --pal', { cwd })).toMatch(/leave out --pal/);
  expect(json('run --resume s.json --frames 6 --input 5:option --pixels f.bin', { cwd }).machine.frames).toBe(6);
  expect(coloursOf(read('f.bin'))).toEqual([0x56]);
});

it('reports a jam, and keeps the picture that it leaves', () => {
  const { cwd, read } = folderWith(JAM);
  const { status, stderr } = tanktics('run game.rom --os os.rom --frames 50 --pixels f.bin', { cwd });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/jammed.* at \$A005/)]);
  expect(coloursOf(read('f.bin'))).toEqual([0x34]);
});

it('needs no ROM', () => {
  const { cwd, read } = folderWith(JAM.replace(/02$/, '4C 00 A0').replace('1A D0', 'C8 02'));
  expect(json('run game.rom --frames 200 --pixels f.bin', { cwd }).status).toBe('frames');
  expect(coloursOf(read('f.bin'))).toContain(0x34);
  expect(json(['run', '--keys', '? 6*7\\n']).output).toContain('42');
  expect(json('run --no-basic --frames 200').screen.join('')).not.toContain('READY');
});

it('says how to end machine code that never does', () => {
  const { cwd } = folderWith('4C 00 A0');
  const { status, stderr } = tanktics('run game.rom --os os.rom --seconds 1', { cwd });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/still running at \$A000 .* --frames/)]);
});

it.each([
  ['game.rom GAME --no-basic', /cannot be run with --no-basic/],
  ['game.rom --graphics vga', /one of blocks, kitty, sixel/],
  ['game.rom --os game.rom', /game.rom: an OS ROM has/],
  ['game.rom --os os.rom --frames 1 --seconds 1', /not both/],
  ['game.rom --os os.rom --frames 1 --screenshot os.rom', /is an input/],
  ['game.rom --os os.rom --pixels x --audio x', /the same file/],
  ['game.rom --os os.rom --disk game.rom', /not one/],
  ['game.rom --os os.rom --trace-from 0xA000', /add --trace/],
])('refuses run %s', (words, cause) => {
  expect(refusal(`run ${words}`, folderWith(JAM))).toMatch(cause);
});
