/** Turns the file system's errors into plain messages. */

import { InputError } from '../../input/errors.js';
import { printable } from '../../input/text.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder; check the path',
  ENOTDIR: 'part of that path is not a folder; check the path',
  EISDIR: 'it is a folder; name a file',
  EEXIST: 'a file is in the way; choose another name',
  EACCES: 'permission is denied; choose another place',
  EROFS: 'the disk is read-only; choose another place',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than is allowed',
  ELOOP: 'its links lead round in a circle',
  ENAMETOOLONG: 'the name is too long',
};

export function refusalOf(verb: string, path: string, error: NodeJS.ErrnoException): InputError {
  return new InputError(printable(`cannot ${verb} ${path}: ${CAUSES[error.code ?? ''] ?? error.message}`));
}

/** Runs a file operation, and turns a system error into our own message. */
export function attempt<Result>(verb: string, path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    throw failure.code === undefined ? error : refusalOf(verb, path, failure);
  }
}
