/** What a run has sent to P:, as text. */

import { EOL, glyphOf } from '../firmware/atascii.js';
import type { Runner } from './runner.js';

export function printedLines({ printed }: Runner): string[] {
  const text = Array.from(printed, (byte) => (byte === EOL ? '\n' : glyphOf(byte))).join('');
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}
