/** Reading the JSON formats that we define, with errors that say where a file is wrong. */

import * as v from 'valibot';
import { InputError, messageOf } from './errors.js';
import { describeOwnFile } from './own-files.js';
import { checkVersion, printable } from './text.js';

/** Far more than any of our formats needs, and far less than would overflow the stack of whatever walks it. */
const DEEPEST_NESTING = 64;

function checkNesting(text: string): void {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > DEEPEST_NESTING) {
      throw new InputError(
        `${placeIn(text, at)}: it is nested more than ${DEEPEST_NESTING} deep, as no file of ours is`,
      );
    }
  }
}

function placeIn(text: string, position: number): string {
  const before = text.slice(0, position).split('\n');
  return `line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('the file is empty');
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? firstFault(text));
    const isCut = position >= text.trimEnd().length;
    throw new InputError(`${placeIn(text, position)}: ${isCut ? 'the file is cut short' : 'this is not valid JSON'}`);
  }
}

/** Some of V8's messages give no position: it is where a prefix first fails for a reason other than ending. */
function firstFault(text: string): number {
  const endsEarly = (length: number): boolean => {
    try {
      JSON.parse(text.slice(0, length));
      return true;
    } catch (error) {
      return new RegExp(`end of JSON|position ${length}\\b`).test(messageOf(error));
    }
  };
  let [good, bad] = [0, text.length + 1];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (endsEarly(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

export function validate<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause = issue.input === undefined ? 'it is missing' : issue.message.replace(/^Invalid \w+: E/, 'e');
  throw new InputError(printable(`at ${v.getDotPath(issue) ?? 'the top'}: ${cause}`.slice(0, 200)));
}

/** Checks that a document is `{"format": "tanktics-<format>", "version": n}`, and gives `n`. */
export function versionOf(data: unknown, format: string, newest: number): number {
  const header = v.safeParse(v.object({ format: v.literal(`tanktics-${format}`), version: wholeNumber(1, 1e6) }), data);
  if (!header.success) {
    const found = v.is(v.object({ format: v.string() }), data) ? data.format.replace(/^tanktics-/, '') : format;
    const other = found === format ? undefined : describeOwnFile(found);
    if (other) throw new InputError(other);
    throw new InputError(
      `this is not a tanktics ${format} file: it lacks "format": "tanktics-${format}" and a "version"`,
    );
  }
  checkVersion(format, header.output.version, newest);
  return header.output.version;
}

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}
