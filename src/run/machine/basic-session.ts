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
  stage: 'booting' | 'greeting' | 'loading' | 'running' | 'open';
  /** The stack pointer when BASIC asks for a command. An INPUT asks from deeper down. */
  promptStack: number | null;
  isAtPrompt: boolean;
  failure: RunFailure | null;
}

const MESSAGE = /^\W*(?:READY|STOPPED(?: +AT LINE +\d+)?|ERROR- *(\d+)(?: +AT LINE +(\d+))?) *$/i;
const EOL = '\x9b';
/** Those that BASIC's own table lacks, and that programs meet most. */
const IO_ERRORS: Readonly<Record<number, string>> = {
  11: 'a number is too large, or is divided by zero',
  129: 'the channel is open already',
  130: 'there is no such device',
  133: 'the channel is not open',
  136: 'the file has ended',
  138: 'the device does not answer',
  139: 'the device refuses the command',
  141: 'the cursor is out of range',
  143: 'a record or sector has a wrong checksum',
  144: 'the disk cannot be read or written there',
  147: 'there is no memory for the screen',
  162: 'the disk is full',
  165: 'the file name is not valid',
  167: 'the file is locked',
  170: 'there is no such file on the disk',
};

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
    return stage === 'loading' || (stage === 'greeting' && commands.length > 0 && !this.#hasProgram);
  }

  get hasGivenCommand(): boolean {
    return this.state.stage === 'loading' || this.state.stage === 'running';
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

  noteStart(): void {
    if (this.state.stage === 'booting') this.state.stage = 'greeting';
  }

  notePrinting(): void {
    this.state.isAtPrompt = false;
  }

  /** Gives the next command, if `printed` shows that BASIC is asking for one. */
  prompt(printed: string): string | undefined {
    const { state } = this;
    const { cpu, chips } = this.#machine;
    const message = MESSAGE.exec(printed);
    if (!message || state.stage === 'booting' || !chips.map.isBasicShown || cpu.s < (state.promptStack ?? 0))
      return undefined;
    const [, code, line] = message;
    state.isAtPrompt = true;
    state.failure = code === undefined ? null : failureOf(Number(code), line);
    if (state.stage === 'greeting') {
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
  const meaning = meaningOf(code) ?? IO_ERRORS[code];
  const message = meaning === undefined ? `error ${code}` : `error ${code}: ${meaning}`;
  return line === undefined ? { code, message } : { code, line: Number(line), message };
}
