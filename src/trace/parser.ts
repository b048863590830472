/**
 * Reads a trace as it arrives: `push` each piece of the file, then `finish`; both give the events that are complete.
 * The format is told from the content. A cut or malformed trace is refused with its line.
 */

import { InputError } from '../input/errors.js';
import { DEEPEST_NESTING } from './call-tracker.js';
import type { Sink, TraceEvent } from './events.js';
import { EmulatorReader, looksLikeEmulatorLine, OmissionError } from './formats/emulator-reader.js';
import { jsonlReader } from './formats/jsonl-reader.js';
import type { LineReader } from './formats/line-reader.js';
import { PERFETTO_ADVICE, startsPerfettoTrace } from './formats/perfetto-detection.js';
import { TEXT_HEADER, TextReader } from './formats/text-reader.js';
import { decoderFor, LineSplitter, plainLine } from './line-splitter.js';
import { SymbolTable, type TraceSymbol } from './symbol-table.js';

/** Enough for a JSONL header that names every address. */
const LONGEST_HEADER = 8 * 1024 * 1024;
const LONGEST_LINE = 64 * 1024;
/** An emulator's log may open with a banner and a dialogue, but not for ever. */
const LONGEST_PREAMBLE = 1000;
const NOT_A_TRACE = "this is not a trace: give our text or JSONL, from its first line, or Altirra's or atari800's";

export { decoderFor };

export class TraceParser {
  readonly #labels: readonly TraceSymbol[];
  readonly #splitter = new LineSplitter();
  #reader: LineReader | undefined;
  #events: TraceEvent[] = [];
  #lines = 0;
  #depth = 0;
  #instructions = 0;
  #hasEnded = false;

  /** `labels` name the addresses of an emulator's trace, which brings no names of its own. */
  constructor(labels: readonly TraceSymbol[] = []) {
    this.#labels = labels;
  }

  push(chunk: Uint8Array): TraceEvent[] {
    for (const line of this.#splitter.push(chunk)) this.#take(line, false);
    const { rest } = this.#splitter;
    // A line that never ends is refused without waiting for it.
    if (rest.length > LONGEST_HEADER) this.#take(rest, false);
    return this.#events.splice(0);
  }

  finish(): TraceEvent[] {
    const { rest } = this.#splitter;
    if (rest !== '') this.#take(rest, true);
    if (!this.#reader) throw new InputError(this.#lines === 0 ? 'the file is empty' : `line 1: ${NOT_A_TRACE}`);
    this.#reader.finish?.();
    if (!this.#hasEnded) throw new InputError(`line ${this.#lines}: the trace is cut short here; record it again`);
    return this.#events.splice(0);
  }

  #take(line: string, isUnended: boolean): void {
    this.#lines++;
    try {
      this.#read(line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isCut = isUnended && this.#reader && !this.#hasEnded && !(error instanceof OmissionError);
      throw new InputError(
        `line ${this.#lines}: ${isCut ? 'the trace is cut short here; record it again' : error.message}`,
      );
    }
  }

  #read(line: string): void {
    const text = plainLine(line);
    const isHeader = !this.#reader && text.startsWith('{');
    if (!this.#reader && startsPerfettoTrace(text)) throw new InputError(PERFETTO_ADVICE);
    const limit = isHeader ? LONGEST_HEADER : LONGEST_LINE;
    if (line.length > limit) {
      throw new InputError(`a line is over the limit of ${limit} characters: is it the right file?`);
    }
    if (text === '') return;
    if (this.#reader) this.#reader.line(text);
    else this.#recognise(text);
  }

  #recognise(text: string): void {
    const textHeader = TEXT_HEADER.exec(text);
    if (textHeader) this.#reader = new TextReader(textHeader, this.#accept);
    else if (/^\{./.test(text)) this.#reader = jsonlReader(text, this.#accept);
    else if (this.#lines > LONGEST_PREAMBLE || /^ *\d+ \+\d/.test(text)) throw new InputError(NOT_A_TRACE);
    else if (looksLikeEmulatorLine(text)) {
      this.#reader = new EmulatorReader(new SymbolTable(this.#labels), this.#accept);
      this.#reader.line(text);
    }
  }

  readonly #accept: Sink = (event) => {
    if (this.#hasEnded) throw new InputError('there is more after the end of the trace; keep one trace to a file');
    if (event.type === 'step') this.#instructions++;
    else if (event.type === 'call' && ++this.#depth > DEEPEST_NESTING) {
      throw new InputError(`calls nest more than ${DEEPEST_NESTING} deep`);
    } else if (event.type === 'return' && --this.#depth < 0) throw new InputError('this return has no call');
    else if (event.type === 'end') this.#end(event.instructions);
    this.#events.push(event);
  };

  #end(promised: number): void {
    if (this.#depth > 0) throw new InputError('the trace ends inside a call, so a line is missing');
    if (promised !== this.#instructions) {
      throw new InputError(
        `the trace should hold ${promised} instructions but has ${this.#instructions}; record it again`,
      );
    }
    this.#hasEnded = true;
  }
}

export function* parseTrace(chunks: Iterable<Uint8Array>, labels?: readonly TraceSymbol[]): Generator<TraceEvent> {
  const parser = new TraceParser(labels);
  for (const chunk of chunks) yield* parser.push(chunk);
  yield* parser.finish();
}
