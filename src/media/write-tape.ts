/** Writes files as a CAS tape, with the leaders and gaps that an Atari needs to load them. */

import { joined, piecesOf, textBytes, wordBytes } from './bytes.js';
import type { TapeBlock } from './medium.js';
import {
  CAS_SIGNATURE,
  CONTROL,
  checksumOf,
  GAP_MS,
  RECORD,
  RECORD_BYTES,
  RECORD_DATA_BYTES,
  SPEED_MARKS,
  STANDARD_BAUD,
  startsSaveFile,
} from './tape-record.js';
import type { MediaFile } from './volume.js';

export function writeCas(files: readonly MediaFile[]): Uint8Array {
  return writeCasBlocks(recordsOf(files));
}

/**
 * A SAVE file at the start of the tape gets CLOAD's short gaps. RUN "C:", ENTER and OPEN stop the motor between
 * records, so other files need long ones.
 */
export function recordsOf(files: readonly MediaFile[]): Extract<TapeBlock, { bytes: unknown }>[] {
  return files.flatMap(({ bytes }, place) => {
    const gap = place === 0 && startsSaveFile(bytes) ? GAP_MS.short : GAP_MS.long;
    return [...piecesOf(bytes, RECORD_DATA_BYTES), new Uint8Array()].map((data, index) => ({
      gapMs: index === 0 ? GAP_MS.leader : gap,
      baud: STANDARD_BAUD,
      bytes: recordOf(data),
    }));
  });
}

export function writeCasBlocks(blocks: readonly TapeBlock[]): Uint8Array {
  const chunks = [chunkOf(CAS_SIGNATURE, 0, [])];
  let baud: number | undefined;
  for (const block of blocks) {
    if ('pulses' in block) chunks.push(chunkOf('fsk ', block.gapMs, [...block.pulses].flatMap(wordBytes)));
    else {
      if (block.baud !== baud) chunks.push(chunkOf('baud', block.baud, []));
      chunks.push(chunkOf('data', block.gapMs, block.bytes));
      baud = block.baud;
    }
  }
  return joined(chunks);
}

function chunkOf(type: string, auxiliary: number, data: ArrayLike<number>): Uint8Array {
  return joined([textBytes(type), wordBytes(data.length), wordBytes(auxiliary), data]);
}

/** No data makes the end record. */
function recordOf(data: Uint8Array): Uint8Array {
  const record = new Uint8Array(RECORD_BYTES);
  const unfilled = data.length === 0 ? CONTROL.end : CONTROL.partial;
  record.set(textBytes(SPEED_MARKS));
  record[RECORD.control] = data.length === RECORD_DATA_BYTES ? CONTROL.full : unfilled;
  // A full record's last byte takes the place of the count.
  record[RECORD.partialCount] = data.length;
  record.set(data, RECORD.data);
  record[RECORD.checksum] = checksumOf(record);
  return record;
}
