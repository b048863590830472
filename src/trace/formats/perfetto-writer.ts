/** Calls as nested slices for Perfetto's viewer, in microseconds of Atari time, inside one slice for the whole trace. */

import { formatAddress } from '../../input/numbers.js';
import { CYCLES_PER_SECOND } from '../../machine/clock.js';
import { type Call, type Return, televisionOf } from '../events.js';
import { terminalSafeJson } from './jsonl-writer.js';
import type { Formatter } from './spelling.js';

function slice(name: string, from: number, to: number, rate: number, args: object): string {
  // Both ends are rounded to the viewer's nanoseconds first, so that a slice never outlasts its parent.
  const [start, end] = [from, to].map((cycle) => Math.round((cycle / rate) * 1e9));
  const times = { ts: start / 1000, dur: (end - start) / 1000 };
  return terminalSafeJson({ name, ph: 'X', ...times, pid: 1, tid: 1, args: { cycles: to - from, ...args } });
}

function callSlice(call: Call, { cycle, outputs, unfinished }: Return, rate: number): string {
  const { number, via, line, inputs } = call;
  const args = { call: number, address: formatAddress(call.address), via, line, inputs, outputs, unfinished };
  return slice(call.name, call.cycle, cycle, rate, args);
}

/** A slice whose length is not yet known, with the finished slices inside it. */
interface OpenSlice {
  start?: number;
  inner: string;
}

/** Inner slices wait for their enclosing one up to this many characters, so that memory does not grow with the trace. */
const MOST_HELD = 256 * 1024;

/** The viewer sorts slices by their start, and nests those that start together in the order of the file. */
export function perfettoFormatter(): Formatter {
  const whole: OpenSlice = { inner: '' };
  const open: (OpenSlice & { call: Call })[] = [];
  let last = 0;
  let rate = CYCLES_PER_SECOND;
  return (event) => {
    if (event.type === 'header') {
      rate = televisionOf(event).cyclesPerSecond;
      return '{"traceEvents":[\n';
    }
    if (event.type === 'poke') return '';
    if (event.type === 'end') {
      return `${slice('6502', whole.start ?? 0, last, rate, { instructions: event.instructions })}${whole.inner}\n]}\n`;
    }
    whole.start ??= event.cycle;
    last = event.cycle + (event.type === 'step' ? event.cycles : 0);
    if (event.type === 'call') open.push({ call: event, start: event.cycle, inner: '' });
    const closed = event.type === 'return' && open.pop();
    if (!closed) return '';
    const text = callSlice(closed.call, event, rate) + closed.inner;
    const outer = open.at(-1) ?? whole;
    if (closed.start !== outer.start && outer.inner.length + text.length > MOST_HELD) return `${text},\n`;
    outer.inner += `,\n${text}`;
    return '';
  };
}
