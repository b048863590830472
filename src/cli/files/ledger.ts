/** The files that this command has read, and those that its options have reserved for writing. */

import { InputError } from '../../input/errors.js';
import { printable } from '../../input/text.js';
import { STDIN } from './descriptors.js';
import { isSameFile, isSamePlace, statsOf } from './identity.js';

const inputs = new Set<string | number>([STDIN]);
const replaceable = new Set<string>();
/** By the option that names each. */
const reserved = new Map<string, string>();

export function noteInput(path: string): void {
  inputs.add(path);
}

/** For a file that is read in order to be brought up to date, as a save is. */
export function allowReplacing(path: string): void {
  replaceable.add(path);
}

export function refuseIfInput(path: string): void {
  if (replaceable.has(path) || !statsOf(path)?.isFile()) return;
  if (![...inputs].some((input) => isSameFile(input, path))) return;
  throw new InputError(`${printable(path)} is an input, and would be lost: write to another file`);
}

/** The option that has reserved this file, if one has. */
export function ownerOf(path: string): string | undefined {
  return [...reserved].find(([, taken]) => isSamePlace(taken, path))?.[0];
}

export function reserve(option: string, path: string): void {
  const owner = ownerOf(path) ?? option;
  if (owner !== option) throw new InputError(`${owner} and ${option} name the same file: give each its own`);
  reserved.set(option, path);
}
