/**
 * A place in an open call, which moves both ways. Position `n` is just before instruction `n`, counting from 0, and
 * the last position is after them all.
 */

import type { Registers } from '../../../cpu/cpu.js';
import type { Call, Fields, Step } from '../../../trace/events.js';
import { applyEvent, type CallRecord, undoEvent } from './record.js';

/** A call, with the positions at which it begins and has returned. */
export interface CallFrame {
  readonly call: Call;
  readonly start: number;
  end: number;
  outputs?: Fields;
  readonly parent: CallFrame | undefined;
  readonly children: CallFrame[];
}

export interface Change {
  readonly address: number;
  readonly before: number;
  readonly now: number;
  /** Whether the instruction just run wrote it. */
  readonly isFresh: boolean;
}

export class Timeline {
  readonly record: CallRecord;
  /** As it is at the position. */
  readonly memory: Uint8Array;
  readonly steps: Step[] = [];
  /** The outermost calls. */
  readonly roots: CallFrame[] = [];
  readonly #frameOfStep: (CallFrame | undefined)[] = [];
  readonly #eventOfStep: number[] = [];
  readonly #start: Uint8Array;
  #lastRegisters: Registers | undefined;
  #applied = 0;
  #position = 0;

  constructor(record: CallRecord) {
    this.record = record;
    this.memory = record.memory.slice();
    let frame: CallFrame | undefined;
    for (const call of record.within) frame = this.#open(call, frame);
    for (const [index, event] of record.events.entries()) {
      if (event.type === 'call') frame = this.#open(event, frame);
      else if (event.type === 'step') {
        this.steps.push(event);
        this.#eventOfStep.push(index);
        this.#frameOfStep.push(frame);
      } else if (event.type === 'return' && frame) {
        Object.assign(frame, { end: this.length, outputs: event.outputs });
        this.#lastRegisters = event.registers;
        frame = frame.parent;
      }
    }
    for (; frame; frame = frame.parent) frame.end = this.length;
    this.seek(0);
    // A call that ran no instructions has one position, and all its changes show there.
    this.#start = this.length === 0 ? record.memory : this.memory.slice();
  }

  get length(): number {
    return this.steps.length;
  }

  get position(): number {
    return this.#position;
  }

  /** The instruction about to run, or at the end the last that did. */
  get step(): Step | undefined {
    return this.steps[this.#position] ?? this.steps.at(-1);
  }

  get registers(): Registers | undefined {
    return this.steps[this.#position] ?? this.#lastRegisters ?? this.record.registers;
  }

  get cycles(): number {
    const last = this.steps[this.#position - 1];
    return last ? last.cycle + last.cycles - this.steps[0].cycle : 0;
  }

  /** The calls in progress, outermost first. */
  get stack(): CallFrame[] {
    const stack: CallFrame[] = [];
    for (let frame = this.#frameOfStep[this.#position]; frame; frame = frame.parent) stack.unshift(frame);
    return stack;
  }

  /** The bytes that differ from the start, or that the last instruction wrote, by address. */
  get changes(): Change[] {
    const fresh = new Set(this.steps[this.#position - 1]?.writes?.map(([address]) => address));
    const changes: Change[] = [];
    for (let address = 0; address < this.memory.length; address++) {
      const [before, now] = [this.#start[address], this.memory[address]];
      if (before !== now || fresh.has(address)) changes.push({ address, before, now, isFresh: fresh.has(address) });
    }
    return changes;
  }

  /** Where the next instruction is done with, together with all that it calls. */
  get afterNext(): number {
    const here = this.#frameOfStep[this.#position];
    let next = this.#position + 1;
    for (const { start, end, call } of here?.children ?? this.roots) {
      // A subroutine's return comes back here; a jump's does not, so it is followed.
      if (start === next && call.via !== 'jmp' && call.via !== 'fall') next = end;
    }
    return Math.min(next, this.length);
  }

  /** Where the call in progress has returned. */
  get afterReturn(): number {
    return this.#frameOfStep[this.#position]?.end ?? this.length;
  }

  /** When the instruction at an address next runs; or, if it does not run again, when it last did. */
  visitTo(address: number): number {
    const next = this.steps.findIndex(({ pc }, index) => index > this.#position && pc === address);
    const visit = next >= 0 ? next : this.steps.findLastIndex(({ pc }) => pc === address);
    return visit >= 0 ? visit : this.#position;
  }

  seek(position: number): void {
    const { events } = this.record;
    this.#position = Math.max(0, Math.min(position, this.length));
    const wanted = this.#eventOfStep[this.#position] ?? events.length;
    while (this.#applied < wanted) applyEvent(this.memory, events[this.#applied++]);
    while (this.#applied > wanted) undoEvent(this.memory, events[--this.#applied]);
  }

  #open(call: Call, parent: CallFrame | undefined): CallFrame {
    const frame = { call, start: this.length, end: this.length, parent, children: [] };
    (parent?.children ?? this.roots).push(frame);
    return frame;
  }
}
