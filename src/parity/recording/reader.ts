/** Reads a recording a piece at a time. One that is cut or malformed is refused with its line. */

import { InputError } from '../../input/errors.js';
import { within } from '../../input/text.js';
import { LineSplitter, plainLine } from '../../trace/line-splitter.js';
import type { RecordedCall } from './call.js';
import { CallParser } from './call-lines.js';

const LONGEST_LINE = 32 * 1024 * 1024;
const NOT_A_RECORDING = 'this is not a recording of calls: make one with tanktics run --record';
const CUT_SHORT = 'the recording is cut short here; record it again';

interface NumberedLine {
  readonly number: number;
  readonly text: string;
  readonly isLast: boolean;
}

function* linesOf(chunks: Iterable<Uint8Array>): Generator<NumberedLine> {
  const splitter = new LineSplitter();
  let number = 1;
  for (const chunk of chunks) {
    for (const text of splitter.push(chunk)) yield { number: number++, text: plainLine(text), isLast: false };
    if (splitter.rest.length > LONGEST_LINE) throw new InputError(`line ${number} is too long: ${NOT_A_RECORDING}`);
  }
  yield { number, text: plainLine(splitter.rest), isLast: true };
}

function jsonOf(text: string, complaint: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(complaint);
  }
}

/** The calls, in order. The last check is made after the last call, so read to the end before trusting any. */
export function* readCalls(chunks: Iterable<Uint8Array>): Generator<RecordedCall> {
  let parser: CallParser | undefined;
  let lastLine = 0;
  let calls = 0;
  let hasEnded = false;
  for (const { number, text, isLast } of linesOf(chunks)) {
    if (text === '') continue;
    const call = within(`line ${number}`, () => {
      if (!parser) {
        parser = new CallParser(jsonOf(text, NOT_A_RECORDING));
        return undefined;
      }
      if (hasEnded) throw new InputError('the recording has already ended: give one recording at a time');
      const item = parser.parse(jsonOf(text, isLast ? CUT_SHORT : 'this is not valid JSON'));
      hasEnded = 'end' in item;
      const before = 'end' in item ? item.end : item.number - 1;
      if (before !== calls) throw new InputError(`${before} calls should come before this line, but ${calls} do`);
      return 'end' in item ? undefined : item;
    });
    lastLine = number;
    if (!call) continue;
    calls++;
    yield call;
  }
  if (lastLine === 0) throw new InputError('the file is empty');
  if (!hasEnded) throw new InputError(`line ${lastLine}: ${CUT_SHORT}`);
}
