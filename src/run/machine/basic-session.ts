/**
 * Starts a program by commands, and tells how it ended. BASICs differ inside, so it goes by what they all print before
 * they ask for a command, and by their documented pointers. Only the built-in one is asked.
 */

import { meaningOf } from '../../basic/interpreter/errors.js';
import type { Interpreter } from '../../basic/interpreter/index.js';
import { ioCauseOf } from '../../basic/interpreter/io-errors.js';
import { STMCUR, STMTAB } from '../../basic/interpreter/pointers.js';
import { IMMEDIATE_LINE } from '../../basic/tokens.js';
import { readWord } from '../../cpu/words.js';
import type { Machine } from '../../machine/machine.js';
import type { RunFailure } from '../runner.js';
import type { BootPlan } from './boot-plan.js';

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

const MESSAGE = /^\W*(?:READY|STOPPED(?: +AT LINE +\d+)?|ERROR- *(\d+)(?: +\?\S+)?(?: +AT LINE +(\d+))?) *$/i;
const EOL = '\x9b';
const OVERFLOW = { code: 11, cause: 'a number is too large, or is divided by zero' };

export class BasicSession {
  state: BasicSessionState;
  readonly #machine: Machine;
  readonly #builtIn: Interpreter | undefined;
  /** Turbo-BASIC XL is no cartridge, and is taken to be there from the start. */
  readonly #isInRam: boolean;
  readonly #startsAtOnce: boolean;

  constructor(machine: Machine, { commands, isTurbo = false, program }: BootPlan, builtIn: Interpreter | undefined) {
    this.#machine = machine;
    this.#builtIn = isTurbo ? undefined : builtIn;
    this.#isInRam = isTurbo;
    this.#startsAtOnce = program !== undefined;
    const stage = isTurbo ? 'greeting' : 'booting';
    this.state = { commands: [...commands], stage, promptStack: null, isAtPrompt: false, failure: null };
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
    return (this.#builtIn ? failureOfBuiltIn(this.#builtIn) : this.state.failure) ?? undefined;
  }

  get line(): number | undefined {
    if (!this.#hasProgram) return undefined;
    const { memory } = this.#machine;
    const line = this.failure?.line ?? readWord(memory, readWord(memory, STMCUR));
    return line < IMMEDIATE_LINE ? line : undefined;
  }

  get #isThere(): boolean {
    return this.#isInRam || this.#machine.chips.map.isBasicShown;
  }

  get #hasProgram(): boolean {
    const { memory } = this.#machine;
    const first = readWord(memory, STMTAB);
    return this.#isThere && first !== 0 && readWord(memory, first) < IMMEDIATE_LINE;
  }

  noteStart(): void {
    if (this.state.stage === 'booting') this.state.stage = this.#startsAtOnce ? 'running' : 'greeting';
  }

  /** To be called once a frame. A disk that has run a program by itself is left to it. */
  check(): void {
    const { state } = this;
    if (state.stage !== 'greeting' || !this.#builtIn?.isRunning || this.line === undefined) return;
    state.commands = [];
    state.stage = 'running';
  }

  notePrinting(): void {
    this.state.isAtPrompt = false;
  }

  /** Gives the next command, if `printed` shows that BASIC is asking for one. */
  prompt(printed: string): string | undefined {
    const { state } = this;
    const { cpu } = this.#machine;
    const message = MESSAGE.exec(printed);
    if (!message || state.stage === 'booting' || !this.#isThere) return undefined;
    if (this.#builtIn ? this.#builtIn.isRunning : cpu.s < (state.promptStack ?? 0)) return undefined;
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
  const meaning = code === OVERFLOW.code ? OVERFLOW.cause : (meaningOf(code) ?? ioCauseOf(code));
  const message = meaning === undefined ? `error ${code}` : `error ${code}: ${meaning}`;
  return line === undefined ? { code, message } : { code, line: Number(line), message };
}

function failureOfBuiltIn({ failure }: Interpreter): RunFailure | undefined {
  return failure && failure.line >= IMMEDIATE_LINE ? { code: failure.code, message: failure.message } : failure;
}
