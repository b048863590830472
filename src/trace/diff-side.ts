/** One of the two traces in a comparison: it moves on a point at a time, and remembers the last few. */

import { InputError } from '../input/errors.js';
import { formatAddress } from '../input/numbers.js';
import type { Call, Header, Return, Step, TraceEvent } from './events.js';
import { TextLines } from './formats/text-writer.js';

/** What is compared: an instruction, or one end of an outermost call. */
export type TracePoint = Step | Call | Return;

export class DiffSide {
  readonly header: Header;
  /** The calls that are open, outermost first. */
  readonly open: Call[] = [];
  readonly #events: Iterator<TraceEvent>;
  readonly #lines: TextLines;
  readonly #recent: (TracePoint | undefined)[];
  /** Events that were looked at ahead of their turn. */
  #ahead: TraceEvent[] = [];
  readonly #closedCalls = new WeakMap<Return, Call>();
  #count = 0;

  constructor(events: Iterable<TraceEvent>, context: number) {
    this.#events = events[Symbol.iterator]();
    this.header = this.#events.next().value as Header;
    this.#lines = new TextLines(this.header.symbols, this.header.unknown);
    this.#recent = new Array(context + 1).fill(undefined);
  }

  /** The native engine's calls return without having run an instruction. */
  hasOnlyCalls(): boolean {
    const seen: TraceEvent[] = [];
    let event = this.#read();
    for (; event?.type === 'call' || event?.type === 'poke'; event = this.#read()) {
      if (event.type === 'call') seen.push(event);
    }
    this.#ahead = event ? [...seen, event] : seen;
    return event?.type === 'return';
  }

  /** Makes the first instruction at `address` the next. */
  skipTo(address: number, name: string): void {
    let step = this.next(false);
    while (step?.type === 'step' && step.pc !== address) step = this.next(false);
    if (!step) throw new InputError(`${name} never reaches ${formatAddress(address)}: start from another address`);
    this.#ahead.unshift(step);
    this.#recent.fill(undefined);
  }

  next(byCalls: boolean): TracePoint | undefined {
    for (let event = this.#read(); event; event = this.#read()) {
      if (event.type === 'step') {
        if (!byCalls) return this.#remember(event);
      } else if (event.type === 'call') {
        if (this.open.push(event) === 1 && byCalls) return this.#remember(event);
      } else if (event.type === 'return') {
        const call = this.open.pop();
        if (!byCalls || !call || this.open.length > 0) continue;
        this.#closedCalls.set(event, call);
        return this.#remember(event);
      }
    }
    this.#remember(undefined);
    return undefined;
  }

  /** The points before the one last given. */
  get before(): string[] {
    const { length } = this.#recent;
    const points = Array.from({ length: length - 1 }, (_, index) => this.#recent[(this.#count + index) % length]);
    return points.flatMap((point) => (point ? [this.spell(point)] : []));
  }

  spell(point: TracePoint): string {
    if (point.type === 'step') return this.#lines.step(point, 0);
    if (point.type === 'call') return this.#lines.call(point, 0);
    const call = this.#closedCalls.get(point);
    return call ? this.#lines.return(point, call, 0) : '';
  }

  #read(): TraceEvent | undefined {
    return this.#ahead.length > 0 ? this.#ahead.shift() : this.#events.next().value;
  }

  #remember(point: TracePoint | undefined): TracePoint | undefined {
    this.#recent[this.#count++ % this.#recent.length] = point;
    return point;
  }
}
