/** Text as people really save it, and as it is safe to show back to them. */

import { InputError } from './errors.js';

/** Reads UTF-8 or UTF-16, with or without a byte-order mark, and Windows-1252 where the bytes are neither. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = wideEncoding(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some releases of Node read this encoding as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Without a mark, the zero half of the first character gives UTF-16 away. */
function wideEncoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  readonly text: string;
}

/** A Markdown fence, or the line that tells a spreadsheet its separator. */
const WRAPPING = /^(?:```\w*|sep=.?)$/i;
/** Normalising sorts a run of accents in quadratic time. Unicode's stream-safe text has at most 30 in a row. */
const LONG_RUN_OF_MARKS = /([\p{M}\p{Grapheme_Extend}]{30})[\p{M}\p{Grapheme_Extend}]+/gu;

/** The lines that say something: trimmed, without `#` comments, blank lines or the marks that editors leave. */
export function meaningfulLines(text: string): Line[] {
  return text
    .replaceAll('\x1a', '')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(LONG_RUN_OF_MARKS, '$1')
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ number: index + 1, text: line.normalize('NFKC').replace(/#.*/s, '').trim() }))
    .filter((line) => line.text !== '' && !WRAPPING.test(line.text));
}

/** Drops a first line such as `tanktics map 1`. A file typed without one is version 1. */
export function withoutVersionLine(lines: Line[], format: string, newest: number): Line[] {
  const header = /^tanktics\s+(\w+)\s+(\d+)$/i.exec(lines[0]?.text ?? '');
  if (!header) return lines;
  if (header[1].toLowerCase() !== format) throw new InputError(`this is a ${header[1]} file, not a ${format} file`);
  checkVersion(format, Number(header[2]), newest);
  return lines.slice(1);
}

export function checkVersion(format: string, version: number, newest: number): void {
  if (version > newest) {
    throw new InputError(
      `this ${format} file is version ${version} and this release reads up to ${newest}: upgrade tanktics`,
    );
  }
}

/** Control and direction-changing characters spelt out, so that a user's text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length <= 2 ? `\\x${code.padStart(2, '0')}` : `\\u{${code}}`;
  });
}

/** A user's text as an error message shows it: quoted, printable and short. */
export function quoted(text: string): string {
  const longest = 40;
  // A character takes up to two code units, and must not be cut between them.
  const shown = [...text.slice(0, 2 * longest)].slice(0, longest).join('');
  return `"${printable(shown)}${shown === text ? '' : '...'}"`;
}

/** Runs `read`, and puts `place` in front of what it finds wrong. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${printable(place)}: ${error.message}`) : error;
  }
}
