/** Writing saves and suspended runs: each must be written somewhere, and none may overwrite another. */

import { constants, copyFileSync, lstatSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../input/errors.js';
import { LARGEST_RUN_FILE } from '../../input/sizes.js';
import { decodeText, printable } from '../../input/text.js';
import { note } from '../process/output.js';
import { statsOf } from './identity.js';
import { attempt, peekBytes, writeWhole } from './index.js';
import { allowReplacing, ownerOf } from './ledger.js';

/** Empty if no file is there. */
export function existingText(path: string): string {
  return statsOf(path)?.isFile() ? decodeText(peekBytes(path, LARGEST_RUN_FILE)) : '';
}

/** Refuses a file of another kind. One of this kind may be both read and written. */
export function checkHoldsOnly(kind: string, option: string, path: string, parse: (text: string) => unknown): void {
  try {
    const text = existingText(path);
    if (text !== '') parse(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${printable(path)} exists and is not a ${kind}, so it is left alone: give ${option} another name`,
    );
  }
  allowReplacing(path);
}

/** `game.save.json`, or else `game-2.save.json` and so on. */
function unusedPath(wanted: string): string {
  for (let copy = 1; ; copy++) {
    const name = basename(wanted).replace(/^\.?[^.]*/, (stem) => (copy === 1 ? stem : `${stem}-${copy}`));
    const path = join(dirname(wanted), name);
    const found = attempt('write', path, () => lstatSync(path, { throwIfNoEntry: false }));
    if (!found && !ownerOf(path)) return path;
  }
}

/** Copies the file to a new name, so that it may be replaced. */
export function setAside(path: string, kind: string): void {
  const aside = unusedPath(path);
  attempt('write', aside, () => copyFileSync(path, aside, constants.COPYFILE_EXCL));
  note(printable(`tanktics: ${path} held another ${kind}, which is kept as ${aside}`));
}

/** Tries each place in turn, since losing the work is the one thing not to do. Gives the path that took it. */
export function writeSomewhere(content: string, wanted: string | undefined, name: string): string {
  const writeTo = (path: string): string => {
    allowReplacing(path);
    writeWhole(path, content);
    return path;
  };
  const places = [...(wanted === undefined ? [] : [() => wanted]), () => unusedPath(name)];
  for (const place of places) {
    try {
      return writeTo(place());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note(`tanktics: ${error.message}`);
    }
  }
  return writeTo(unusedPath(join(tmpdir(), name)));
}
