/** The files on a CAS tape. They have no names, so they are called TAPE1, TAPE2 and so on. */

import { InputError } from '../input/errors.js';
import { hasSignature, joined, wordAt } from './bytes.js';
import {
  CAS_SIGNATURE,
  type Chunk,
  CONTROL,
  checksumOf,
  chunksOf,
  describeCas,
  RECORD,
  RECORD_BYTES,
  RECORD_DATA_BYTES,
  SHORTEST_LEADER_MS,
  SPEED_MARKS,
  startsSaveFile,
} from './tape-record.js';
import { type MediaFile, MOST_FILES, type Volume } from './volume.js';

const BOOT = { records: 1, loadAddress: 2, lowest: 0x80, highest: 0xbfff } as const;

export function isCas(bytes: Uint8Array): boolean {
  return hasSignature(bytes, CAS_SIGNATURE);
}

export function readCas(bytes: Uint8Array): Volume {
  const gatherer = new FileGatherer();
  let isTurbo = false;
  for (const chunk of chunksOf(bytes)) {
    if (chunk.type === 'data') gatherer.play(chunk);
    else isTurbo ||= chunk.type.startsWith('pwm');
  }
  gatherer.endFile();
  const { files, strayBlocks } = gatherer;
  if (files.length === 0) {
    throw new InputError(
      isTurbo || strayBlocks > 0
        ? 'this tape is in a turbo or custom format, with no standard records, so it has no files to list or take'
        : 'this tape holds no records: it is empty or cut short, so find another copy',
    );
  }
  if (isBootFile(files[0].bytes) && !files.some((file) => startsSaveFile(file.bytes))) {
    throw new InputError('this is a boot tape, with machine code and no BASIC: boot it with tanktics run --os ROM');
  }
  const notes = strayBlocks > 0 ? [`blocks that are not standard records are left out: ${strayBlocks}`] : [];
  return { kind: 'tape', description: describeCas(bytes), files, notes };
}

/** A boot file begins with a zero, its count of records and where to load them. */
function isBootFile(bytes: Uint8Array): boolean {
  const records = bytes[BOOT.records];
  const address = wordAt(bytes, BOOT.loadAddress);
  const fits = records > 0 && records <= Math.ceil(bytes.length / RECORD_DATA_BYTES);
  return bytes[0] === 0 && fits && address >= BOOT.lowest && address <= BOOT.highest;
}

/** Gathers records into files. */
class FileGatherer {
  readonly files: MediaFile[] = [];
  strayBlocks: number = 0;
  #parts: Uint8Array[] = [];
  #damage: string | undefined;

  play({ auxiliary: gap, data }: Chunk): void {
    if (gap >= SHORTEST_LEADER_MS) this.endFile();
    const control = data[RECORD.control];
    const isMarked = hasSignature(data, SPEED_MARKS) && Object.values<number>(CONTROL).includes(control);
    // Tapes read from audio have bytes of noise between records, which an Atari never listens to.
    if (
      !isMarked &&
      (this.#parts.length === 0 || data.length < RECORD_DATA_BYTES / 2) &&
      data.length !== RECORD_BYTES
    ) {
      if (data.length > 0) this.strayBlocks++;
    } else if (control === CONTROL.end && isMarked) this.#close();
    else this.#add(data, isMarked);
  }

  /** Ends a file that has no end record. A partial record can only be the last, so then nothing is missing. */
  endFile(): void {
    const last = this.#parts.at(-1);
    if (!last) return;
    if (last.length === RECORD_DATA_BYTES) this.#damage ??= 'it has no end record, so it may be cut short';
    this.#close();
  }

  #add(record: Uint8Array, isMarked: boolean): void {
    const isPartial = record[RECORD.control] === CONTROL.partial;
    const count = (isPartial ? record[RECORD.partialCount] : undefined) ?? RECORD_DATA_BYTES;
    const place = `record ${this.#parts.length + 1}`;
    if (record.length < RECORD_BYTES) this.#damage ??= `${place} is cut short`;
    else if (checksumOf(record) !== record[RECORD.checksum]) this.#damage ??= `${place} has a wrong checksum`;
    else if (!isMarked || count > RECORD_DATA_BYTES) this.#damage ??= `${place} is not a standard record`;
    this.#parts.push(record.subarray(RECORD.data, RECORD.data + Math.min(count, RECORD_DATA_BYTES)));
  }

  #close(): void {
    if (this.files.length === MOST_FILES) {
      throw new InputError(`this tape has more than the limit of ${MOST_FILES} files: is it the right file?`);
    }
    const file = { name: `TAPE${this.files.length + 1}`, bytes: joined(this.#parts) };
    this.files.push(this.#damage ? { ...file, damage: this.#damage } : file);
    this.#parts = [];
    this.#damage = undefined;
  }
}
