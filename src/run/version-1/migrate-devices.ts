/**
 * Version 1 had C: and P: as streams of bytes. Here they become a tape that is wound to its place, a printer with its
 * paper, and the handlers' buffers, which hold what is short of a whole record or line.
 */

import { EOL } from '../../firmware/atascii.js';
import type { Peripherals } from '../../machine/serial/peripherals.js';
import type { TapeDeck } from '../../machine/serial/tape-deck.js';
import { readTapeRecord } from '../../media/tape-reader.js';
import { RECORD_BYTES, RECORD_DATA_BYTES } from '../../media/tape-record.js';
import type { MediaFile } from '../../media/volume.js';
import { recordsOf } from '../../media/write-tape.js';
import type { StoredCassette, StoredRun } from './stored-run.js';

/** C:'s place in its buffer and the end of that, and whether it writes. */
const [BPTR, BLIM, WMODE] = [0x3d, 0x28a, 0x289];
const WRITING = 0x80;
const [PBPNT, PRNBUF] = [0x1d, 0x3c0];
const PRINTER_BUFFER_BYTES = 40;

/** `files` are those on the tape after the program. What was recorded came after them. */
export function migrateTape(
  memory: Uint8Array,
  deck: TapeDeck,
  cassette: StoredCassette,
  files: readonly MediaFile[],
): void {
  const { nextFile, readPosition, isRecording } = cassette;
  const recorded = cassette.recorded.map((bytes) => ({ name: '', bytes: Uint8Array.from(bytes) }));
  const recordings = recordsOf(recorded).map((record) => ({ ...record, bytes: [...record.bytes] }));
  if (isRecording) {
    memory[WMODE] = WRITING;
    memory[BPTR] = recorded[recorded.length - 1].bytes.length % RECORD_DATA_BYTES;
    // The partial record and the end record are written on closing.
    recordings.splice(memory[BPTR] > 0 ? -2 : -1);
  }
  const isReadingBack = nextFile > files.length;
  const begun = isReadingBack ? recorded.slice(0, nextFile - files.length) : files.slice(0, nextFile);
  const replayed = isReadingBack ? ([0, recordsOf(begun).length] as const) : undefined;
  deck.restore({ ...deck.save(), recordings, replayed });
  const position = positionAfter(deck, resumeReading(memory, begun, readPosition));
  deck.restore({ ...deck.save(), position, recordedTo: position });
}

/** Tells C: its place in the last of the files that were `begun`, if that is open. Gives the records read so far. */
function resumeReading(memory: Uint8Array, begun: readonly MediaFile[], readPosition: number | undefined): number {
  if (readPosition === undefined) return recordsOf(begun).length;
  const records = Math.ceil(readPosition / RECORD_DATA_BYTES);
  if (records > 0) {
    const start = (records - 1) * RECORD_DATA_BYTES;
    memory[BPTR] = readPosition - start;
    memory[BLIM] = Math.min(RECORD_DATA_BYTES, begun[begun.length - 1].bytes.length - start);
  }
  return recordsOf(begun.slice(0, -1)).length + records;
}

function positionAfter({ signal }: TapeDeck, records: number): number {
  let position = 0;
  for (let record = 0; record < records; record++) position = readTapeRecord(signal, position, RECORD_BYTES).end;
  return position;
}

export function migratePrinter(memory: Uint8Array, peripherals: Peripherals, { os, basic }: StoredRun): void {
  const printed = Uint8Array.from(os.devices.printed);
  const unfinished = printed.length - (printed.lastIndexOf(EOL) + 1);
  // A program that is over would never send the buffer.
  const buffered = basic.isRunning ? unfinished % PRINTER_BUFFER_BYTES : 0;
  const sent = printed.length - buffered;
  memory.set(printed.subarray(sent), PRNBUF);
  memory[PBPNT] = buffered;
  const state = peripherals.save();
  peripherals.restore({ ...state, printer: { ...state.printer, printed: printed.subarray(0, sent) } });
}
