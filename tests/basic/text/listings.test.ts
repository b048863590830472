import { describe, expect, it } from 'vitest';
import { listingLines, programKind, readProgram, syntaxErrors } from '../../../src/basic/text/index.js';
import { hex, listed, programOf, raw, textOf, utf8 } from './support.js';

const PLAIN = '10 PRINT "Hi there":A=1-2\n20 DATA a,b\n30 REM Done\n';
const wide = (text) => Buffer.from(text, 'utf16le');

describe('a listing', () => {
  it.each(
    Object.entries({
      ATASCII: raw(PLAIN.replaceAll('\n', '\x9b')),
      'ATASCII padded to a block': raw(`${PLAIN.replaceAll('\n', '\x9b')}\x1a\x1a\0`),
      'ATASCII converted as Latin-1': utf8(PLAIN.replaceAll('\n', '\x9b')),
      'CRLF and ^Z': raw(`${PLAIN.replaceAll('\n', '\r\n')}\x1a`),
      CR: raw(PLAIN.replaceAll('\n', '\r')),
      'mixed line ends': raw(PLAIN.replace('\n', '\r').replace('\n', '\r\n')),
      'no last line end': raw(PLAIN.trimEnd()),
      BOM: utf8(`\ufeff${PLAIN}`),
      'UTF-16': wide(`\ufeff${PLAIN}`),
      'big-endian UTF-16': wide(PLAIN).swap16(),
      'lower case': raw(PLAIN.replace(/[A-Z]{3,}|A=/g, (word) => word.toLowerCase())),
      'indentation and blank lines': raw(PLAIN.replace(/^(\d+) /gm, '\n \t$1\t')),
      padding: raw(PLAIN.replaceAll('\n', '  \n')),
      'disorder, repeats and deletion': raw(`30 END\n40 END\n${PLAIN}40\n`),
      commands: raw(`5 END\nNEW\n${PLAIN}READY\nSAVE "D:A"\nrun\nNEW\n`),
      'a Markdown fence': raw(`\`\`\`basic\n${PLAIN}\`\`\`\n`),
      checksums: raw(`AB ${PLAIN.replace('\n2', '\nQZ  2').replace('\n3', '\n4F 3')}`),
      'checksums in ATASCII': raw(PLAIN.replace(/^\d/gm, 'KD $&').replaceAll('\n', '\x9b')),
      'HTML entities': raw(PLAIN.replace('"', '&quot;').replace('"', '&#34;').replace('-', '&#x2212;')),
      'HTML blanks and tags': raw(`<pre>\n${PLAIN.replaceAll(' ', '&nbsp;')}</pre>\n`),
      comments: raw(`# Title\n#\n// More\n${PLAIN}`),
      typography: utf8(
        PLAIN.replace(/"(.*)"/, '“$1”')
          .replace('-', '–')
          .replaceAll(' ', '\xa0'),
      ),
      'Windows-1252 typography': raw(
        PLAIN.replace(/"(.*)"/, '\x93$1\x94')
          .replace('-', '\x96')
          .replaceAll(' ', '\xa0'),
      ),
    }),
  )('reads the same with %s', (_, bytes) => expect(listed(bytes)).toBe(PLAIN));

  it.each(['\x9b', '\n', '\r\n', '\r'])('keeps machine code in a string when lines end in %j', (end) => {
    const code = 'h\xa9\n\x8d\r\n\r\x93\xa0\t\x1a\0a`';
    const bytes = raw(`10 A$="${code}":END${end}20 ? "open${end}30 ? "x"${end}`);
    expect(hex(readProgram(bytes).statementTable)).toContain(hex([0x0f, code.length, ...raw(code), 0x14]));
    expect(listingLines(bytes)).toHaveLength(3);
  });

  it('takes braces and backslashes as themselves', () => {
    const text = '{CLEAR}\\x41\\n{9B}~`';
    expect(hex(programOf(`10 ? "${text}"`).statementTable)).toContain(hex(raw(text)));
  });

  it('spells what is not ASCII', () => {
    const program = programOf('10 ? "⟦7D C8 E9 22 00 9B⟧":REM ⟦20⟧café e\u0301☺');
    expect(hex(program.statementTable)).toContain('0f 06 7d c8 e9 22 00 9b');
    expect(textOf(program)).toBe('10 ? "↰⟪Hi⟫⟦22⟧♥⟪␛⟫":REM ⟦20⟧cafe e?\n');
  });

  it('reports the lines that do not parse', () => {
    expect(syntaxErrors(programOf('10 END', '20 PRNT "x"', '30 A='))).toEqual([
      { line: 20, text: 'PRNT "x"' },
      { line: 30, text: 'A=' },
    ]);
  });

  it.each([
    ['10 ? "wrapped\nline"\n20 END', /line 2 of the file.*no line number/],
    ['10 ? "café"', /line 1 of the file: the Atari has no character "é"/],
    ['10 ? "⟪x"', /not part of an escape/],
    [`10 END\n20 REM ${'x'.repeat(300)}`, /line 2 .*error 14/],
    ['10 END\n40000 END', /line 2 .*below 32768/],
    [Array.from({ length: 129 }, (_, at) => `${at} A${at}=1`).join('\n'), /line 129 .*128 variables/],
    [Array.from({ length: 200 }, (_, at) => `${at} REM ${'x'.repeat(240)}`).join('\n'), /takes 49201 bytes/],
    ['10 REPEAT\n20 UNTIL A', /Turbo-BASIC XL program \(line 10 has REPEAT\)/],
    ['10 WHILE A\n20 ENDWHILE', /a BASIC XL\/XE program/],
    ['10 DPOKE 88,1', /Turbo-BASIC XL or BASIC XL\/XE/],
    ['10 A$=LEFT$(B$,1)', /Microsoft BASIC program \(line 10 has LEFT\$\)/],
    ['10 INPUT "NAME";A$', /Microsoft BASIC/],
    ['10 *=$600\n20 LDA #0\n30 RTS\n', /assembly source, not BASIC/],
    ['10 *=$600\n20 LDX #9\n30 LOOP\n40 DEX\n50 BNE LOOP\n60 END', /assembly source, not BASIC/],
    ['10 ;Clear\n20 .OPT OBJ\n30 N=5\n40 TEXT lda #N\n50 .BYTE 1\n60 .END', /assembly source, not BASIC/],
    ['10 REM PADDING\n'.repeat(70_000), /listing is over the limit of 1 MiB/],
    ['; Clear\nstart: lda #0\n  rts\n', /assembly source, not BASIC/],
    ['<!DOCTYPE html><pre>10 END</pre>', /a web page/],
    ['{\\rtf1 10 END\\par}', /Rich Text/],
    ['', /empty/],
  ])('is refused (%#)', (text, message) => expect(() => readProgram(utf8(text))).toThrow(message));

  it.each(['1,2,3\n4,5,6\n', '100\n200\n', '10 apples\n20 pears\n', '1. Remove the disk\n2. Wait\n', 'Dear sir,\n'])(
    'is not %j',
    (text) => {
      expect(programKind(raw(text))).toBeUndefined();
      expect(() => readProgram(raw(text))).toThrow(/plain data/);
    },
  );
});
