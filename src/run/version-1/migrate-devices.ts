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

/** `files` are those on the tape after the program. */
export function migrateTape(
  memory: Uint8Array,
  deck: TapeDeck,
  cassette: StoredCassette,
  files: readonly MediaFile[],
): void {
  const { nextFile, readPosition, isRecording, recorded } = cassette;
  const begun = files.slice(0, nextFile);
  const reading = readPosition === undefined ? undefined : begun.pop();
  let recordsRead = recordsOf(begun).length;
  if (reading && readPosition) {
    const last = Math.floor((readPosition - 1) / RECORD_DATA_BYTES);
    recordsRead += last + 1;
    memory[BPTR] = readPosition - last * RECORD_DATA_BYTES;
    memory[BLIM] = Math.min(RECORD_DATA_BYTES, reading.bytes.length - last * RECORD_DATA_BYTES);
  }
  let position = 0;
  for (let record = 0; record < recordsRead; record++)
    position = readTapeRecord(deck.signal, position, RECORD_BYTES).end;

  const written = recordsOf(recorded.map((bytes) => ({ name: '', bytes: Uint8Array.from(bytes) })));
  if (isRecording) {
    memory[WMODE] = WRITING;
    memory[BPTR] = recorded[recorded.length - 1].length % RECORD_DATA_BYTES;
    // The partial record and the end record are written on closing.
    written.splice(memory[BPTR] > 0 ? -2 : -1);
  }
  const recordings = written.map((record) => ({ ...record, bytes: [...record.bytes] }));
  deck.restore({ ...deck.save(), position, recordedTo: position, recordings });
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
