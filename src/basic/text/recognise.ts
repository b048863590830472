/** Judges from its first lines whether a text is a BASIC listing. */

import { AtariError } from '../../firmware/errors.js';
import { InputError } from '../../input/errors.js';
import { isAssemblySource } from './assembly-source.js';
import { dialectOfLines } from './dialects.js';
import { LARGEST_LISTING, type SourceLine, sourceLines } from './listing-lines.js';
import { HEADER_BYTES, isErrorLine } from './stored-line.js';
import { LISTED_ERROR } from './symbols.js';
import { ANY_VARIABLES, tokeniseSource } from './tokenise.js';

const SAMPLED_LINES = 60;
/** A text is a listing if at least one line in this many is BASIC. */
const NUMBERED_PER_GOOD_LINE = 3;
const LINES_PER_GOOD_LINE = 10;

/** Undefined for a line that is refused outright. */
function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof AtariError || error instanceof InputError) return undefined;
    throw error;
  }
}

function parses(source: string): boolean {
  return unlessRefused(() => !isErrorLine(tokeniseSource(source, ANY_VARIABLES))) ?? false;
}

function isBasic(line: SourceLine): boolean {
  const verdict = unlessRefused(() => {
    const source = line.source();
    const stored = tokeniseSource(source, ANY_VARIABLES);
    if (!isErrorLine(stored)) return stored.length > HEADER_BYTES;
    return LISTED_ERROR.test(source) || dialectOfLines([source]) !== undefined;
  });
  // Reading the listing says what is wrong with a refused line.
  return verdict ?? true;
}

/** A listing that is too long is still a listing, so that reading it can name the limit. */
export function textKind(bytes: Uint8Array): 'listing' | 'assembly' | undefined {
  const sample = sourceLines(bytes.subarray(0, LARGEST_LISTING)).slice(0, SAMPLED_LINES);
  const sources = sample.map(({ text }) => text);
  if (isAssemblySource(sources, parses)) return 'assembly';
  const numbered = sample.filter((line) => line.isNumbered);
  const good = numbered.filter(isBasic).length;
  const least = Math.max(1, numbered.length / NUMBERED_PER_GOOD_LINE, sample.length / LINES_PER_GOOD_LINE);
  return good >= least ? 'listing' : undefined;
}
