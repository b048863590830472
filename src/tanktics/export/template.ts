/** Turns a BASIC source from disasm/ into a program: fills in its `@names`. */

import { readProgram, syntaxErrors } from '../../basic/text/index.js';
import type { Program } from '../../basic/tokens.js';
import { EOL } from '../../firmware/atascii.js';
import { InputError } from '../../input/errors.js';

/** Statements by their distance from the line that they replace; a character stands for the byte with its code. */
export type Lines = Readonly<Record<number, string>>;
export type Values = Readonly<Record<string, string | number | Lines | undefined>>;

export function fillIn(source: string, values: Values): Program {
  const lookUp = (name: string): string | number | Lines => {
    const value = values[name];
    if (value === undefined)
      throw new InputError(`the ROM set's layout.json does not name ${name}, which the BASIC needs`);
    return value;
  };
  const lines = source.split('\n').flatMap((line) => {
    const [, number, name] = /^(\d+) @(\w+)$/.exec(line) ?? [];
    if (name)
      return Object.entries(lookUp(name)).map(([distance, text]) => `${Number(number) + Number(distance)} ${text}`);
    // Adding constants here saves the Atari doing it every time.
    return line.replace(/@(\w+)(?:([+-]\d+)\b)?/g, (_, name: string, offset?: string) =>
      String(offset ? Number(lookUp(name)) + Number(offset) : lookUp(name)),
    );
  });
  const listing = Uint8Array.from(
    lines.flatMap((line) => [...Array.from(line, (character) => character.charCodeAt(0)), EOL]),
  );
  const program = readProgram(listing);
  const [error] = syntaxErrors(program);
  if (error) throw new Error(`line ${error.line} does not parse: ${error.text}`);
  return program;
}
