/** The commands of DOS 2 that work on the directory: listing, renaming, deleting, locking and formatting. */

import { EOL } from '../atascii.js';
import { BAD_DISK_COMMAND } from '../cio/status.js';
import { AtariError } from '../errors.js';
import { type FilePattern, fillWildcards, joinName, parsePattern, splitName } from './file-names.js';
import { checkUnlocked, type DiskFile, type FileStore } from './file-store.js';

const RENAME = 32;
const DELETE = 33;
const LOCK = 35;
const UNLOCK = 36;
/** XIO 254 formats a disk. DOS 2.5 adds 253, for single density. */
const FORMATS = [253, 254];

const LARGEST_COUNT = 999;

const FILE_COMMANDS = new Map<number, (file: DiskFile, disk: FileStore, pattern: FilePattern) => void>([
  [RENAME, (file, _, pattern) => rename(file, parsePattern(pattern.rest))],
  [DELETE, (file, disk) => disk.remove(file)],
  [LOCK, (file) => Object.assign(file, { locked: true })],
  [UNLOCK, (file) => Object.assign(file, { locked: false })],
]);

/** Carries out an XIO on every file that `name` matches. */
export function changeDirectory(disk: FileStore, command: number, name: string): void {
  const change = FILE_COMMANDS.get(command);
  if (change) {
    const pattern = parsePattern(name);
    for (const file of disk.find(pattern)) change(file, disk, pattern);
  } else if (FORMATS.includes(command)) disk.format();
  else throw new AtariError(BAD_DISK_COMMAND, `D: has no command ${command}`);
}

/** What a channel opened in mode 6 reads. */
export function listDirectory(disk: FileStore, pattern: FilePattern): number[] {
  const lines = disk
    .matching(pattern)
    .map(({ locked, name, sectors }) => `${locked ? '*' : ' '} ${splitName(name).field} ${count(sectors.length)}`);
  lines.push(`${count(disk.freeSectors)}${disk.freeSectors > LARGEST_COUNT ? '+' : ' '}FREE SECTORS`);
  return lines.flatMap((line) => [...line.split('').map((character) => character.charCodeAt(0) & 0xff), EOL]);
}

function count(sectors: number): string {
  return String(Math.min(sectors, LARGEST_COUNT)).padStart(3, '0');
}

function rename(file: DiskFile, to: FilePattern): void {
  checkUnlocked(file);
  const { folder, field } = splitName(file.name);
  file.name = joinName({ folder, field: fillWildcards(to.field, field) });
}
