import { expect, it } from 'vitest';
import { formatLabels, LABEL_FORMATS, parseLabels } from '../../src/trace/labels.js';

const LABELS = new Map([
  [0x600, 'start'],
  [0xd300, 'PORTA'],
]);

it.each([
  [
    'ld65',
    'al 000000 .__BSS_SIZE__\nal 000600 .LOCAL-MACRO_SYMBOL-0000\nal 000600 .__CODE_LOAD__\nal 000600 .start\nal 000600 .again\nal 00D300 .PORTA\nal 010000 .SIZE\n',
  ],
  ['VICE', 'al C:0600 .start\nbreak 0600\nadd_label $d300 .PORTA'],
  ['MADS', 'mads 2.1.7 build 21 (1 Jan 24)\r\nLabel table:\r\n00\t0600\tstart\r\n00\tD300\tPORTA\r\n'],
  ['MADS 2.1.8', 'mads 2.1.8\nm.asm -t \nLabel table:\n00\t0600\tstart\n00\tD300\tPORTA\n'],
  ['a person', '\ufeff; mine\n\n  AL 600\u00a0start  ; first\r# ports\ral 0xD300 .PORTA // second\n\x1a'],
])('reads labels written by %s', (_, text) => {
  expect(parseLabels(text)).toEqual(LABELS);
});

it.each(LABEL_FORMATS)('reads back what it writes for %s', (format) => {
  expect(parseLabels(formatLabels(LABELS, format))).toEqual(LABELS);
});

it.each([
  ['al 0600 .a\n\nal 06G0 .b', 'line 3'],
  ['al 0600 .', 'line 1'],
  [`al 0600 .${'n'.repeat(256)}`, 'over 255'],
  ['; nothing', 'no labels'],
])('refuses a malformed file (%#)', (text, cause) => {
  expect(() => parseLabels(text)).toThrow(cause);
});

it('keeps a name from steering a terminal', () => {
  expect(parseLabels('al 0600 .a\x1b[2J').get(0x600)).toBe('a\\x1b[2J');
});
