/** Recognises what is not Atari BASIC, so that a refusal can say what it is. */

import { readWord } from '../../cpu/words.js';
import { InputError } from '../../input/errors.js';
import { describeOwnFile, ownFormatOf } from '../../input/own-files.js';

const TURBO = 'Turbo-BASIC XL';
const OSS = 'BASIC XL/XE';
export const EXTENDED_BASIC: string = `${TURBO} or ${OSS}`;
const MICROSOFT_BASIC: string = 'Microsoft BASIC';

/** Longer than any ERROR- line. The patterns use lookbehind, which is slow on a long line. */
const LONGEST_SEARCHED = 300;

/** Matches a statement that begins with one of `words` and is not an assignment, or whatever `others` matches. */
function statements(words: string, others: string = '(?!)'): RegExp {
  return new RegExp(`(?:^[ \\d]*|:|THEN) *(${words})(?![A-Z\\d$]| *=)|(${others})`);
}

const SIGNS: readonly (readonly [string, RegExp])[] = [
  [
    TURBO,
    statements(
      'PROC|ENDPROC|EXEC|REPEAT|UNTIL|WEND|DO|LOOP|FCOLOR|FILLTO|CIRCLE|PAINT|TEXT|PAUSE|DSOUND|BLOAD|BRUN|-MOVE|GO#',
      '(?<=^[ \\d]*)--(?=-* *$)|%[0-3]\\b',
    ),
  ],
  [OSS, statements('ENDWHILE|FAST|PROCEDURE|LOCAL|PMGRAPHICS|PMMOVE|PMCOLOR|PMCLR|PMWIDTH|MISSILE|RGET|RPUT')],
  [EXTENDED_BASIC, statements('ENDIF|DPOKE|MOVE|BGET|BPUT|WHILE', '(?<=POKE *|PEEK\\(|USR\\()\\$[\\dA-F]+')],
  [
    MICROSOFT_BASIC,
    statements(
      'DEF ?FN\\w+|DEFINT|DEFSNG|DEFDBL|DEFSTR|RANDOMIZE|OPTION BASE|LINE INPUT|ON ERROR',
      '(?:LEFT|RIGHT|MID|STRING)\\$(?=\\()|INPUT *"(?=" *;)|(?<=THEN[^:]+)ELSE',
    ),
  ],
];

export function otherDialect(dialect: string, evidence: string): InputError {
  return new InputError(`this is a ${dialect} program (${evidence}): only Atari BASIC programs can be read`);
}

/** Looks for another BASIC's words in lines that did not parse. */
export function dialectOfLines(sources: readonly string[]): InputError | undefined {
  const bare = sources.map((source) =>
    source
      .replace(/\s+/g, ' ')
      .slice(0, LONGEST_SEARCHED)
      .toUpperCase()
      .replace(/"[^"]*"?/g, '""')
      .replace(/: *(?:REM|DATA).*/s, ''),
  );
  for (const [dialect, sign] of SIGNS) {
    for (const source of bare) {
      const match = sign.exec(source);
      if (!match) continue;
      return otherDialect(dialect, `line ${Number.parseInt(source, 10)} has ${match[1] ?? match[2]}`);
    }
  }
  return undefined;
}

const OPENING_BYTES = 64;
const LINK_AND_NUMBER_BYTES = 4;
const LONGEST_MICROSOFT_HEADER = 4;

/** What a listing may have been saved as, in place of plain text. */
const DOCUMENTS: readonly (readonly [string, RegExp])[] = [
  ['a web page', /^[^ -~]* *<(?:!doctype html|html|head|body|meta|pre|div|p)\b/i],
  ['a Rich Text document', /^\{\\rtf/],
  ['a PDF document', /^%PDF-/],
  ['a word processor document', /^\xd0\xcf.\xe0/],
];

/** Microsoft's lines are a link, a number, tokens and a zero, and the links differ by the lines' lengths. */
function isLinkedFrom(bytes: Uint8Array, first: number): boolean {
  const second = bytes.indexOf(0, first + LINK_AND_NUMBER_BYTES) + 1;
  const third = bytes.indexOf(0, second + LINK_AND_NUMBER_BYTES) + 1;
  if (second === 0 || third <= second + LINK_AND_NUMBER_BYTES + 1) return false;
  const links = [readWord(bytes, second) - readWord(bytes, first), readWord(bytes, second)];
  return links.includes(third - second) && readWord(bytes, second + 2) > readWord(bytes, first + 2);
}

/** For a file that is neither a SAVE file nor a listing. */
export function notAProgram(bytes: Uint8Array): InputError {
  if (bytes.length === 0) return new InputError('the file is empty: name an Atari BASIC program');
  const opening = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES));
  const ours = describeOwnFile(ownFormatOf(opening));
  if (ours) return new InputError(ours);
  const [document] = DOCUMENTS.find(([, sign]) => sign.test(opening)) ?? [];
  if (document) return new InputError(`this is ${document}: copy the listing out of it into a plain text file`);
  for (let first = 0; first <= LONGEST_MICROSOFT_HEADER; first++) {
    if (isLinkedFrom(bytes, first)) return otherDialect(MICROSOFT_BASIC, 'its lines are linked');
  }
  if (readWord(bytes, 0) === 0xffff) {
    return new InputError('this is a machine-code executable (XEX), not a BASIC program: start it with "tanktics run"');
  }
  return new InputError(
    'this is plain data or text, not an Atari BASIC program: name a SAVEd program, or a listing with numbered lines',
  );
}
