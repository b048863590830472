/** Finds what has changed in memory, quickly enough to ask at every call. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { RAM_END } from '../../firmware/locations.js';

const WORD_BYTES = 4;

function wordsOf(memory: Uint8Array, end: number): Int32Array {
  return new Int32Array(memory.buffer, memory.byteOffset, end / WORD_BYTES);
}

/** The bytes of `now` that differ from `before`. */
export function changesIn(before: Uint8Array, now: Uint8Array, end: number = MEMORY_SIZE): Map<number, number> {
  const changes = new Map<number, number>();
  const [oldWords, newWords] = [wordsOf(before, end), wordsOf(now, end)];
  for (let word = 0; word < oldWords.length; word++) {
    if (oldWords[word] === newWords[word]) continue;
    for (let address = word * WORD_BYTES; address < (word + 1) * WORD_BYTES; address++) {
      if (before[address] !== now[address]) changes.set(address, now[address]);
    }
  }
  return changes;
}

/** Of the RAM that a BASIC program has. */
export function changesInRam(before: Uint8Array, now: Uint8Array): Map<number, number> {
  return changesIn(before, now, RAM_END);
}
