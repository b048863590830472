/** The interpreter's place in the program, and the parts that every statement and function works with. */

import { readWord, writeWord } from '../../cpu/words.js';
import { textBytes } from '../../media/bytes.js';
import type { Program } from '../tokens.js';
import { IMMEDIATE_LINE, Token } from '../tokens.js';
import { Fault, fail } from './errors.js';
import type { Journal } from './journal.js';
import { STMCUR } from './pointers.js';
import { LINE_HEADER_BYTES, ProgramArea } from './program-area.js';
import { RuntimeStack } from './runtime-stack.js';
import type { BasicSystem } from './system.js';
import { CYCLES } from './timing.js';
import { type Text, Variables } from './variables.js';

/** Work that follows a statement, and has a step of its own: to close the channels, or to show a message. */
export type Chore = 'close' | { readonly message: string };

export class Context {
  readonly os: BasicSystem;
  readonly memory: Uint8Array;
  readonly area: ProgramArea;
  readonly variables: Variables;
  readonly stack: RuntimeStack;
  readonly journal: Journal;
  /** The address of the line being run, and of its next token. */
  line = 0;
  at = 0;
  /** The offsets in `line` of the statement being run, and of the one to run next. */
  statement = 0;
  next = 0;
  /** The cycles that the statement has taken so far. */
  cycles = 0;
  /** False between programs, when lines come from ENTER or the screen. */
  isRunning = false;
  /** Lines that ENTER has read and not yet obeyed. */
  entering: Uint8Array[] = [];
  /** Whether READY is due before another line is read from the screen. */
  owesPrompt = false;
  chores: Chore[] = [];
  onLoad: ((program: Program, name: string) => void) | undefined;

  constructor(os: BasicSystem) {
    this.os = os;
    this.memory = os.atari.memory;
    this.area = new ProgramArea(this.memory);
    this.variables = new Variables(this.memory, this.area);
    this.stack = new RuntimeStack(this.memory, this.area);
    this.journal = os.journal;
  }

  get lineNumber(): number {
    return readWord(this.memory, this.line);
  }

  get isAtEndOfStatement(): boolean {
    const token = this.memory[this.at];
    return token === Token.COLON || token === Token.END_OF_LINE;
  }

  /** Takes the next token if it is this one. */
  accept(token: number): boolean {
    if (this.memory[this.at] !== token) return false;
    this.at++;
    return true;
  }

  /** Commas within brackets have a token of their own, but not in every BASIC's SAVE files. */
  acceptComma(): boolean {
    return this.accept(Token.INNER_COMMA) || this.accept(Token.COMMA);
  }

  expect(token: number): void {
    if (!this.accept(token)) fail(Fault.GARBAGE);
  }

  enterLine(address: number, offset: number = LINE_HEADER_BYTES): void {
    this.line = address;
    this.next = offset;
    writeWord(this.memory, STMCUR, address);
  }

  /** Goes on from a line, or ends the program if that is the immediate line. */
  runFrom(address: number): void {
    this.isRunning = true;
    if (readWord(this.memory, address) < IMMEDIATE_LINE) this.enterLine(address);
    else this.end();
  }

  /** The address of a line that must exist. */
  addressOf(number: number, ifMissing: Fault): number {
    const { address, skipped } = this.area.find(number);
    this.cycles += skipped * CYCLES.lineSkipped;
    return readWord(this.memory, address) === number ? address : fail(ifMissing);
  }

  jump(number: number): void {
    this.enterLine(this.addressOf(number, Fault.LINE_NOT_FOUND));
  }

  closeChannels(): void {
    this.chores.push('close');
  }

  say(message: string): void {
    this.chores.push({ message });
  }

  /** Leaves the program for the command level. */
  halt(owesPrompt: boolean): void {
    this.isRunning = false;
    this.owesPrompt = owesPrompt;
  }

  end(): void {
    this.closeChannels();
    this.entering = [];
    this.halt(true);
  }

  bytesOf({ address, length }: Text): Uint8Array {
    return this.memory.slice(address, address + length);
  }

  write(channel: number, text: string): void {
    this.os.cio.putBytes(channel, textBytes(text));
  }
}

export const LAST_CHANNEL = 7;
