/**
 * The calls in a JSONL trace file. One pass checks it and notes places to read from; opening a call reads its events
 * again from the nearest, so only the open call's steps are ever held.
 */

import { InputError } from '../../../input/errors.js';
import { grouped } from '../../../input/numbers.js';
import { printable } from '../../../input/text.js';
import type { TraceEvent } from '../../../trace/events.js';
import { jsonlReader } from '../../../trace/formats/jsonl-reader.js';
import { LINE_END } from '../../../trace/line-splitter.js';
import { decoderFor, TraceParser } from '../../../trace/parser.js';
import { SymbolTable } from '../../../trace/symbol-table.js';
import { readBlob } from '../../file-bytes.js';
import { applyEvent, type CallRecord } from '../call/record.js';
import { Replay } from '../call/replay.js';
import { type CallLog, type CallRow, MOST_ROWS } from './call-log.js';
import { MemoryHistory } from './memory-history.js';
import { TraceIndex } from './trace-index.js';
import { completeRecord } from './trace-record.js';
import { readPiece } from './whole-lines.js';

const OPENING_BYTES = 256;
/** A fault this early refuses the file. A later one only ends the list, so that a long trace need not be read first. */
const CHECKED_BYTES = 4 * 1024 * 1024;
const CUT = 'The trace is cut short. These are its calls as far as it goes.';
const PART = 'This is one part of a long run of instructions; the others are next to it in the list.';
/** The real header's symbols are known from the first pass. */
const BARE_HEADER = '{"format":"tanktics-trace","version":1,"imported":false,"symbols":[]}';

export class TraceLog implements CallLog {
  readonly title: string;
  notice: string | undefined;
  /** Whether to go on and give every call a verdict, and not only those that are opened. */
  checksAll = false;
  readonly #file: File;
  readonly #parser = new TraceParser();
  readonly #index = new TraceIndex();
  readonly #history = new MemoryHistory();
  readonly #replay = new Replay();
  /** Where a line starts, and how many events come before it. The history has the memory for each. */
  readonly #places: { offset: number; events: number }[] = [];
  #header: Pick<CallRecord, 'symbols' | 'unknown'> = { symbols: new SymbolTable() };
  #encoding = '';
  #offset = 0;
  #checked = 0;
  #hasEnded = false;
  #isReading = true;
  #work: Promise<void> | undefined;

  constructor(file: File) {
    this.title = printable(file.name);
    this.#file = file;
    this.#notePlace();
  }

  get rows(): readonly CallRow[] {
    return this.#index.rows;
  }

  get progress(): number {
    if (this.#isReading) return this.#offset / (this.#file.size + 1);
    return this.checksAll ? this.#checked / this.rows.length : 1;
  }

  get isReading(): boolean {
    return this.#isReading;
  }

  /** Whether enough has been read for the file not to be refused. */
  get isAccepted(): boolean {
    return !this.#isReading || this.#offset > CHECKED_BYTES;
  }

  /** Keeps the calls read so far. */
  stop(why: string = ''): void {
    this.#abandon(
      `Reading stopped ${Math.floor((100 * this.#offset) / this.#file.size)}% of the way through the file${why}.`,
    );
  }

  async work(): Promise<boolean> {
    if (!this.#isReading) return this.checksAll && this.#checkNext();
    // A second reader may start before the first has finished. An error is remembered, so that both see it.
    this.#work ??= this.#readOn();
    await this.#work;
    this.#work = undefined;
    return true;
  }

  async open(row: CallRow): Promise<CallRecord> {
    const { first, end, within, isPart, registers } = this.#index.extents[row.number - 1];
    const start = this.#places.findLastIndex(({ events }) => events <= first);
    const memory = this.#history.at(start);
    const events: TraceEvent[] = [];
    let count = this.#places[start].events;
    const reader = jsonlReader(BARE_HEADER, (event) => {
      if (event.type === 'header') return;
      if (count < first) applyEvent(memory, event);
      else if (count < end) events.push(event);
      count++;
    });
    const until = this.#places.find((place) => place.events >= end)?.offset ?? this.#offset;
    const bytes = await readBlob(this.#file.slice(this.#places[start].offset, until));
    const lines = new TextDecoder(this.#encoding).decode(bytes).split(LINE_END);
    const filled = lines.map((line) => line.trim()).filter(Boolean);
    for (const line of filled.slice(start === 0 ? 1 : 0)) if (count < end) reader.line(line);
    const caveat = isPart ? PART : undefined;
    const record = completeRecord({ memory, within, events, ...this.#header, registers, caveat }, this.#replay);
    row.verdict = record.parity?.verdict;
    return record;
  }

  async #readOn(): Promise<void> {
    this.#encoding ||= decoderFor(await readBlob(this.#file.slice(0, OPENING_BYTES))).encoding;
    const { bytes, endsLine } = await readPiece(this.#file, this.#offset, this.#encoding);
    if (!this.#isReading) return;
    try {
      this.#take(this.#parser.push(bytes));
    } catch (error) {
      if (!(error instanceof InputError && this.isAccepted)) throw error;
      return this.stop(`, before a fault at ${error.message}`);
    }
    if (this.#offset + bytes.length === this.#file.size) this.#finish();
    this.#offset += bytes.length;
    if (!endsLine) return;
    this.#notePlace();
    if (this.rows.length >= MOST_ROWS || this.#history.isFull) {
      this.stop(`, at the limit of ${grouped(MOST_ROWS)} calls or 64 MB of changes to memory`);
    }
  }

  async #checkNext(): Promise<boolean> {
    if (this.#checked === this.rows.length) return false;
    await this.open(this.rows[this.#checked++]);
    return true;
  }

  #take(events: readonly TraceEvent[]): void {
    for (const event of events) {
      this.#hasEnded ||= event.type === 'end';
      if (event.type === 'header') this.#header = { symbols: event.symbols, unknown: event.unknown };
      else this.#index.take(event);
    }
  }

  #finish(): void {
    try {
      this.#take(this.#parser.finish());
    } catch (error) {
      const isCut = !this.#hasEnded && this.rows.length > 0;
      if (!(error instanceof InputError && (isCut || this.isAccepted))) throw error;
      this.#abandon(isCut ? CUT : `The file has a fault at ${error.message}.`);
    }
    this.#isReading = false;
  }

  #abandon(notice: string): void {
    if (!this.#isReading) return;
    this.#isReading = false;
    this.notice = notice;
    this.#index.abandon();
  }

  #notePlace(): void {
    this.#places.push({ offset: this.#offset, events: this.#index.events });
    this.#history.add(this.#index.memory);
  }
}
