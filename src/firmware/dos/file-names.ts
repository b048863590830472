/** File names as DOS 2 reads and matches them: eight characters and three, with wildcards, and MyDOS's folders. */

import { quoted } from '../../input/text.js';
import { BAD_FILE_NAME } from '../cio/status.js';
import { AtariError } from '../errors.js';

const STEM_LENGTH = 8;
const EXTENSION_LENGTH = 3;

export interface FileName {
  /** Empty, or ends with a slash. */
  readonly folder: string;
  /** Eleven characters, padded with spaces as in a directory entry. `?` matches any. */
  readonly field: string;
}

export interface FilePattern extends FileName {
  /** All that was written, which finds a host file whose name DOS could not spell. */
  readonly text: string;
  /** What follows the name and one separator: the new name, in a rename. */
  readonly rest: string;
}

/** Reads a name that has lost its "D:". Like DOS, it stops at the first character that cannot be in a name. */
export function parsePattern(text: string): FilePattern {
  const [whole = '', folder = '', stem = '', extension = ''] =
    /^((?:[\w@]+[>:\\/])*)([\w@?*]*)(?:\.([\w@?*]*))?/.exec(text) ?? [];
  if (stem === '') throw new AtariError(BAD_FILE_NAME, `${quoted(text)} is not a file name`);
  const field = fieldOf(stem, extension);
  return { folder: folder.replace(/[>:\\]/g, '/'), field, text: text.trimEnd(), rest: text.slice(whole.length + 1) };
}

/** Splits the name of a file in a volume. */
export function splitName(name: string): FileName {
  const start = name.lastIndexOf('/') + 1;
  const [stem, extension = ''] = name.slice(start).toUpperCase().split('.');
  return { folder: name.slice(0, start).toUpperCase(), field: fieldOf(stem, extension) };
}

export function joinName({ folder, field }: FileName): string {
  const extension = field.slice(STEM_LENGTH).trimEnd();
  return `${folder}${field.slice(0, STEM_LENGTH).trimEnd()}${extension && `.${extension}`}`;
}

export function matches(pattern: FileName, name: string): boolean {
  const { folder, field } = splitName(name);
  return folder === pattern.folder && fillWildcards(pattern.field, field) === field;
}

/** A pattern's field with each wildcard replaced by the character in the same place of another. */
export function fillWildcards(pattern: string, field: string): string {
  return pattern.replace(/\?/g, (_, index: number) => field[index]);
}

function fieldOf(stem: string, extension: string): string {
  return padded(stem, STEM_LENGTH) + padded(extension, EXTENSION_LENGTH);
}

function padded(part: string, length: number): string {
  return part.replace(/\*.*/, '?'.repeat(length)).padEnd(length).slice(0, length);
}
