import { expect, it } from 'vitest';
import { InputReader } from '../../../src/cli/live/input-reader.js';

const escaped = (text) => text.replaceAll('^', '\x1b');

function keysOf(text, hasReleases = false) {
  const reader = Object.assign(new InputReader(), { hasReleases });
  return reader.read(escaped(text)).map(({ key, action }) => `${key} ${action}`);
}

it.each([
  ['^[A', 'up'],
  ['^OD', 'left'],
  ['^[1;5C', 'right'],
  ['^OS', 'f4'],
  ['^[[D', 'f4'],
  ['^[14~', 'f4'],
  ['^[20~', 'f9'],
  ['^[24~', 'f12'],
  ['^[4~', 'end'],
  ['^[5~', 'pageup'],
  ['\x03', '\x03'],
])('reads %j as a tap', (text, key) => {
  expect(keysOf(text)).toEqual([`${key} tap`]);
});

it.each([
  ['^[97;;97u', 'a down'],
  ['^[50:64;2;64u', '@ down'],
  ['^[97;1:2;97u', 'a repeat'],
  ['^[99;5u', '\x03 down'],
  ['^[13u', '\r down'],
  ['^[27u', 'escape down'],
  ['^[57400;129;49u', '1 down'],
  ['^[D', 'left down'],
  ['^[1;1:3D', 'left up'],
  ['^[13;1:3~', 'f3 up'],
])('reads %j in the kitty protocol', (text, event) => {
  expect(keysOf(text, true)).toEqual([event]);
});

it('gives the same events however the bytes are cut', () => {
  const text = escaped('a^_Gi=1;OK^\\^[?0u^[6;20;10t^[?62;4c^[200~x^[Ay^[201~^[15~^[O');
  const whole = new InputReader().read(text);
  const kinds = ['key', 'kittyGraphics', 'kittyKeyboard', 'cellSize', 'attributes', 'paste', 'key', 'focusLost'];
  expect(whole.map(({ kind }) => kind)).toEqual(kinds);
  const reader = new InputReader();
  expect([...text].flatMap((character) => reader.read(character))).toEqual(whole);
});

it('takes Esc for a key once nothing follows it, or something that no sequence has', () => {
  const reader = new InputReader();
  expect([reader.read('\x1b'), reader.isUndecided]).toEqual([[], true]);
  expect(reader.flush()).toMatchObject([{ key: 'escape' }]);
  expect(keysOf('^x')).toEqual(['escape tap', 'x tap']);
});
