/** Tells SAVE files from listings by their content, and reads either. */

import { InputError } from '../../input/errors.js';
import type { Program } from '../tokens.js';
import { notAProgram } from './dialects.js';
import { enterListing } from './enter.js';
import { textKind } from './recognise.js';
import { isSaveFile, parseSaveFile } from './save-file.js';

const MOST_WARNINGS = 5;

/** A program in a related BASIC counts too, so that reading it can say what it is. */
export function programKind(bytes: Uint8Array): 'save' | 'listing' | undefined {
  if (isSaveFile(bytes)) return 'save';
  return textKind(bytes) === 'listing' ? 'listing' : undefined;
}

export function readProgram(bytes: Uint8Array): Program {
  if (isSaveFile(bytes)) return parseSaveFile(bytes);
  const kind = textKind(bytes);
  if (kind === 'listing') return enterListing(bytes).program;
  if (kind === undefined) throw notAProgram(bytes);
  throw new InputError('this is 6502 assembly source, not BASIC: assemble it, and give the result to tanktics exec');
}

/** What `readProgram` left out of a listing or had to guess, in words that are safe to print. */
export function listingWarnings(bytes: Uint8Array): string[] {
  const warnings = programKind(bytes) === 'listing' ? enterListing(bytes).warnings : [];
  if (warnings.length <= MOST_WARNINGS + 1) return warnings;
  return [
    ...warnings.slice(0, MOST_WARNINGS),
    `${warnings.length - MOST_WARNINGS} more lines of the file have warnings`,
  ];
}
