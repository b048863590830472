/** Files in and out of the page. None goes anywhere but the user's own disk. */

import { InputError } from '../input/errors.js';
import { ownFormatOf } from '../input/own-files.js';
import { LARGEST_INPUT, overLimit } from '../input/sizes.js';
import { decodeText, printable, within } from '../input/text.js';
import { isCapturedInstruction } from '../trace/formats/emulator-lines.js';
import { PERFETTO_ADVICE, startsPerfettoTrace } from '../trace/formats/perfetto-detection.js';
import { TEXT_HEADER } from '../trace/formats/text-reader.js';
import { LINE_END } from '../trace/line-splitter.js';
import { readBlob } from './file-bytes.js';

const SNIFFED_BYTES = 1024;

export type FileKind = 'save' | 'trace' | 'tabletop' | 'program';

/** What to do with a file of ours that cannot be opened by dropping it on the page. */
function adviceFor(start: string): string | undefined {
  const board = /^\s*tanktics (map|rules) \d/im.exec(start)?.[1].toLowerCase();
  if (board) return `this is a ${board} file: start a new game, and choose "Your own ${board}"`;
  if (/^\s*tanktics (board|scenario) \d/im.test(start))
    return 'this is for a tabletop game: choose it when you start one';
  if (startsPerfettoTrace(start)) return PERFETTO_ADVICE;
  const lines = start.split(LINE_END);
  // A capture may open with a banner or a prompt. A line of BASIC can look like a part of one, but not like a whole.
  const isTrace = TEXT_HEADER.test(lines[0]) || lines.some(isCapturedInstruction);
  return isTrace ? 'the page opens only JSONL traces; convert this with `trace-show FILE --out FILE.jsonl`' : undefined;
}

/** A file in none of our formats counts as a program: the media readers then say what is wrong with it. */
export async function kindOf(file: File): Promise<FileKind> {
  const start = decodeText(await readBlob(file.slice(0, SNIFFED_BYTES)));
  const format = ownFormatOf(start);
  if (format === 'trace' || format === 'tabletop') return format;
  const advice = adviceFor(start);
  if (advice) throw new InputError(`${printable(file.name)}: ${advice}`);
  return format !== 'run' && /^\s*\{\s*"/.test(start) ? 'save' : 'program';
}

/** Errors name the file. */
export async function readFileText<Result>(file: File, parse: (text: string) => Result): Promise<Result> {
  if (file.size > LARGEST_INPUT) throw new InputError(`${file.name} is ${overLimit(LARGEST_INPUT)}`);
  const text = decodeText(await readBlob(file));
  return within(file.name, () => parse(text));
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
