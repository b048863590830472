/** Writes files as a CAS tape, with the leaders and gaps that an Atari needs to load them. */

import { joined, piecesOf, textBytes, wordBytes } from './bytes.js';
import {
  CAS_SIGNATURE,
  CONTROL,
  checksumOf,
  RECORD,
  RECORD_BYTES,
  RECORD_DATA_BYTES,
  SPEED_MARKS,
  startsSaveFile,
} from './tape-record.js';
import type { MediaFile } from './volume.js';

const BAUD = 600;
const LEADER_MS = 20_000;
const SHORT_GAP_MS = 260;
const LONG_GAP_MS = 3000;

/**
 * A SAVE file at the start of the tape gets CLOAD's short gaps. RUN "C:", ENTER and OPEN stop the motor between
 * records, so other files need long ones.
 */
export function writeCas(files: readonly MediaFile[]): Uint8Array {
  const records = files.flatMap(({ bytes }, place) => {
    const gap = place === 0 && startsSaveFile(bytes) ? SHORT_GAP_MS : LONG_GAP_MS;
    return [...piecesOf(bytes, RECORD_DATA_BYTES), new Uint8Array()].map((data, index) =>
      chunkOf('data', index === 0 ? LEADER_MS : gap, recordOf(data)),
    );
  });
  return joined([chunkOf(CAS_SIGNATURE, 0, []), chunkOf('baud', BAUD, []), ...records]);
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
