/**
 * Divides a trace's events into rows: each outermost call, and each stretch of instructions outside any call. A long
 * one is divided again into parts, so that no row is too large to open.
 */

import { MEMORY_SIZE, type Registers } from '../../../cpu/cpu.js';
import { contractFields } from '../../../tanktics/routines/traced-engine.js';
import { type Call, registersOf, type TraceEvent } from '../../../trace/events.js';
import { ownRoutine, workspaceOver } from '../call/own-code.js';
import { applyEvent } from '../call/record.js';
import { type CallRow, rowFields } from './call-log.js';

const EVENTS_A_PART = 100_000;

/** A row's events, counted from the header. */
export interface CallExtent {
  readonly first: number;
  end: number;
  readonly within: readonly Call[];
  isPart: boolean;
  /** After its last instruction. */
  registers?: Registers;
}

/** A step is the best place, since it has the registers with which the part before ends; but an outline has none. */
function beginsPart({ type }: TraceEvent, eventsSoFar: number): boolean {
  if (type === 'return' || type === 'end') return false;
  return eventsSoFar >= (type === 'step' ? EVENTS_A_PART : 2 * EVENTS_A_PART);
}

export class TraceIndex {
  readonly rows: CallRow[] = [];
  readonly extents: CallExtent[] = [];
  /** After the events so far. */
  readonly memory = new Uint8Array(MEMORY_SIZE);
  events = 0;
  readonly #readFields = contractFields(workspaceOver(this.memory));
  readonly #calls: Call[] = [];
  #open: { row: CallRow; extent: CallExtent; call: Call | undefined } | undefined;

  take(event: TraceEvent): void {
    const isOutside = this.#calls.length === 0;
    if (event.type === 'call' && isOutside && (!this.#open || event.via === 'usr')) this.#beginCall(event);
    else if (event.type === 'step' && !this.#open) this.#begin({ name: '(no call)', inputs: '' }, undefined);
    else if (this.#open && beginsPart(event, this.events - this.#open.extent.first)) {
      const { row, extent, call } = this.#open;
      Object.assign(extent, { isPart: true, registers: event.type === 'step' ? registersOf(event) : undefined });
      this.#begin({ name: row.name, line: row.line, inputs: `continues #${row.number}` }, call).isPart = true;
    }
    applyEvent(this.memory, event);
    this.events++;
    if (event.type === 'call') this.#calls.push(event);
    if (event.type === 'return') this.#calls.pop();
    if (!this.#open) return;
    const { row, extent, call } = this.#open;
    extent.end = this.events;
    if (event.type === 'step') row.cycles += event.cycles;
    else if (event.type === 'end') extent.registers = event.registers;
    else if (event.type === 'return' && call && this.#calls.length === 0) {
      const outputs = row.name === call.name ? event.outputs : this.#readFields(row.name, 'outputs');
      row.outputs = event.unfinished ? 'unfinished' : rowFields(outputs);
      this.#open = undefined;
    }
  }

  /** For a trace that stops short of its end. */
  abandon(): void {
    if (this.#open?.call) this.#open.row.outputs = 'unfinished';
  }

  /** `run --trace` knows no names, but its memory shows whose code it is. */
  #beginCall(call: Call): void {
    const name = ownRoutine(this.memory, call.address) ?? call.name;
    const inputs = name === call.name ? call.inputs : this.#readFields(name, 'inputs');
    this.#begin({ name, line: call.line, inputs: rowFields(inputs) }, call);
  }

  #begin(start: Pick<CallRow, 'name' | 'line' | 'inputs'>, call: Call | undefined): CallExtent {
    const row = { ...start, number: this.rows.length + 1, outputs: '', cycles: 0 };
    const extent = { first: this.events, end: this.events, within: [...this.#calls], isPart: false };
    this.rows.push(row);
    this.extents.push(extent);
    this.#open = { row, extent, call };
    return extent;
  }
}
