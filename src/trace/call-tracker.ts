/**
 * Finds the calls in a run of instructions. A call is closed by the stack pointer, not by counting RTS, since 6502 code
 * may drop a return address or jump by pushing one. A routine with a `link:` symbol can also be jumped or fallen into.
 */

import type { Registers } from '../cpu/cpu.js';
import { type Mnemonic, OPCODES } from '../cpu/opcodes.js';
import { formatAddress } from '../input/numbers.js';
import type { Arrival, Fields, Return, Sink, Step } from './events.js';
import { type SymbolTable, safeSymbolName, type TraceSymbol } from './symbol-table.js';

export interface CallStart {
  readonly address: number;
  readonly name?: string;
  /** `usr` unless given. */
  readonly via?: Arrival;
  readonly line?: number;
  readonly inputs?: Fields;
}

/** Reads a routine's inputs or outputs from the machine as it now stands. */
export type FieldReader = (name: string, side: 'inputs' | 'outputs') => Fields | undefined;

interface Frame {
  readonly name: string;
  /** The call is over when the stack stands above this. */
  readonly level: number;
  readonly isTail: boolean;
}

/** The stack holds no more return addresses than this. */
export const DEEPEST_NESTING = 128;

const ENTRY_PREFIX = /^(link|usr):/;
export const INTERRUPT_BYTES: number = 3;
export const STACK_EFFECTS: Partial<Record<Mnemonic, number>> = {
  JSR: -2,
  RTS: 2,
  RTI: 3,
  PHA: -1,
  PHP: -1,
  PLA: 1,
  PLP: 1,
};
/** Only these instructions end a call, so that a routine may pull its return address and put it back. */
const CALL_ENDING_MNEMONICS: ReadonlySet<Mnemonic | undefined> = new Set(['RTS', 'RTI', 'JMP', 'JSR', 'TXS'] as const);

export class CallTracker {
  readonly #symbols: SymbolTable;
  readonly #sink: Sink;
  readonly #readFields: FieldReader | undefined;
  readonly #entries = new Map<number, TraceSymbol>();
  readonly #frames: Frame[] = [];
  #calls = 0;
  /** The stack pointer, but never wrapping. */
  #level = 0;

  constructor(symbols: SymbolTable, sink: Sink, readFields?: FieldReader) {
    this.#symbols = symbols;
    this.#sink = sink;
    this.#readFields = readFields;
    const names = new Set(symbols.symbols.map(({ name }) => name));
    for (const symbol of symbols.symbols) {
      if (symbol.name.startsWith('link:') || names.has(`link:${symbol.name}`))
        this.#entries.set(symbol.address, symbol);
    }
  }

  /** A call from outside the 6502, which only `end` closes. */
  begin(start: CallStart, cycle: number): void {
    this.abandon(cycle);
    this.#open(start, cycle, Number.POSITIVE_INFINITY);
  }

  end(result: Omit<Return, 'type'>): void {
    while (this.#frames.length > 1) this.#close(result.cycle, false);
    const frame = this.#frames.pop();
    if (frame)
      this.#sink({ type: 'return', ...result, outputs: result.outputs ?? this.#readFields?.(frame.name, 'outputs') });
  }

  abandon(cycle: number): void {
    while (this.#frames.pop()) this.#sink({ type: 'return', cycle, unfinished: true });
  }

  /** An IRQ or NMI that began at `cycle`, and has reached its handler at `address`. */
  interrupt(address: number, cycle: number, kind: string): void {
    this.#level -= INTERRUPT_BYTES;
    this.#open({ address, via: 'interrupt', inputs: { kind } }, cycle, this.#level);
  }

  /** Closes the calls that an emulator has just returned from in the 6502's place. */
  closeReturned(cycle: number): void {
    while ((this.#frames.at(-1)?.level ?? this.#level) < this.#level) this.#close(cycle, true);
  }

  /** For an RTS that was no instruction. */
  returnInPlace(cycle: number): void {
    this.#level += 2;
    this.closeReturned(cycle);
  }

  /** Opens and closes calls for the way from `step` to the registers after it. */
  follow(step: Step, next: Registers): void {
    const mnemonic = OPCODES[step.bytes[0]]?.mnemonic;
    const cycle = step.cycle + step.cycles;
    const moved = mnemonic === 'TXS' ? next.s - step.s : ((next.s - step.s) << 24) >> 24;
    const expected = mnemonic === 'TXS' ? step.x - step.s : ((mnemonic && STACK_EFFECTS[mnemonic]) ?? 0);
    const before = this.#level;
    this.#level += moved;
    if (CALL_ENDING_MNEMONICS.has(mnemonic)) {
      const level = Math.max(before, before + expected);
      while ((this.#frames.at(-1)?.level ?? level) < level) this.#close(cycle, true);
    }
    if (mnemonic === 'JSR') {
      this.#open({ address: step.bytes[1] | (step.bytes[2] << 8), via: 'jsr' }, cycle, before + expected);
    }
    if (moved === expected - INTERRUPT_BYTES) this.#open({ address: next.pc, via: 'interrupt' }, cycle, this.#level);
    else if (mnemonic !== 'JSR') this.#enterSideways(step, next.pc, cycle);
  }

  #enterSideways(step: Step, address: number, cycle: number): void {
    const entry = this.#entries.get(address);
    if (!entry || (step.pc >= address && step.pc < address + entry.bytes)) return;
    const name = this.#nameAt(address);
    if (ENTRY_PREFIX.test(this.#symbols.nameOf(step.pc) ?? '') && this.#frames.at(-1)?.name === name) return;
    const mnemonic = OPCODES[step.bytes[0]]?.mnemonic;
    const hasFallen = mnemonic === 'RTS' || (mnemonic !== 'JMP' && address === step.pc + step.bytes.length);
    // Routines that jump to each other in a loop follow one another, and do not nest ever deeper.
    if (this.#frames.at(-1)?.isTail) this.#close(cycle, false);
    this.#open({ address, via: hasFallen ? 'fall' : 'jmp' }, cycle, this.#level);
  }

  #nameAt(address: number): string {
    return this.#symbols.nameOf(address)?.replace(ENTRY_PREFIX, '') || formatAddress(address);
  }

  #open({ address, via = 'usr', line, ...start }: CallStart, cycle: number, level: number): void {
    if (this.#frames.length === DEEPEST_NESTING) this.#close(cycle, false);
    const name = start.name === undefined ? this.#nameAt(address) : safeSymbolName(start.name);
    const inputs = start.inputs ?? this.#readFields?.(name, 'inputs');
    this.#frames.push({ name, level, isTail: via === 'jmp' || via === 'fall' });
    this.#sink({ type: 'call', cycle, number: ++this.#calls, name, address, via, line, inputs });
  }

  #close(cycle: number, hasReturned: boolean): void {
    const frame = this.#frames.pop();
    const outputs = frame && hasReturned ? this.#readFields?.(frame.name, 'outputs') : undefined;
    this.#sink({ type: 'return', cycle, outputs });
  }
}
