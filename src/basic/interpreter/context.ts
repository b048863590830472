/** The interpreter's place in the program, and the parts that every statement and function works with. */

import { readWord, writeWord } from '../../cpu/words.js';
import type { OperatingSystem } from '../../firmware/os/index.js';
import type { Program } from '../tokens.js';
import { IMMEDIATE_LINE, Token } from '../tokens.js';
import { Fault, fail } from './errors.js';
import { Journal } from './journal.js';
import { UsrCaller } from './machine-code.js';
import { STMCUR } from './pointers.js';
import { LINE_HEADER_BYTES, ProgramArea } from './program-area.js';
import { RuntimeStack } from './runtime-stack.js';
import { CYCLES } from './timing.js';
import { type Text, Variables } from './variables.js';

export class Context {
  readonly os: OperatingSystem;
  readonly memory: Uint8Array;
  readonly area: ProgramArea;
  readonly variables: Variables;
  readonly stack: RuntimeStack;
  readonly journal: Journal = new Journal();
  readonly machineCode: UsrCaller;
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
  onLoad: ((program: Program, name: string) => void) | undefined;

  constructor(os: OperatingSystem) {
    this.os = os;
    this.memory = os.atari.memory;
    this.area = new ProgramArea(this.memory);
    this.variables = new Variables(this.memory, this.area);
    this.stack = new RuntimeStack(this.memory, this.area);
    this.machineCode = new UsrCaller(os);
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
    for (let channel = 1; channel <= LAST_CHANNEL; channel++) this.os.cio.close(channel);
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
    for (let index = 0; index < text.length; index++) this.os.cio.putByte(channel, text.charCodeAt(index));
  }
}

export const LAST_CHANNEL = 7;
