/** What a run has sent to P:, as text. */

import { EOL, glyphOf } from '../firmware/atascii.js';
import type { ProgramRun } from './program-run.js';

export function printedLines({ os }: ProgramRun): string[] {
  const text = Array.from(os.printed, (byte) => (byte === EOL ? '\n' : glyphOf(byte))).join('');
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}
