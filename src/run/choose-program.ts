/** Finds the program that a user means on a disk or tape: by its name, or else the one that starts the others. */

import { listedLines, programKind, readProgram } from '../basic/text/index.js';
import { sourceOf } from '../basic/text/source.js';
import { InputError } from '../input/errors.js';
import { printable, quoted } from '../input/text.js';
import type { MediaFile, Volume } from '../media/volume.js';

/** Other programs often return to these, so being RUN does not count against them. */
const MENU_NAMES = ['AUTORUN', 'MENU'];
const CUSTOMARY_NAMES = ['START', 'STARTUP', 'HELLO', 'BOOT', 'LOADER', 'MAIN'];
const MOST_NAMES_SHOWN = 64;
const DRIVE = /^D\d?:/;
const FILE_NAME = /D\d?:([A-Z0-9_@]+(?:\.[A-Z0-9_]*)?)/g;

function plainName(name: string): string {
  return name
    .trim()
    .toUpperCase()
    .replace(DRIVE, '')
    .replace(/[>:\\]/g, '/')
    .replace(/\.$/, '');
}

function stemOf(file: MediaFile): string {
  return plainName(file.name).replace(/\.[^./]*$/, '');
}

function namesOf(files: readonly MediaFile[]): string {
  const names = files.slice(0, MOST_NAMES_SHOWN).map((file) => printable(file.name));
  return names.join(', ') + (files.length > names.length ? ` and ${files.length - names.length} more` : '');
}

function only(files: readonly MediaFile[]): MediaFile | undefined {
  return files.length === 1 ? files[0] : undefined;
}

function isProgram(file: MediaFile): boolean {
  return programKind(file.bytes) !== undefined;
}

function named({ files }: Volume, name: string): MediaFile {
  const wanted = plainName(name);
  const file =
    files.find((each) => each.name === name) ??
    files.find((each) => plainName(each.name) === wanted) ??
    only(files.filter((each) => stemOf(each) === wanted && isProgram(each)));
  if (file) return file;
  const programs = files.filter(isProgram);
  const remedy = programs.length > 0 ? `name one of ${namesOf(programs)}` : 'it holds no BASIC program at all';
  throw new InputError(`there is no file ${quoted(name)} on it: ${remedy}`);
}

function mentionedIn(text: string, programs: readonly MediaFile[]): MediaFile[] {
  const names = [...text.toUpperCase().matchAll(FILE_NAME)].map(([, name]) => plainName(name));
  return programs.filter((file) => names.includes(plainName(file.name)));
}

/** Such loaders type a RUN command, which some of them keep backwards. */
function startedByDos({ files }: Volume, programs: readonly MediaFile[]): MediaFile | undefined {
  const loader = files.find((file) => plainName(file.name) === 'AUTORUN.SYS');
  if (!loader) return undefined;
  const texts = [sourceOf(loader.bytes), sourceOf(loader.bytes.toReversed())];
  return only(mentionedIn(texts.join('\n'), programs));
}

/** A name may reach RUN through a variable, so any that a chaining program mentions counts. */
function chainedFrom(file: MediaFile, programs: readonly MediaFile[]): MediaFile[] {
  try {
    const lines = listedLines(readProgram(file.bytes)).map(({ text }) => text.replace(/[ :]REM .*|SAVE "[^"]*"/g, ''));
    const text = lines.join('\n');
    return /\b(?:RUN|LOAD|ENTER) \S/.test(text) ? mentionedIn(text, programs).filter((other) => other !== file) : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

function firstCalled(names: readonly string[], programs: readonly MediaFile[]): MediaFile | undefined {
  return names.map((name) => only(programs.filter((file) => stemOf(file) === name))).find(Boolean);
}

function firstInChain(programs: readonly MediaFile[]): MediaFile | undefined {
  const chained = new Set(programs.flatMap((file) => chainedFrom(file, programs)));
  return only(programs.filter((file) => !chained.has(file)));
}

/** `name` may be in any case, with or without "D:". Throws an InputError that lists the choices. */
export function chooseProgram(volume: Volume, name?: string): MediaFile {
  if (name !== undefined) return named(volume, name);
  const programs = volume.files.filter(isProgram);
  if (programs.length === 0) {
    // Reading a lone file says what it is instead.
    if (volume.files.length === 1) return volume.files[0];
    const contents = volume.files.length === 0 ? 'it is empty' : `it holds ${namesOf(volume.files)}`;
    throw new InputError(`there is no Atari BASIC program on this ${volume.kind}: ${contents}`);
  }
  if (programs.length === 1 || volume.kind === 'tape') return programs[0];
  const chosen =
    startedByDos(volume, programs) ??
    firstCalled(MENU_NAMES, programs) ??
    firstInChain(programs) ??
    firstCalled(CUSTOMARY_NAMES, programs);
  if (chosen) return chosen;
  throw new InputError(`there are ${programs.length} programs on this disk: name one of ${namesOf(programs)}`);
}
