/** What a user should hear about a program before it runs. */

import { listedLines, listingWarnings, syntaxErrors } from '../basic/text/index.js';
import type { Program } from '../basic/tokens.js';
import { printable, quoted } from '../input/text.js';
import type { MediaFile } from '../media/volume.js';

const MOST_SYNTAX_ERRORS = 5;
/** Braces are the Atari's spade and clear-screen characters, which is how a listing shows them. */
const MAGAZINE_KEY = /♠(\d+ )?(CLEAR|CLR|UP|DOWN|LEFT|RIGHT|SPACES?|BELL|TAB|ESC|DELETE|INSERT|BACK S)[A-Z ]*↰/;

export function* programWarnings(file: MediaFile, program: Program): Generator<string> {
  if (file.damage) yield printable(`${file.name} is damaged: ${file.damage}`);
  yield* listingWarnings(file.bytes);
  const errors = syntaxErrors(program);
  for (const { line, text } of errors.slice(0, MOST_SYNTAX_ERRORS)) {
    yield `line ${line} is not Atari BASIC, and is error 17 if it is reached: ${quoted(text)}`;
  }
  if (errors.length > MOST_SYNTAX_ERRORS) yield `${errors.length - MOST_SYNTAX_ERRORS} more lines have errors`;
  const named = listedLines(program).find(({ text }) => MAGAZINE_KEY.test(text));
  if (named) yield `line ${named.line} names a key in braces, as magazines did: type the character, or use CHR$`;
}
