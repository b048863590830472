import { describe, expect, it } from 'vitest';
import { listingWarnings, saveFileOf } from '../../../src/basic/text/index.js';
import { listed, programOf, raw } from './support.js';

const [A, B] = ['10 ? "A"\n', '20 ? "B"\n'];

describe('what is left out of a listing, or guessed', () => {
  it.each([
    [`${A}${B}   10\n`, B, /line 3 of the file, "10", is a bare number, which deletes line 10/],
    [`${A}55\n${B}`, A + B, /line 2 .* bare number, which is left out/],
    [`${A}NEW\n${B}`, B, /line 2 of the file, "NEW", discards all the lines before it/],
    [`${A}END\n${B}`, A + B, /line 2 .* no line number and is left out/],
    ['10 DATA OLD,\nNEW\n', '10 DATA OLD,\n', /line 2 .* no line number and is left out/],
    [`10 END\n${A}`, A, /line 2 .* replaces the line 10 on line 1 of the file/],
    [`${A}32768 SAVE "D:ME"\n`, A, /line 2 of the file, "32768 SAVE "D:ME"", is left out/],
    ['10 ? "A &amp; B"\n', '10 ? "A &amp; B"\n', /line 1 .* HTML entity/],
    ['10 ? "caf\xe9"\r\n', '10 ? "caf⟪i⟫"\n', /line 1 .* Windows-1252/],
    ['10 ? "A \x97 B"\r\n', '10 ? "A ⟪┬⟫ B"\n', /line 1 .* Windows-1252/],
  ])('is named for %j', (text, program, warning) => {
    expect(listed(raw(text))).toBe(program);
    expect(listingWarnings(raw(text))).toEqual([expect.stringMatching(warning)]);
  });

  it.each([
    [`NEW\n${A}${A}${B}SAVE "D:A"\nRUN\nNEW\n`, A + B],
    ['10 ? "IT\x92S":REM caf\xe9\r\n', '10 ? "IT\'S":REM cafe\n'],
    ['10 ? "IT\x92S"\x9b', '10 ? "IT⟪─⟫S"\n'],
    ['10 ? "h\x92h\xa9\x00"\r\n', '10 ? "h⟪─⟫h⟪)⟫♥"\n'],
    ['10 ? "\xd0lay \xce\xcf\xd7"\r\n', '10 ? "⟪P⟫lay ⟪NOW⟫"\n'],
    ['10 IF A&lt;1 THEN ? "&amp;lt;"\n', '10 IF A<1 THEN ? "&lt;"\n'],
    ['10 REM LDA #0\n20 REM RTS\n30 ? SEC\n', '10 REM LDA #0\n20 REM RTS\n30 ? SEC\n'],
  ])('is nothing for %j', (text, program) => {
    expect(listed(raw(text))).toBe(program);
    expect(listingWarnings(raw(text))).toEqual([]);
  });

  it('is nothing for a SAVE file', () => expect(listingWarnings(saveFileOf(programOf('10 END')))).toEqual([]));

  it('is counted past the first five', () => {
    expect(listingWarnings(raw(A + B + '7\n'.repeat(9))).slice(5)).toEqual(['4 more lines of the file have warnings']);
  });
});
