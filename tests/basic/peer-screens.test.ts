import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readProgram } from '../../src/basic/text/index.js';
import { FUNCTION_NAMES, STATEMENT_NAMES, Token } from '../../src/basic/tokens.js';
import { FLOAT_BYTES } from '../../src/firmware/float/index.js';
import { PROGRAMS, recordedScreens, withoutBlankEnd } from './peer-programs.js';
import { started } from './support.js';

const PEER = recordedScreens();

/** Where the peer shows something else, and revision C's screen is not known. docs/basic.md gives the reasons. */
const UNCONFIRMED = {
  bye: ['LEAVING'],
  'disk-status': ['1'],
  dos: ['LEAVING'],
  'many-arguments': ['ERROR 10 AT 20'],
  'tape-load': ['ERROR 138 AT 10', 'DONE'],
};
/** Where revision C shows one of the peer's rows otherwise: the row's number, and what it shows. */
const CORRECTIONS = {
  // On Atari's OS, the PRINT after a LOCATE rubs out the character that was read.
  'read-the-screen': { 2: '  A' },
  arithmetic: { 5: '1 0 2' },
  corners: { 2: '0', 3: 'ERROR 5 AT 40' },
  'not-precedence': { 0: '0', 1: '2', 2: '3', 3: '1' },
  'value-errors': { 9: 'ERROR 11 AT 100' },
};
/** What we show where the peer shows something else. tests/conformance holds the rest of these to revision C. */
const DIFFERENCES = {
  ...UNCONFIRMED,
  'array-layout': ['0 1 2 3'],
  'huge-dim': ['ERROR 9 AT 10'],
  'last-digits': ['0.666666666', '0.333333333', '4', '1234567890', '0.3333333333', '3.33333333'],
  'list-to-screen': ['BEFORE', '', '500 REM ONE', 'BETWEEN', '', '500 REM ONE', '510 X=1', 'AFTER'],
  'load-errors': ['ERROR 170 AT 20', 'ERROR 21 AT 30'],
  'load-too-long': ['ERROR 19 AT 20'],
  'negative-root': ['ERROR 3 AT 10'],
  'out-of-data': ['ERROR 6 AT 10'],
  'poke-range': ['ERROR 3 AT 10', 'ERROR 7 AT 20', 'DONE'],
  'replaced-line': ['ERROR 15 AT 510'],
  'second-dim': ['ERROR 9 AT 20', 'DONE'],
  stop: ['', 'STOPPED  AT LINE 10'],
  'syntax-error': ['BEFORE', 'ERROR 17 AT 20', 'AFTER'],
  'untrapped-error': ['', 'ERROR-   11 AT LINE 10'],
  'what-run-and-clr-reset': ['0', '1'],
};
const AGREEING = PROGRAMS.filter(({ name }) => !(name in DIFFERENCES));
const DIFFERING = PROGRAMS.filter(({ name }) => name in DIFFERENCES);

function ending({ listing, keys }) {
  const run = started(listing, keys);
  return { status: run.runToRest(600), rows: withoutBlankEnd(run.screen) };
}

it.each(AGREEING)('$name ends on the screen that the peer shows, as corrected', (program) => {
  const corrections = CORRECTIONS[program.name] ?? {};
  const rows = PEER[program.name].map((row, index) => (index in corrections ? `  ${corrections[index]}` : row));
  expect(ending(program)).toEqual({ status: 'waiting', rows });
});

it.each(DIFFERING)('$name differs from the peer', (program) => {
  const { rows } = ending(program);
  expect(rows).toEqual(DIFFERENCES[program.name].map((row) => row && `  ${row}`));
  expect(rows).not.toEqual(PEER[program.name]);
});

it.each(Object.keys(UNCONFIRMED))('documents %s', (name) => {
  expect(readFileSync(new URL('../../docs/basic.md', import.meta.url), 'utf8')).toContain(`\`${name}\``);
});

it('shows the control characters in a listing', () => {
  const run = started(Uint8Array.from([...Buffer.from('10 ? "KEPT":LIST 20\x9b20 REM }\x9b', 'latin1')]));
  run.runToRest(1);
  expect(withoutBlankEnd(run.screen)).toEqual(['  KEPT', '', '  20 REM .']);
});

/** The names of a program's statements and functions, and its other tokens. */
function* tokensIn({ listing }) {
  const bytes = readProgram(listing).statementTable;
  for (let line = 0; line < bytes.length; line += bytes[line + 2]) {
    for (let offset = 3; offset < bytes[line + 2]; offset = bytes[line + offset]) {
      const name = STATEMENT_NAMES[bytes[line + offset + 1]];
      yield name;
      if (['REM', 'DATA', 'ERROR-'].includes(name)) continue;
      for (let at = line + offset + 2; at < line + bytes[line + offset]; at++) {
        yield FUNCTION_NAMES[bytes[at] - Token.FIRST_FUNCTION] ?? bytes[at];
        if (bytes[at] === Token.NUMBER) at += FLOAT_BYTES;
        else if (bytes[at] === Token.STRING) at += 1 + bytes[at + 1];
      }
    }
  }
}

describe('the programs', () => {
  const operators = Object.values(Token).filter((token) => token < Token.FIRST_FUNCTION);
  const unusedBy = (programs) => {
    const used = new Set(programs.flatMap((program) => [...tokensIn(program)]));
    return [...STATEMENT_NAMES, ...FUNCTION_NAMES, ...operators].filter((token) => !used.has(token));
  };
  const errorsMissingFrom = (screens) => {
    const text = screens.flat().join('\n');
    return Array.from({ length: 20 }, (_, index) => index + 2).filter((code) => !text.match(`ERROR ${code}\\b`));
  };

  it('number at least forty that agree, each with a recorded screen', () => {
    expect(AGREEING.length).toBeGreaterThanOrEqual(40);
    expect(Object.keys(PEER)).toEqual(PROGRAMS.map(({ name }) => name));
    expect(DIFFERING).toHaveLength(Object.keys(DIFFERENCES).length);
  });

  it('use every statement, function and operator', () => {
    expect(unusedBy(PROGRAMS)).toEqual([]);
    expect(unusedBy(AGREEING)).toEqual(['BYE', 'DOS', 'CLOAD', 'ERROR-']);
  });

  it("meet every one of BASIC's errors, 2 to 21", () => {
    const agreed = AGREEING.map(({ name }) => PEER[name]);
    expect(errorsMissingFrom([...agreed, ...Object.values(DIFFERENCES)])).toEqual([]);
    expect(errorsMissingFrom(agreed)).toEqual([6, 10, 19, 21]);
  });
});
