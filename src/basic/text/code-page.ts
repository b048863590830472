/** Tells Windows-1252 from raw ATASCII, in a listing that has a PC's line ends and is not Unicode. */

import { codeOf } from './source.js';

/** An opening curly quote, a dash or a non-breaking space. */
const TYPOGRAPHY = /[\x93\x96\xa0]/;
const APOSTROPHE = /[A-Za-z]\x92[A-Za-z]/;
/** Punctuation or an accented letter as prose has it. Atari graphics and inverse words come in longer runs. */
const PROSE = /(?<![^ -~])[\x85\x91-\x94\x96\x97]{1,2}(?![^ -~])|(?<=[A-Za-z])[\xc0-\xff]{1,2}(?![^ -~])/g;
const NOT_ASCII = /[^\t -~]/;

function isProse(line: string): boolean {
  return !NOT_ASCII.test(line.replace(PROSE, ''));
}

/** Whether a line that is read as ATASCII would make sense as Windows-1252 too. */
export function mayBeWindowsText(line: string): boolean {
  return NOT_ASCII.test(line) && isProse(line);
}

/** Raw ATASCII has high bytes only in strings, REM and DATA, and has no use for one lone dash inside a word. */
export function isWindowsText(lines: readonly string[]): boolean {
  if (lines.some((line) => TYPOGRAPHY.test(codeOf(line)))) return true;
  return lines.some((line) => APOSTROPHE.test(line)) && lines.every(isProse);
}
