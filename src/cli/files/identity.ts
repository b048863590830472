/** Which file a path means, whatever links lead to it and whether or not it exists yet. */

import { type BigIntStats, fstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';

const MOST_LINKS = 40;

function orNothing<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

/** Takes a path or an open descriptor. Undefined if the file cannot be reached. */
export function statsOf(file: string | number): BigIntStats | undefined {
  return orNothing(() =>
    typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true }),
  );
}

/** Where a write to `path` lands, even through a link to a file that is not there yet. */
export function resolveWritePath(path: string): string {
  let place = path;
  for (let links = 0; links < MOST_LINKS; links++) {
    const target = orNothing(() => readlinkSync(place));
    if (target === undefined) break;
    place = isAbsolute(target) ? target : dirname(place) + sep + target;
  }
  const folder = orNothing(() => realpathSync.native(dirname(place)));
  return folder === undefined ? resolve(place) : join(folder, basename(place));
}

export function isSameFile(first: string | number, second: string | number): boolean {
  const [one, other] = [statsOf(first), statsOf(second)];
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}

/** Whether writing to one would spoil the other. A device such as /dev/null takes any number of writers. */
export function isSamePlace(first: string, second: string): boolean {
  if (statsOf(first)?.isCharacterDevice()) return false;
  return isSameFile(first, second) || resolveWritePath(first) === resolveWritePath(second);
}
