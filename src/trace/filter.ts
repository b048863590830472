/**
 * Keeps the part of a trace that was asked for, with the calls that lead to it, so that each instruction still shows
 * who ran it and from which line of BASIC. What comes out is a whole trace again.
 */

import { InputError } from '../input/errors.js';
import { readNumber } from '../input/numbers.js';
import { quoted } from '../input/text.js';
import type { Call, Poke, Read, Sink, Step, TraceEvent, Write } from './events.js';
import { TracePlace } from './place.js';
import { SymbolTable } from './symbol-table.js';

/** Every condition that is given must hold. */
export interface Selection {
  /** A name or an address: its calls, with all that they call. */
  readonly routine?: string;
  readonly call?: number;
  /** The place where the instruction lies. */
  readonly range?: string;
  /** A place that it reads or writes. */
  readonly variable?: string;
  /** A place that it writes. */
  readonly writes?: string;
  /** Only calls, no instructions. */
  readonly outline?: boolean;
}

export class TraceFilter {
  readonly #selection: Selection;
  readonly #sink: Sink;
  readonly #places: Readonly<Record<'range' | 'variable' | 'writes', TracePlace | undefined>>;
  readonly #open: Call[] = [];
  #symbols = new SymbolTable();
  /** How many of the open calls have been passed on. */
  #shown = 0;
  /** The depths at which the chosen routine and the chosen call were entered, while they are open. */
  #routineDepth: number | undefined;
  #callDepth: number | undefined;
  #instructions = 0;
  #hasMatched = false;

  constructor(selection: Selection, sink: Sink) {
    this.#selection = selection;
    this.#sink = sink;
    const [range, variable, writes] = [selection.range, selection.variable, selection.writes].map((text) =>
      text === undefined ? undefined : new TracePlace(text),
    );
    this.#places = { range, variable, writes };
  }

  get hasMatched(): boolean {
    return this.#hasMatched;
  }

  take(event: TraceEvent): void {
    switch (event.type) {
      case 'header':
        if (event.imported && this.#watchesMemory) {
          throw new InputError("another emulator's trace shows no reads or writes: filter it by --range or --routine");
        }
        this.#symbols = event.symbols;
        this.#sink(event);
        break;
      case 'step':
        if (this.#isInScope && this.#matches(event)) this.#show(event);
        break;
      case 'poke':
        if (this.#isInScope && !this.#places.range) for (const poke of this.#partsOf(event)) this.#show(poke);
        break;
      case 'call':
        this.#enter(event);
        break;
      case 'return':
        if (this.#shown === this.#open.length) this.#sink(event);
        this.#leave();
        break;
      case 'end':
        this.#checkNames();
        this.#sink({ ...event, instructions: this.#instructions });
    }
  }

  get #watchesMemory(): boolean {
    return this.#places.variable !== undefined || this.#places.writes !== undefined;
  }

  get #isInScope(): boolean {
    const { routine, call } = this.#selection;
    return (
      (routine === undefined || this.#routineDepth !== undefined) &&
      (call === undefined || this.#callDepth !== undefined)
    );
  }

  #enter(call: Call): void {
    const { routine } = this.#selection;
    if (routine !== undefined && (call.name.toLowerCase() === routine.toLowerCase() || this.#isAt(call, routine))) {
      this.#routineDepth ??= this.#open.length;
    }
    if (call.number === this.#selection.call) this.#callDepth ??= this.#open.length;
    this.#open.push(call);
    if (this.#isInScope && !this.#places.range && !this.#watchesMemory) this.#showCalls();
  }

  /** Either address of a link entry stands for its routine, however that is entered. */
  #isAt(call: Call, routine: string): boolean {
    const address = readNumber(routine);
    if (address === undefined) return false;
    if (address === call.address) return true;
    const [usr] = this.#symbols.spansOf(`usr:${call.name.toLowerCase()}`) ?? [];
    const [link] = this.#symbols.spansOf(`link:${call.name.toLowerCase()}`) ?? [];
    return address === usr?.address || address === link?.address;
  }

  #leave(): void {
    this.#open.pop();
    this.#shown = Math.min(this.#shown, this.#open.length);
    if (this.#routineDepth === this.#open.length) this.#routineDepth = undefined;
    if (this.#callDepth === this.#open.length) this.#callDepth = undefined;
  }

  #matches({ pc, reads, writes }: Step): boolean {
    const { range, variable, writes: written } = this.#places;
    if (range && !range.holds(pc, this.#symbols)) return false;
    if (variable && !this.#touches(reads, variable) && !this.#touches(writes, variable)) return false;
    return !written || this.#touches(writes, written);
  }

  #touches(accesses: readonly (Read | Write)[] | undefined, place: TracePlace): boolean {
    return accesses?.some(([address]) => place.holds(address, this.#symbols)) ?? false;
  }

  #partsOf(poke: Poke): Poke[] {
    if (!this.#watchesMemory) return [poke];
    const places = [this.#places.variable, this.#places.writes];
    return poke.bytes.flatMap((byte, index) => {
      const address = poke.address + index;
      const isWanted = places.every((place) => place?.holds(address, this.#symbols) ?? true);
      return isWanted ? [{ ...poke, address, bytes: [byte], previous: [poke.previous[index]] }] : [];
    });
  }

  #show(event: Step | Poke): void {
    this.#showCalls();
    if (this.#selection.outline) return;
    if (event.type === 'step') this.#instructions++;
    this.#sink(event);
  }

  #showCalls(): void {
    this.#hasMatched = true;
    while (this.#shown < this.#open.length) this.#sink(this.#open[this.#shown++]);
  }

  /** Left to the end, since a text trace gives its names as it goes. */
  #checkNames(): void {
    const unknown = Object.values(this.#places).find((place) => place && !place.isKnown(this.#symbols));
    if (unknown) {
      throw new InputError(`the trace names nothing ${quoted(unknown.text)}: check it, or give an address or a range`);
    }
  }
}
