/**
 * Atari BASIC, revision C, a `step` at a time. The program, its variables and its stack are in the emulated RAM;
 * `snapshot` holds the little that is not.
 */

import { readWord, writeWord } from '../../cpu/words.js';
import { AtariError } from '../../firmware/errors.js';
import { BRKKEY, DSPFLG } from '../../firmware/locations.js';
import { InputError, ProgramError } from '../../input/errors.js';
import { IMMEDIATE_LINE, type Program, STATEMENT_NAMES } from '../tokens.js';
import { doChore, obeyNextLine, wouldWaitForTyping } from './command-level.js';
import { type Chore, Context } from './context.js';
import { Fault, fail } from './errors.js';
import { isInward } from './inward.js';
import type { JournalEntry } from './journal.js';
import { ERRSAV, PTABW, STOPLN, TRAPLN } from './pointers.js';
import { LINE_HEADER_BYTES } from './program-area.js';
import { CHANNEL_STATEMENTS } from './statements/channels.js';
import { CONTROL_STATEMENTS, stop, stopWith } from './statements/control.js';
import { GRAPHICS_STATEMENTS } from './statements/graphics.js';
import { MEMORY_STATEMENTS } from './statements/memory.js';
import { PRINT_STATEMENTS } from './statements/printing.js';
import { eraseProgram, install, PROGRAM_STATEMENTS, startProgram } from './statements/programs.js';
import { READ_STATEMENTS } from './statements/reading.js';
import type { Statement, Statements } from './statements/statement.js';
import type { BasicSystem, UsrStart, UsrWatcher } from './system.js';
import { CYCLES } from './timing.js';

export type { UsrStart, UsrWatcher };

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
  readonly owesPrompt: boolean;
  readonly journal: readonly JournalEntry[];
  readonly received?: readonly number[];
  readonly chores?: readonly Chore[];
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
/** The status of a call that BREAK cut short, which is also what BRKKEY holds until the next. */
const BROKEN_OFF = 128;

export class Interpreter {
  /** Told of each program that another one loads. */
  onLoad: ((program: Program, name: string) => void) | undefined;
  readonly #context: Context;
  #failure: BasicFailure | undefined;

  constructor(os: BasicSystem) {
    this.#context = new Context(os);
    this.#context.onLoad = (program, name) => this.onLoad?.(program, name);
  }

  get line(): number {
    return this.#context.lineNumber;
  }

  get failure(): BasicFailure | undefined {
    return this.#failure;
  }

  get isRunning(): boolean {
    return this.#context.isRunning;
  }

  /** Whether the next step starts on a statement. */
  get isBetweenStatements(): boolean {
    const { isRunning, chores, journal } = this.#context;
    return isRunning && chores.length === 0 && !journal.isReplaying;
  }

  /** The statement that is running or comes next: the address of its line, and its offset there. */
  get upcoming(): { readonly line: number; readonly offset: number } {
    const { memory, line, next, lineNumber } = this.#context;
    const isOver = next >= memory[line + 2] && lineNumber < IMMEDIATE_LINE;
    return isOver ? { line: line + memory[line + 2], offset: LINE_HEADER_BYTES } : { line, offset: next };
  }

  get isNextStepInward(): boolean {
    if (!this.isBetweenStatements) return false;
    const { line, offset } = this.upcoming;
    return isInward(this.#context.memory, line, offset);
  }

  /** Whether all that is left to do is to say READY and read what is typed. */
  get isAtRest(): boolean {
    return !this.#context.isRunning && wouldWaitForTyping(this.#context);
  }

  /** Drops whatever was being done, as RESET does. */
  restart(keepsProgram: boolean): void {
    const context = this.#context;
    this.#failure = undefined;
    context.journal.clear();
    context.chores = [];
    context.area.forgetLines();
    writeWord(context.memory, TRAPLN, IMMEDIATE_LINE);
    if (keepsProgram) context.enterLine(context.area.find(IMMEDIATE_LINE).address);
    else {
      context.memory[PTABW] = USUAL_TAB_WIDTH;
      eraseProgram(context);
    }
    context.end();
  }

  /** LOAD and RUN, on a machine that has just started. */
  start(program: Program): void {
    this.#context.memory[PTABW] = USUAL_TAB_WIDTH;
    try {
      install(this.#context, program);
    } catch (error) {
      throw error instanceof AtariError ? new InputError('the program is too long for a 48K Atari') : error;
    }
    startProgram(this.#context);
  }

  /**
   * Does one statement, chore or line of commands, and gives the cycles that it takes. If the system cuts it short, the
   * next call does it again. Throws a ProgramError for what no Atari error number covers.
   */
  step(): number {
    const context = this.#context;
    const isStatement = context.isRunning && context.chores.length === 0;
    try {
      if (isStatement) this.#runStatement();
      else if (context.chores.length > 0) doChore(context);
      else obeyNextLine(context);
    } catch (error) {
      this.#recover(error, isStatement);
    }
    const cycles = context.cycles + CYCLES.statement;
    context.cycles = 0;
    context.journal.clear();
    return cycles;
  }

  snapshot(): BasicSnapshot {
    const { line, next, isRunning, owesPrompt, journal, chores, entering } = this.#context;
    const unfinished = { journal: journal.results, received: [...journal.received], chores: [...chores] };
    const lines = entering.map((text) => [...text]);
    return { line, next, isRunning, owesPrompt, ...unfinished, entering: lines, failure: this.#failure };
  }

  restore(snapshot: BasicSnapshot): void {
    const context = this.#context;
    const { line, next, isRunning, owesPrompt, journal, received = [], chores = [] } = snapshot;
    const entering = snapshot.entering.map((text) => Uint8Array.from(text));
    Object.assign(context, { line, next, isRunning, owesPrompt, entering, chores: [...chores] });
    context.journal.restore(journal);
    context.journal.received = [...received];
    context.area.forgetLines();
    this.#failure = snapshot.failure;
  }

  #runStatement(): void {
    const context = this.#context;
    const { memory } = context;
    this.#failure = undefined;
    while (context.next >= memory[context.line + 2]) {
      if (context.lineNumber < IMMEDIATE_LINE) context.runFrom(context.area.lineAfter(context.line));
      else context.halt(true);
      if (!context.isRunning) return;
    }
    const { line, next } = context;
    if (memory[BRKKEY] === 0 && !context.journal.isReplaying) {
      this.#break();
      return;
    }
    context.statement = next;
    context.next = memory[line + next];
    context.at = line + next + 2;
    STATEMENTS[memory[line + next + 1]](context);
  }

  #break(): void {
    this.#context.memory[BRKKEY] = BROKEN_OFF;
    this.#context.memory[DSPFLG] = 0;
    stop(this.#context);
  }

  /** Deals with whatever cut a step short. */
  #recover(error: unknown, isStatement: boolean): void {
    const context = this.#context;
    if (!(error instanceof ProgramError)) {
      if (isStatement) context.next = context.statement;
      context.cycles = 0;
      context.journal.rewind();
      throw error;
    }
    if (!(error instanceof AtariError)) throw new ProgramError(`${error.message} (BASIC line ${this.line})`);
    if (error.code !== BROKEN_OFF) this.#raise(error);
    else if (isStatement) this.#break();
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
    if (trap >= IMMEDIATE_LINE) {
      this.#failure = { code, line, message };
      stopWith(context, `ERROR-   ${code}`);
      return;
    }
    try {
      context.jump(trap);
      context.isRunning = true;
    } catch (error) {
      // The TRAP's own line is missing.
      if (!(error instanceof AtariError)) throw error;
      this.#raise(error);
    }
  }
}
