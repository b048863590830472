/** Builds a program from a listing, as ENTER does after NEW, and says what was left out of it. */

import { AtariError } from '../../firmware/errors.js';
import { InputError } from '../../input/errors.js';
import { quoted } from '../../input/text.js';
import { IMMEDIATE_LINE, type Program, STATEMENT_NAMES, type StatementName } from '../tokens.js';
import { dialectOfLines } from './dialects.js';
import { escaped } from './escapes.js';
import { type SourceLine, sourceLines } from './listing-lines.js';
import { NewVariables } from './names.js';
import { checkSize } from './save-file.js';
import { joinBytes } from './source.js';
import { HEADER_BYTES, isErrorLine, lineNumberOf, statementsOf } from './stored-line.js';
import { LISTED_ERROR } from './symbols.js';
import { ANY_VARIABLES, tokeniseSource, type VariableTable } from './tokenise.js';

/** Commands without a line number that can be left out and leave the same program. */
const IDLE_COMMANDS: readonly StatementName[] = ['REM', 'NEW', 'RUN', 'LIST', 'SAVE', 'CSAVE', 'CLR', 'END', 'BYE'];
/** Lines to skip: the Atari's prompt, a Markdown fence, an HTML tag, or a comment in another language's style. */
const DECORATION = /^\s*(?:READY\s*$|```|(?:<\/?(?:pre|code)\b[^>]*>\s*)+$|\/\/|'|#(?:[ !#]|$))/;
const NUMBERED = /^\s*\d/;
/** Tools that list a SAVE file print the command that saved it under this number. */
const SAVING_COMMAND = new RegExp(`^\\s*${IMMEDIATE_LINE}(?!\\d)`);
const UNFINISHED = /[:,]\s*$/;
const IF_WRAPPED = 'if it is the end of the line above, join them';

interface EnteredLine {
  readonly stored: Uint8Array;
  readonly source: string;
  readonly place: number;
}

function cited(line: SourceLine): string {
  return `line ${line.place} of the file, ${quoted(escaped(line.source().trim()))},`;
}

function tokenised(line: SourceLine, variables: VariableTable): Uint8Array {
  try {
    return tokeniseSource(line.source(), variables);
  } catch (error) {
    if (!(error instanceof AtariError)) throw error;
    throw new InputError(`${cited(line)} is refused with ${error.message}`);
  }
}

function commandsIn(line: SourceLine): StatementName[] {
  const commands = [...statementsOf(tokenised(line, ANY_VARIABLES))].map(([token]) => STATEMENT_NAMES[token]);
  if (commands.every((command) => IDLE_COMMANDS.includes(command))) return commands;
  throw new InputError(`${cited(line)} has no line number: number it, join it to the line above, or remove it`);
}

class Editor {
  readonly warnings: string[] = [];
  readonly #lines = new Map<number, EnteredLine>();
  #variables = new NewVariables();

  warn(line: SourceLine, what: string): void {
    this.warnings.push(`${cited(line)} ${what}`);
  }

  store(line: SourceLine): void {
    const stored = tokenised(line, this.#variables);
    const number = lineNumberOf(stored);
    const earlier = this.#lines.get(number);
    if (number === IMMEDIATE_LINE) commandsIn(line);
    else if (stored.length === HEADER_BYTES) {
      this.warn(line, `is a bare number, which ${earlier ? `deletes line ${number}` : 'is left out'}: ${IF_WRAPPED}`);
      this.#lines.delete(number);
    } else {
      if (earlier && earlier.stored.join() !== stored.join()) {
        this.warn(line, `replaces the line ${number} on line ${earlier.place} of the file`);
      }
      this.#lines.set(number, { stored, source: line.source(), place: line.place });
    }
  }

  /** Commands are usual before and after a program. One inside it is more likely a wrapped word. */
  command(line: SourceLine, isPastProgram: boolean, followsUnfinished: boolean): void {
    const isNew = commandsIn(line).includes('NEW');
    if (this.#lines.size === 0) return;
    if (isNew && !isPastProgram) {
      this.warn(line, `discards all the lines before it: ${IF_WRAPPED}`);
      this.#lines.clear();
      this.#variables = new NewVariables();
    } else if (!isPastProgram || followsUnfinished) {
      this.warn(line, `has no line number and is left out: ${IF_WRAPPED}`);
    }
  }

  program(): Program {
    const ordered = [...this.#lines].sort(([one], [other]) => one - other).map(([, line]) => line);
    const failed = ordered.filter(({ stored, source }) => isErrorLine(stored) && !LISTED_ERROR.test(source));
    const refusal = dialectOfLines(failed.map(({ source }) => source));
    if (refusal) throw refusal;
    return checkSize({ ...this.#variables.tables(), statementTable: joinBytes(ordered.map(({ stored }) => stored)) });
  }
}

export function enterListing(bytes: Uint8Array): { program: Program; warnings: string[] } {
  const editor = new Editor();
  const lines = sourceLines(bytes);
  const last = lines.findLastIndex(({ text }) => NUMBERED.test(text) && !SAVING_COMMAND.test(text));
  for (const [index, line] of lines.entries()) {
    if (DECORATION.test(line.text)) continue;
    const source = line.source();
    if (line.doubt) editor.warnings.push(`line ${line.place} of the file ${line.doubt}`);
    if (SAVING_COMMAND.test(source)) editor.warn(line, 'is left out: that number marks a command, not a program line');
    else if (NUMBERED.test(source)) editor.store(line);
    else editor.command(line, index > last, UNFINISHED.test(lines[index - 1]?.text ?? ''));
  }
  return { program: editor.program(), warnings: editor.warnings };
}
