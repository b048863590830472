/** Splits a listing into lines of source, whether it is ATASCII, raw bytes with a PC's line ends, or Unicode text. */

import { EOL } from '../../firmware/atascii.js';
import { InputError } from '../../input/errors.js';
import { MEBIBYTE, overLimit } from '../../input/sizes.js';
import { decodeText, within } from '../../input/text.js';
import { isWindowsText, mayBeWindowsText } from './code-page.js';
import { unescaped } from './escapes.js';
import { hasEntity, withoutChecksums, withoutEntities } from './published-text.js';
import { bytesOf, codeOf, sourceOf } from './source.js';

export interface SourceLine {
  /** From 1, as an editor counts. */
  readonly place: number;
  /** As the file has it, with any escapes. */
  readonly text: string;
  /** Whether it starts with a number and then a word. */
  readonly isNumbered: boolean;
  /** How else the line might have been meant, as the rest of a sentence. */
  readonly doubt: string | undefined;
  /** Throws InputError for a character that the Atari lacks. */
  source(): string;
}

export const LARGEST_LISTING: number = MEBIBYTE;

const ATARI_END = String.fromCharCode(EOL);
const HOST_END = /(\r{0,2}\n|\r)/;
const END_MARKS = '\0\x1a';
const NOT_PLAIN = /[^\t\n\r -~]/;
const LONGEST_STRING = 255;
/** Far more than a line with machine code in it can be. */
const LONGEST_JOINED = 2048;

function trimmedEnd(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** Undefined if the bytes are not UTF-16 or UTF-8. */
function unicodeOf(bytes: Uint8Array): string | undefined {
  // One line of ATASCII may be valid UTF-8 by chance.
  if (bytes.indexOf(EOL) === bytes.length - 1) return undefined;
  const start = sourceOf(bytes.subarray(0, 2));
  const isWide = start === '\xff\xfe' || start === '\xfe\xff' || start.includes('\0');
  const text = isWide ? decodeText(bytes) : new TextDecoder().decode(bytes);
  return isWide || !text.includes('\ufffd') ? text : undefined;
}

function hasAtariEnds(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return trimmedEnd(text, `${END_MARKS}\r\n`).endsWith(ATARI_END) || count(/\x9b\d/g) > count(/[\r\n]\d/g);
}

function atariLines(text: string): string[] {
  const lines = trimmedEnd(text, END_MARKS).split(ATARI_END);
  return lines.map((line) => line.replace(/^[\r\n]+/, ''));
}

/** Machine code in a string may hold $0A or $0D. Gives the last piece of the line that piece `first` is part of. */
function lastPieceOfString(pieces: readonly string[], first: number, open: string, usualEnd: string): number {
  let text = open;
  let hasUsualEnd = false;
  for (let next = first + 2; next < Math.min(pieces.length, first + 2 * LONGEST_STRING); next += 2) {
    const [end, piece] = [pieces[next - 1], pieces[next]];
    const isNumbered = (end === usualEnd ? /^\s*\d+ *[A-Za-z?.][ -~]/ : /^\s*\d+ [A-Za-z?][ -~]/).test(piece);
    if (isNumbered) break;
    hasUsualEnd ||= end === usualEnd;
    text += end + piece.split('"')[0];
    if (piece.includes('"')) return !hasUsualEnd || NOT_PLAIN.test(text) ? next : first;
  }
  return first;
}

function hostLines(text: string): string[] {
  // Even pieces are text, and odd ones the line ends between them.
  const pieces = trimmedEnd(text, END_MARKS).split(HOST_END);
  const usualEnd = pieces.at(-1) === '' ? pieces[pieces.length - 2] : pieces[1];
  const lines: string[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    let line = pieces[at];
    for (let parts = line.split('"'); parts.length % 2 === 0 && line.length < LONGEST_JOINED; parts = line.split('"')) {
      const last = lastPieceOfString(pieces, at, parts[parts.length - 1], usualEnd);
      if (last === at) break;
      line += pieces.slice(at + 1, last + 1).join('');
      at = last;
    }
    lines.push(line);
  }
  // Blanks after DATA count, unless every line has them and they are only padding.
  const isPadded = lines.every((line) => line === '' || /[ \t\xa0]$/.test(line));
  return isPadded ? lines.map((line) => trimmedEnd(line, ' \t\xa0')) : lines;
}

interface DecodedListing {
  readonly lines: string[];
  /** Whether each character is an ATASCII byte. If not, the lines are in the text form. */
  readonly isRaw: boolean;
  doubtAbout?(line: string): string | undefined;
}

function doubtAboutEntity(line: string): string | undefined {
  return hasEntity(line)
    ? 'has an HTML entity, which is kept as it is: if it is not meant, type its character'
    : undefined;
}

function doubtAboutCodePage(line: string): string | undefined {
  return mayBeWindowsText(line) ? 'is read as ATASCII: if it is Windows-1252 text, save the file as UTF-8' : undefined;
}

function decoded(bytes: Uint8Array): DecodedListing {
  const unicode = unicodeOf(bytes);
  const text = unicode ?? sourceOf(bytes).replace(/^\xef\xbb\xbf/, '');
  // ATASCII that was converted to Unicode as if it were Latin-1 is still ATASCII.
  if (hasAtariEnds(text) && !/[\u0100-\uffff]/.test(text)) {
    return { lines: withoutChecksums(atariLines(text)), isRaw: true };
  }
  const linesOf = (whole: string): string[] => withoutChecksums(hostLines(whole));
  const lines = linesOf(text);
  // Atari BASIC has no use for an ampersand outside strings, REM and DATA.
  if (lines.some((line) => hasEntity(codeOf(line)))) {
    return { lines: linesOf(withoutEntities(decodeText(bytes))), isRaw: false };
  }
  if (unicode !== undefined) return { lines, isRaw: false, doubtAbout: doubtAboutEntity };
  if (isWindowsText(lines)) return { lines: linesOf(decodeText(bytes)), isRaw: false, doubtAbout: doubtAboutEntity };
  return { lines, isRaw: true, doubtAbout: doubtAboutCodePage };
}

export function sourceLines(bytes: Uint8Array): SourceLine[] {
  if (bytes.length > LARGEST_LISTING) throw new InputError(`this listing is ${overLimit(LARGEST_LISTING)}`);
  const { lines, isRaw, doubtAbout } = decoded(bytes);
  return lines
    .map((text, index) => ({ text, place: index + 1 }))
    .filter(({ text }) => /[^\s\u200b]/.test(text))
    .map(({ text, place }) => ({
      place,
      text,
      isNumbered: /^\s*\d+(?:\s*[A-Za-z?]|\s+\.)/.test(text),
      doubt: doubtAbout?.(text),
      source: () => (isRaw ? text : within(`line ${place} of the file`, () => unescaped(text))),
    }));
}

/** Any listing as ATASCII lines without their EOLs, for ENTER. */
export function listingLines(bytes: Uint8Array): Uint8Array[] {
  return sourceLines(bytes).map((line) => bytesOf(line.source()));
}
