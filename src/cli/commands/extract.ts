/** `tanktics extract`: copies the files of a disk or tape into a folder, byte for byte or as text. */

import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { unicodeText } from '../../basic/text/text-file.js';
import { InputError } from '../../input/errors.js';
import { printable } from '../../input/text.js';
import { UniqueNames } from '../../media/names.js';
import type { MediaFile } from '../../media/volume.js';
import { attempt, isSameFile, makeFolder, writeWhole } from '../files/index.js';
import { hostFileOf, readVolume, VOLUME_HELP } from '../files/volumes.js';
import { jsonOption, withExamples } from '../options.js';
import { note, print, printJson } from '../process/output.js';

interface Flags {
  readonly out: string;
  readonly text?: boolean;
  readonly force?: boolean;
  readonly json?: boolean;
}

interface Copy {
  readonly file: MediaFile;
  /** Relative to the folder, with `/` between its parts. */
  readonly place: string;
  /** Whether its bytes were turned into UTF-8, if that was asked for. */
  readonly text?: boolean;
}

const WINDOWS_DEVICE = /(?<=^|\/)(CON|PRN|AUX|NUL|COM\d|LPT\d)(?=$|[./])/gi;

export function define(command: Command): void {
  command
    .description('copy the files on a disk or tape into a folder')
    .argument('<file>', VOLUME_HELP)
    .requiredOption('--out <dir>', 'the folder, which is made if need be')
    .option('--text', 'turn text files from ATASCII into UTF-8')
    .option('--force', 'replace files that differ')
    .addOption(jsonOption())
    .action(extract);
  withExamples(command, 'extract game.atr --out game', 'extract game.atr --out game --text');
}

function extract(path: string, { out, text, force, json }: Flags): void {
  const { files, notes = [] } = readVolume(path);
  const copies = text ? planCopies(files).map(asText) : planCopies(files);
  // Every check comes before the first write, so that a refusal changes nothing.
  const needed = copies.filter((copy) => !isAlreadyThere(out, copy));
  for (const { place } of needed) checkMayWrite(join(out, place), hostFileOf(path), force);
  makeFolder(out);
  for (const { file, place } of needed) {
    makeFolder(dirname(join(out, place)));
    writeWhole(join(out, place), file.bytes);
  }
  note(...notes.map((remark) => `note: ${remark}`));
  const unchanged = copies.filter((copy) => copy.text === false).map(({ place }) => place);
  if (unchanged.length > 0) note(`note: not ATASCII text, and so copied byte for byte: ${unchanged.join(', ')}`);
  report(copies, out, json);
}

/** What is left of a damaged file gets a name under which nobody takes it for the whole. */
function planCopies(files: readonly MediaFile[]): Copy[] {
  const names = new UniqueNames();
  for (const { name } of files) names.claim(name);
  return files.map((file) => {
    const place = file.damage ? names.claim(`${file.name}.damaged`) : file.name;
    return { file, place: process.platform === 'win32' ? place.replace(WINDOWS_DEVICE, '$1_') : place };
  });
}

function asText({ file, place }: Copy): Copy {
  const text = unicodeText(file.bytes);
  if (text === undefined) return { file, place, text: false };
  return { file: { ...file, bytes: new TextEncoder().encode(text) }, place, text: true };
}

/** Refuses a link on the way, which could lead out of the folder, and anything else that is in the way. */
function isAlreadyThere(folder: string, { file, place }: Copy): boolean {
  const target = join(folder, place);
  let path = folder;
  for (const part of place.split('/')) {
    path = join(path, part);
    const found = attempt('write', path, () => lstatSync(path, { throwIfNoEntry: false }));
    if (!found) return false;
    if (path === target ? !found.isFile() : !found.isDirectory()) {
      throw new InputError(`${printable(path)} is in the way, and is not replaced: move it, or choose another --out`);
    }
    if (path === target && found.size !== file.bytes.length) return false;
  }
  return attempt('read', target, () => readFileSync(target)).equals(file.bytes);
}

function checkMayWrite(target: string, input: string, force: boolean | undefined): void {
  if (isSameFile(input, target)) {
    throw new InputError(`${printable(target)} is the input, and would be lost: choose another --out`);
  }
  if (!force && existsSync(target)) {
    throw new InputError(`${printable(target)} is already there and differs: choose another --out, or add --force`);
  }
}

function report(copies: readonly Copy[], folder: string, json: boolean | undefined): void {
  const damaged = copies.filter(({ file }) => file.damage);
  const whole = copies.length - damaged.length;
  if (json) {
    printJson(
      copies.map(({ file: { name, bytes, damage }, place, text }) => ({
        name,
        bytes: bytes.length,
        path: join(folder, place),
        damage,
        text,
      })),
    );
  } else print(`extracted ${whole} ${whole === 1 ? 'file' : 'files'} to ${printable(folder)}`);
  if (damaged.length === 0) return;
  const faults = damaged.map(({ file, place }) => `${file.name} is damaged (${file.damage}) and is kept as ${place}`);
  throw new InputError(`${faults.join('; ')}: look for another copy`);
}
