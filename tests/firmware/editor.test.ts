import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readWord } from '../../src/cpu/words.js';
import { Atari } from '../../src/firmware/atari.js';
import { EOL } from '../../src/firmware/atascii.js';
import { AtariError } from '../../src/firmware/errors.js';
import { atariKey } from '../../src/firmware/keyboard/keyboard.js';
import * as os from '../../src/firmware/locations.js';
import { screenCells, screenRows } from '../../src/firmware/screen.js';
import { runScript } from './editor-script.js';

const fixture = (name) => JSON.parse(readFileSync(new URL(`../../fixtures/editor/${name}`, import.meta.url), 'utf8'));
const textOf = (bytes) => String.fromCharCode(...bytes);
const same = (one, other) => Buffer.compare(one, other) === 0;
const anyText = fc
  .array(fc.oneof(fc.nat(255), fc.constantFrom(28, 29, 30, 31, 126, 127, 155, 156, 157, 254, 255)), {
    maxLength: 400,
    size: 'max',
  })
  .map(textOf);

describe('the editor, against atari800', () => {
  it.each(fixture('output.json'))('prints: $name', ({ steps, outcome }) => {
    expect(runScript(steps)).toEqual(outcome);
  });

  it.each(fixture('input.json'))('reads: $name', ({ prompt, keyCode, keys, line, screen }) => {
    const atari = new Atari();
    const { editor, keyboard } = atari;
    editor.print(prompt);
    atari.poke(os.CH, keyCode);
    for (const character of `${keys}\n`) keyboard.type(atariKey(character));
    editor.beginInput();
    for (let key = keyboard.read(); key !== EOL; key = keyboard.read()) editor.put(key);
    expect(textOf(editor.readLine())).toBe(line);
    editor.print('*');
    expect(screenRows(atari.memory).join('\n').trimEnd()).toBe(screen);
  });
});

describe('the editor', () => {
  it.each([
    [40, 0],
    [0, 24],
    [256, 0],
  ])('gives error 141 at the output after POSITION %i,%i, and recovers', (column, row) => {
    const { editor, memory } = new Atari();
    editor.position(column, row);
    expect(() => editor.print('A')).toThrow(expect.objectContaining({ code: 141 }));
    editor.print('B');
    expect(screenRows(memory)[0]).toBe('  B');
  });

  it('opens below a lowered RAMTOP and leaves the memory above alone', () => {
    const { editor, memory } = new Atari();
    memory[os.RAMTOP] = 128;
    memory.fill(0x55, 0x8000, 0x9000);
    editor.open();
    editor.print(`}${'LINE\x9b'.repeat(30)}`);
    const pointers = [os.SAVMSC, os.SDLSTL, os.MEMTOP].map((address) => readWord(memory, address));
    expect(pointers).toEqual([31808, 31776, 31775]);
    expect(new Set(memory.subarray(0x8000, 0x9000))).toEqual(new Set([0x55]));
    expect(screenRows(memory)[22]).toBe('  LINE');
  });

  it.each([0, 10, 161])('gives error 147 for a RAMTOP of %i', (page) => {
    const { editor, memory } = new Atari();
    memory[os.RAMTOP] = page;
    expect(() => editor.open()).toThrow(expect.objectContaining({ code: 147 }));
  });

  it('inserts in the last column, and tabs within a narrow right margin', () => {
    const { editor, memory } = new Atari();
    editor.print(`${'A'.repeat(37)}BC`);
    editor.position(39, 0);
    editor.print('\xff');
    expect(screenRows(memory).slice(0, 2)).toEqual([`  ${'A'.repeat(37)}`, '  BC']);
    memory[os.RMARGN] = 12;
    editor.print('}\x7f\x7fX');
    expect(screenRows(memory).slice(0, 2)).toEqual(['', '  X']);
  });

  it('carries on from a copy of memory, a byte at a time or all at once', () => {
    const property = fc.property(anyText, anyText, (before, after) => {
      const [original, copy] = [new Atari(), new Atari()];
      original.editor.print(before);
      copy.memory.set(original.memory);
      original.editor.print(after);
      for (const character of after) copy.editor.put(character.charCodeAt(0));
      return same(original.memory, copy.memory);
    });
    fc.assert(property, { seed: 800 });
  });

  it('ends, and spares ROM, whatever is POKEd into its variables', () => {
    const variables = [82, 83, 84, 85, 88, 89, 94, 95, 108, 109, 675, 690, 691, 692];
    const pokes = fc.array(
      fc.tuple(fc.constantFrom(...variables), fc.oneof(fc.nat(255), fc.nat(40), fc.constant(159))),
    );
    const rom = new Atari().memory.subarray(os.RAM_END);
    const property = fc.property(pokes, anyText, (changes, text) => {
      const { editor, memory } = new Atari();
      for (const [address, value] of changes) memory[address] = value;
      try {
        editor.print(text);
        editor.readLine();
      } catch (error) {
        if (!(error instanceof AtariError)) throw error;
      }
      return same(memory.subarray(os.RAM_END), rom);
    });
    fc.assert(property, { seed: 800, numRuns: 300 });
  });
});

describe('the screen', () => {
  it('shows graphics and inverse video as cells, and drops them from rows', () => {
    const { editor, memory } = new Atari();
    editor.print('\x00\xc1z|`{\x12');
    const cells = screenCells(memory)[0].slice(2, 10);
    expect(cells.map((cell) => cell.glyph).join('')).toBe('♥Az|♦♠─ ');
    expect(cells.map((cell) => Number(cell.inverse)).join('')).toBe('01000001');
    expect(screenRows(memory)).toEqual(['  .Az|...', ...Array(23).fill('')]);
  });
});

describe('the keyboard, against atari800', () => {
  it('reads every code POKEd into CH', () => {
    const atari = new Atari();
    const expected = fixture('key-codes.json');
    const read = expected.map((_, code) => {
      atari.poke(os.CH, code);
      return atari.keyboard.read() ?? null;
    });
    expect(read).toEqual(expected);
  });

  it('gives the same keys in lower case with caps lock off', () => {
    const atari = new Atari();
    atari.poke(os.SHFLOK, 0);
    for (const [code, byte] of fixture('key-codes.json').slice(0, 64).entries()) {
      atari.poke(os.CH, code);
      expect(atari.keyboard.read() ?? null).toBe(byte >= 65 && byte <= 90 ? byte + 32 : byte);
    }
  });

  it('shows each key in CH by a code that types it', () => {
    const bytes = fixture('key-codes.json');
    for (const byte of bytes.filter((each) => each !== null)) {
      const atari = new Atari();
      atari.keyboard.type(byte);
      atari.keyboard.press();
      expect(bytes[atari.peek(os.CH)]).toBe(byte);
    }
  });
});
