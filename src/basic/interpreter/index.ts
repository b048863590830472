/**
 * Atari BASIC, revision C. `start` a program and call `run` with a budget of cycles until it is no longer running.
 * The program, its variables and its stack are in the emulated RAM; `snapshot` holds the little that is not.
 */

import { readWord, writeWord } from '../../cpu/words.js';
import { AtariError } from '../../firmware/errors.js';
import { DSPFLG } from '../../firmware/locations.js';
import { KeyWanted, type OperatingSystem } from '../../firmware/os/index.js';
import { InputError, ProgramError } from '../../input/errors.js';
import { IMMEDIATE_LINE, type Program, STATEMENT_NAMES } from '../tokens.js';
import { obeyNextLine } from './command-level.js';
import { Context } from './context.js';
import { Fault, fail } from './errors.js';
import { Suspension, type UsrStart, type UsrWatcher } from './machine-code.js';
import { ERRSAV, PTABW, STOPLN, TRAPLN } from './pointers.js';
import { CHANNEL_STATEMENTS } from './statements/channels.js';
import { CONTROL_STATEMENTS, stopWith } from './statements/control.js';
import { GRAPHICS_STATEMENTS } from './statements/graphics.js';
import { MEMORY_STATEMENTS } from './statements/memory.js';
import { PRINT_STATEMENTS } from './statements/printing.js';
import { install, PROGRAM_STATEMENTS, startProgram } from './statements/programs.js';
import { READ_STATEMENTS } from './statements/reading.js';
import type { Statement, Statements } from './statements/statement.js';
import { CYCLES } from './timing.js';

export type { UsrStart, UsrWatcher };
export type BasicStatus = 'running' | 'waiting' | 'ended' | 'failed';

/** An error that no TRAP caught. */
export interface BasicFailure {
  readonly code: number;
  readonly line: number;
  readonly message: string;
}

export interface BasicSnapshot {
  /** The address of the current line, and the offset of the statement to run. */
  readonly line: number;
  readonly next: number;
  readonly isRunning: boolean;
  readonly isInCall: boolean;
  readonly owesPrompt: boolean;
  readonly journal: readonly number[];
  readonly entering: readonly (readonly number[])[];
  readonly failure?: BasicFailure;
}

const ALL: Statements = {
  ...CONTROL_STATEMENTS,
  ...MEMORY_STATEMENTS,
  ...READ_STATEMENTS,
  ...PRINT_STATEMENTS,
  ...CHANNEL_STATEMENTS,
  ...GRAPHICS_STATEMENTS,
  ...PROGRAM_STATEMENTS,
};
const STATEMENTS: readonly Statement[] = Array.from(
  { length: 256 },
  (_, token) => ALL[STATEMENT_NAMES[token]] ?? (() => fail(Fault.GARBAGE)),
);
const USUAL_TAB_WIDTH = 10;

export class Basic {
  readonly os: OperatingSystem;
  usrWatcher: UsrWatcher | undefined;
  /** Told of each program that another one loads. */
  onLoad: ((program: Program, name: string) => void) | undefined;
  readonly #context: Context;
  #failure: BasicFailure | undefined;

  constructor(os: OperatingSystem) {
    this.os = os;
    this.#context = new Context(os);
    this.#context.onLoad = (program, name) => this.onLoad?.(program, name);
  }

  get line(): number {
    return this.#context.lineNumber;
  }

  get failure(): BasicFailure | undefined {
    return this.#failure;
  }

  /** LOAD and RUN. */
  start(program: Program): void {
    this.#context.memory[PTABW] = USUAL_TAB_WIDTH;
    try {
      install(this.#context, program);
    } catch (error) {
      throw error instanceof AtariError ? new InputError('the program is too long for a 48K Atari') : error;
    }
    startProgram(this.#context);
  }

  /** After 'waiting', type a key and run again. Throws a ProgramError for what no Atari error number covers. */
  run(budgetCycles: number): BasicStatus {
    const context = this.#context;
    const { clock } = this.os.atari;
    const deadline = clock.cycles + budgetCycles;
    context.machineCode.watcher = this.usrWatcher;
    do {
      try {
        if (context.isRunning) {
          this.#failure = undefined;
          this.#runStatements(deadline);
        } else if (obeyNextLine(context)) this.#finishStatement();
        else return this.#failure ? 'failed' : 'ended';
      } catch (error) {
        if (this.#recover(error) === 'waiting') return 'waiting';
      }
    } while (clock.cycles < deadline);
    return 'running';
  }

  snapshot(): BasicSnapshot {
    const { line, next, isRunning, owesPrompt, machineCode, journal, entering } = this.#context;
    const place = { line, next, isRunning, isInCall: machineCode.isInCall, owesPrompt };
    return { ...place, journal: journal.results, entering: entering.map((text) => [...text]), failure: this.#failure };
  }

  restore({ line, next, isRunning, isInCall, owesPrompt, journal, entering, failure }: BasicSnapshot): void {
    Object.assign(this.#context, {
      line,
      next,
      isRunning,
      owesPrompt,
      entering: entering.map((text) => Uint8Array.from(text)),
    });
    this.#context.machineCode.isInCall = isInCall;
    this.#context.journal.restore(journal);
    this.#context.area.forgetLines();
    this.#failure = failure;
  }

  #runStatements(deadline: number): void {
    const context = this.#context;
    const { memory } = context;
    const { clock } = this.os.atari;
    do {
      const { line, next } = context;
      if (next < memory[line + 2]) {
        context.statement = next;
        context.next = memory[line + next];
        context.at = line + next + 2;
        STATEMENTS[memory[line + next + 1]](context);
        this.#finishStatement();
      } else if (context.lineNumber < IMMEDIATE_LINE) context.runFrom(context.area.lineAfter(line));
      else context.halt(true);
    } while (context.isRunning && clock.cycles < deadline);
  }

  #finishStatement(): void {
    const context = this.#context;
    const cycles = context.cycles + CYCLES.statement;
    context.cycles = 0;
    context.journal.clear();
    this.os.pass(cycles);
  }

  /** Deals with whatever cut a statement short. */
  #recover(error: unknown): 'running' | 'waiting' {
    const context = this.#context;
    if (error instanceof Suspension || error instanceof KeyWanted) {
      context.next = context.statement;
      context.cycles = 0;
      context.journal.rewind();
      return error instanceof Suspension ? error.status : 'waiting';
    }
    if (!(error instanceof ProgramError)) throw error;
    if (!(error instanceof AtariError)) throw new ProgramError(`${error.message} (BASIC line ${this.line})`);
    context.machineCode.isInCall = false;
    this.#raise(error);
    this.#finishStatement();
    return 'running';
  }

  /** A TRAP works once. */
  #raise({ code, message }: AtariError): void {
    const context = this.#context;
    const { memory, lineNumber: line } = context;
    const trap = readWord(memory, TRAPLN);
    writeWord(memory, TRAPLN, IMMEDIATE_LINE);
    if (line < IMMEDIATE_LINE) writeWord(memory, STOPLN, line);
    memory[ERRSAV] = code;
    memory[DSPFLG] = 0;
    context.entering = [];
    try {
      if (trap < IMMEDIATE_LINE) {
        context.jump(trap);
        context.isRunning = true;
        return;
      }
      this.#failure = { code, line, message };
      stopWith(context, `ERROR-   ${code}`);
    } catch (error) {
      if (!(error instanceof AtariError)) throw error;
      // Either the TRAP's line is missing, or the screen cannot show the message, which is harmless.
      if (trap < IMMEDIATE_LINE) this.#raise(error);
    }
  }
}
