/**
 * Follows an operating system's E: and K: through their documented tables and variables: what is printed, when a line
 * is asked for, and when it waits for a key.
 */

import { STACK_PAGE } from '../../cpu/bus.js';
import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { readWord } from '../../cpu/words.js';
import { EOL, glyphOf, isControl } from '../../firmware/atascii.js';
import { returnWithStatus } from '../../firmware/cio/handler-return.js';
import { SUCCESS } from '../../firmware/cio/status.js';
import type { EditorListener } from '../../firmware/editor/text-pane.js';
import { byteOfKeyCode } from '../../firmware/keyboard/key-codes.js';
import { NO_KEY } from '../../firmware/keyboard/keyboard.js';
import * as os from '../../firmware/locations.js';
import type { Machine } from '../../machine/machine.js';
import { EDITRV, KEYBDV, OS_START, type OsHooks } from './hooks.js';

export interface ConsoleEvents {
  /** Channel 0 asks for a line just after this one was printed. An answer is given to it unseen, in place of typing. */
  prompt(printed: string): string | undefined;
  printed(): void;
  /** Again and again, for as long as K: has no key. */
  awaitKey(): void;
  takeKey(): void;
}

export interface ConsoleState {
  line: string;
  /** The last line printed, until anything else is printed or read. */
  finishedLine: string | null;
  answer: number[];
  /** The call of E: that is reading a line: the stack pointer, and the return address above it. */
  reader: [stack: number, caller: number] | null;
}

/** How a byte is about to land on the screen. */
type Place = [isShown: boolean, row: number, column: number];

/** How many characters of a line that has been entered are still to be read. */
const BUFCNT = 0x6b;
/** LDY, LDA and LDX with an absolute address. */
const LOADS = [0xac, 0xad, 0xae];
const LONGEST_MESSAGE = 40;

export class OsConsole {
  state: ConsoleState = { line: '', finishedLine: null, answer: [], reader: null };
  listener: EditorListener | undefined;
  readonly #machine: Machine;
  readonly #events: ConsoleEvents;
  readonly #putRoutine: number;

  constructor(machine: Machine, hooks: OsHooks, events: ConsoleEvents) {
    this.#machine = machine;
    this.#events = events;
    this.#putRoutine = hooks.addToHandler(EDITRV, 'put', () => {
      // ROMs differ in whether their echo passes through here, so it is left out, and taken from the keys instead.
      if (!this.#isInsideReader) this.#notePut(machine.cpu.a, this.#placeOf(machine.cpu.a));
      return 'run';
    });
    hooks.addToHandler(EDITRV, 'get', () => this.#get());
    hooks.addToHandler(KEYBDV, 'get', () => this.#getKey());
    // E: need not call K: through its table, but every ROM waits for a key by loading CH.
    const { memory } = machine;
    for (let at = OS_START; at < MEMORY_SIZE - 2; at++) {
      if (LOADS.includes(memory[at]) && readWord(memory, at + 1) === os.CH) hooks.add(at, () => this.#lookForKey());
    }
  }

  get #isInsideReader(): boolean {
    const { cpu, memory } = this.#machine;
    const { reader } = this.state;
    return reader !== null && cpu.s < reader[0] && readWord(memory, STACK_PAGE + reader[0] + 1) === reader[1];
  }

  /** For a put routine that is served without the 6502. `put` gives undefined if it has done nothing. */
  follow(routine: number, byte: number, put: () => number | undefined): number | undefined {
    if (routine !== this.#putRoutine) return put();
    const place = this.#placeOf(byte);
    const cycles = put();
    if (cycles !== undefined) this.#notePut(byte, place);
    return cycles;
  }

  #notePut(byte: number, place: Place | undefined): void {
    const { state } = this;
    state.reader = null;
    state.finishedLine = byte === EOL ? state.line : null;
    if (byte === EOL) state.line = '';
    else if (state.line.length < LONGEST_MESSAGE) state.line += glyphOf(byte);
    this.#events.printed();
    if (place) this.listener?.(byte, ...place);
  }

  #get(): 'run' | 'moved' {
    const { cpu, memory } = this.#machine;
    const { state } = this;
    if (state.finishedLine !== null && cpu.x === 0) {
      state.answer = Array.from(this.#events.prompt(state.finishedLine) ?? '', (character) => character.charCodeAt(0));
    }
    state.finishedLine = null;
    state.line = '';
    const byte = state.answer.shift();
    if (byte === undefined) {
      state.reader = memory[BUFCNT] === 0 ? [cpu.s, readWord(memory, STACK_PAGE + cpu.s + 1)] : null;
      return 'run';
    }
    cpu.a = byte;
    returnWithStatus(cpu, () => SUCCESS);
    return 'moved';
  }

  #getKey(): 'run' {
    if (!this.#isInsideReader) this.state.reader = null;
    return 'run';
  }

  #lookForKey(): 'run' {
    const { memory } = this.#machine;
    const code = memory[os.CH];
    if (code === NO_KEY) this.#events.awaitKey();
    else {
      this.#events.takeKey();
      const byte = byteOfKeyCode(code, memory[os.SHFLOK]);
      const place = byte !== undefined && this.#isInsideReader && this.#placeOf(byte);
      if (place) this.listener?.(byte, ...place);
    }
    return 'run';
  }

  #placeOf(byte: number): Place | undefined {
    if (!this.listener) return undefined;
    const { memory } = this.#machine;
    const isShown = byte !== EOL && ((memory[os.ESCFLG] | memory[os.DSPFLG]) !== 0 || !isControl(byte));
    const cursor = memory[os.DINDEX] === 0 ? os.ROWCRS : os.TXTROW;
    return [isShown, memory[cursor], memory[cursor + 1]];
  }
}
