/** A CAS file as a tape to play: its bytes at their speeds, its raw signals, and the gaps between them. */

import { InputError } from '../input/errors.js';
import { wordAt } from './bytes.js';
import type { TapeBlock, TapeMedium } from './medium.js';
import { isCas } from './tape.js';
import { readTapeRecord } from './tape-reader.js';
import {
  chunksOf,
  describeCas,
  GAP_MS,
  RECORD,
  SHORTEST_LEADER_MS,
  STANDARD_BAUD,
  startsSaveFile,
} from './tape-record.js';
import { TapeSignal } from './tape-signal.js';

/** An hour of standard records is 1,500. */
const MOST_BLOCKS = 100_000;
const BOOT_HEADER_BYTES = 6;
const MICROSECONDS = 1_000_000;
const END_OF_LINE = 0x9b;

export function openTapeMedium(bytes: Uint8Array): (TapeMedium & { readonly notes: string[] }) | undefined {
  if (!isCas(bytes)) return undefined;
  const blocks: TapeBlock[] = [];
  let baud = STANDARD_BAUD;
  let isTurbo = false;
  for (const { type, auxiliary, data } of chunksOf(bytes)) {
    if (type === 'baud') baud = auxiliary || STANDARD_BAUD;
    else if (type === 'data') blocks.push({ gapMs: auxiliary, baud, bytes: data });
    else if (type === 'fsk ') blocks.push({ gapMs: auxiliary, pulses: wordsOf(data) });
    else isTurbo ||= type.startsWith('pwm');
    if (blocks.length > MOST_BLOCKS) {
      throw new InputError(`this tape has more than the limit of ${MOST_BLOCKS} blocks: is it the right file?`);
    }
  }
  if (blocks.length === 0) {
    throw new InputError(
      isTurbo
        ? 'this tape is in a turbo format, which needs a modified recorder: find a standard copy'
        : 'this tape holds no records: it is empty or cut short, so find another copy',
    );
  }
  const notes = isTurbo ? ['the parts in a turbo format, which needs a modified recorder, are left out'] : [];
  return { kind: 'tape', description: describeCas(bytes), ...withLeader(blocks), notes };
}

function wordsOf(bytes: Uint8Array): Uint16Array {
  return Uint16Array.from({ length: bytes.length >> 1 }, (_, index) => wordAt(bytes, 2 * index));
}

/** Some tools leave out the leader, and an Atari would then wind past the first records before it listened. */
function withLeader(blocks: readonly TapeBlock[]): Pick<TapeMedium, 'blocks' | 'isBootable'> {
  const { bytes, end } = readTapeRecord(new TapeSignal(blocks, MICROSECONDS), 0, RECORD.data + BOOT_HEADER_BYTES);
  const isBootable = isBootHeader(bytes.subarray(RECORD.data));
  if (bytes.length === 0 || end >= SHORTEST_LEADER_MS * 1000) return { blocks, isBootable };
  return { blocks: [{ ...blocks[0], gapMs: GAP_MS.leader }, ...blocks.slice(1)], isBootable };
}

/** The operating system boots anything, so this is whatever is not a SAVE file, a listing or an XEX. */
function isBootHeader(header: Uint8Array): boolean {
  const isText = header.every((byte) => (byte >= 0x20 && byte < 0x7f) || byte === END_OF_LINE);
  return !isText && !startsSaveFile(header) && wordAt(header, 0) !== 0xffff;
}
