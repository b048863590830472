/** Finds what has changed in RAM, quickly enough to ask at every USR call. */

import { RAM_END } from '../../firmware/locations.js';

const WORD_BYTES = 4;

function wordsOf(memory: Uint8Array): Int32Array {
  return new Int32Array(memory.buffer, memory.byteOffset, RAM_END / WORD_BYTES);
}

/** The bytes of `now` that differ from `before`. */
export function changesInRam(before: Uint8Array, now: Uint8Array): Map<number, number> {
  const changes = new Map<number, number>();
  const [oldWords, newWords] = [wordsOf(before), wordsOf(now)];
  for (let word = 0; word < oldWords.length; word++) {
    if (oldWords[word] === newWords[word]) continue;
    for (let address = word * WORD_BYTES; address < (word + 1) * WORD_BYTES; address++) {
      if (before[address] !== now[address]) changes.set(address, now[address]);
    }
  }
  return changes;
}
