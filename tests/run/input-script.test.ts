import { expect, it } from 'vitest';
import { NO_INPUTS } from '../../src/machine/inputs.js';
import { parseInputScript } from '../../src/run/input-script.js';

it('holds each thing from its first frame to its last', () => {
  const script = parseInputScript(' 200-205:a\n204-210:START 204:left 204:up 204:trigger2 ');
  expect(script.inputsAt(199)).toBeUndefined();
  expect(script.inputsAt(200)).toEqual({ ...NO_INPUTS, key: 0x3f });
  expect(script.inputsAt(204)).toEqual({ ...NO_INPUTS, key: 0x3f, consoleKeys: 1, sticks: [5, 0, 0, 0], triggers: 2 });
  expect(script.inputsAt(210)).toEqual({ ...NO_INPUTS, consoleKeys: 1 });
  expect([0, 200, 204, 205, 206, 211].map(script.nextChange)).toEqual([200, 204, 205, 206, 211, Infinity]);
});

it.each([
  ['A', 0x3f, false],
  ['return', 12, false],
  ['space', 33, false],
  ['esc', 28, false],
  ['"', 30, true],
  [':', 2, true],
  ['-', 14, false],
])('finds the key %s', (name, key, shift) => {
  expect(parseInputScript(`1:${name}`).inputsAt(1)).toMatchObject({ key, shift, control: false });
});

it.each([
  ['start', /FRAME:NAME/],
  ['9-3:a', /ends before/],
  ['3:fire', /no key or control "fire"/],
  ['3:é', /no key or control/],
  ['1:a '.repeat(10_001), /limit/],
])('refuses script %#', (text, cause) => {
  expect(() => parseInputScript(text)).toThrow(cause);
});
