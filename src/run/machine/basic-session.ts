/**
 * Starts a program on a BASIC in ROM, and tells how it ended. BASICs differ inside, so it goes by what they all print
 * before they ask for a command, and by their documented pointers.
 */

import { meaningOf } from '../../basic/interpreter/errors.js';
import { STMCUR, STMTAB } from '../../basic/interpreter/pointers.js';
import { IMMEDIATE_LINE } from '../../basic/tokens.js';
import { readWord } from '../../cpu/words.js';
import type { Machine } from '../../machine/machine.js';
import type { RunFailure } from '../runner.js';

export interface BasicSessionState {
  /** Those still to be given, one at each READY. */
  commands: string[];
  /** With no program to start, BASIC is 'open' to whatever is typed. */
  stage: 'booting' | 'loading' | 'running' | 'open';
  /** The stack pointer when BASIC asks for a command. An INPUT asks from deeper down. */
  promptStack: number | null;
  isAtPrompt: boolean;
  failure: RunFailure | null;
}

const MESSAGE = /^\W*(?:READY|STOPPED(?: +AT LINE +\d+)?|ERROR- *(\d+)(?: +AT LINE +(\d+))?) *$/i;
const EOL = '\x9b';

export class BasicSession {
  state: BasicSessionState;
  readonly #machine: Machine;

  constructor(machine: Machine, commands: readonly string[]) {
    this.#machine = machine;
    this.state = { commands: [...commands], stage: 'booting', promptStack: null, isAtPrompt: false, failure: null };
  }

  /** Whether all that is printed and asked for now is only BASIC getting the program going. */
  get isStarting(): boolean {
    const { stage, commands } = this.state;
    return stage === 'loading' || (stage === 'booting' && commands.length > 0 && !this.#hasProgram);
  }

  get isLoading(): boolean {
    return this.state.stage === 'loading';
  }

  /** Whether the program is over, if BASIC goes on to wait for a key. One that enters lines from the screen is not. */
  get isBackAtPrompt(): boolean {
    return this.state.isAtPrompt && this.state.stage === 'running';
  }

  get failure(): RunFailure | undefined {
    return this.state.failure ?? undefined;
  }

  get line(): number | undefined {
    if (!this.#hasProgram) return undefined;
    const { memory } = this.#machine;
    const line = this.state.failure?.line ?? readWord(memory, readWord(memory, STMCUR));
    return line < IMMEDIATE_LINE ? line : undefined;
  }

  get #hasProgram(): boolean {
    const { memory, chips } = this.#machine;
    const first = readWord(memory, STMTAB);
    return chips.map.isBasicShown && first !== 0 && readWord(memory, first) < IMMEDIATE_LINE;
  }

  notePrinting(): void {
    this.state.isAtPrompt = false;
  }

  /** Gives the next command, if `printed` shows that BASIC is asking for one. */
  prompt(printed: string): string | undefined {
    const { state } = this;
    const { cpu, chips } = this.#machine;
    const message = MESSAGE.exec(printed);
    if (!message || !chips.map.isBasicShown || cpu.s < (state.promptStack ?? 0)) return undefined;
    const [, code, line] = message;
    state.isAtPrompt = true;
    state.failure = code === undefined ? null : failureOf(Number(code), line);
    if (state.stage === 'booting') {
      state.promptStack = cpu.s;
      // A disk that has run a program by itself is left to it.
      if (this.#hasProgram || state.failure) state.commands = [];
      state.stage = this.#hasProgram || state.failure ? 'running' : 'open';
    }
    if (state.failure && state.stage === 'loading') Object.assign(state, { commands: [], stage: 'running' });
    const command = state.commands.shift();
    if (command === undefined) return undefined;
    state.isAtPrompt = false;
    state.stage = state.commands.length > 0 ? 'loading' : 'running';
    return command + EOL;
  }
}

function failureOf(code: number, line: string | undefined): RunFailure {
  const meaning = meaningOf(code);
  const message = meaning === undefined ? `error ${code}` : `error ${code}: ${meaning}`;
  return line === undefined ? { code, message } : { code, line: Number(line), message };
}
