/** What a command is, and what it has to work with. */

import type { Debugger, DebugStop } from '../debugger.js';
import type { VariableHunt } from '../memory-search.js';
import type { Moving } from '../mover.js';
import type { ExpressionReader } from './expressions.js';
import type { Words } from './words.js';

export interface DebugOutput {
  write(content: string | Uint8Array): void;
  close(): void;
}

/** The front end's files. */
export interface DebugFiles {
  readText(name: string): string;
  create(name: string): DebugOutput;
}

export interface CommandState {
  readonly session: Debugger;
  readonly files: DebugFiles;
  /** Expressions that are shown at every stop. */
  displays: { readonly text: string; readonly show: () => string }[];
  hunt?: VariableHunt;
  trace?: { readonly name: string; readonly from: number; readonly output: DebugOutput };
  hasQuit: boolean;
}

export interface CommandContext {
  readonly state: CommandState;
  readonly session: Debugger;
  readonly words: Words;
  readonly read: ExpressionReader;
}

export interface CommandReply {
  readonly lines: readonly string[];
  /** If the command ran the program. */
  readonly stop?: DebugStop;
}

/** Does what was asked. */
export type Deed = () => readonly string[] | Moving<CommandReply>;

export interface DebugCommand {
  /** Its own first, and then the short forms. */
  readonly names: readonly string[];
  readonly usage: string;
  readonly summary: string;
  /** For completion: the words that may come next. */
  readonly keywords?: readonly string[];
  /** Reads the words, and changes nothing. The deed is done only if none is left over. */
  parse(context: CommandContext): Deed;
}
