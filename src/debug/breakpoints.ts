/** Breakpoints and watchpoints, and the quest that looks out for all of them at once. */

import { readWord } from '../cpu/words.js';
import { FR0 } from '../firmware/locations.js';
import { DISPLAY_LIST_INTERRUPT, VERTICAL_BLANK_INTERRUPT } from '../machine/antic/interrupts.js';
import { CYCLES_PER_SCAN_LINE } from '../machine/clock.js';
import type { Machine } from '../machine/machine.js';
import { contains, type Span } from '../parity/spans.js';
import type { BasicVariables } from './basic/basic-variables.js';
import type { StatementFinder } from './basic/statement-finder.js';
import type { Moment, Quest, WatchedAccess } from './time/lookout.js';

export const INTERRUPT_KINDS = ['interrupt', 'nmi', 'irq', 'vbi', 'dli'] as const;

export type Trigger =
  | { readonly kind: 'address'; readonly address: number }
  | { readonly kind: 'line'; readonly line: number }
  | { readonly kind: 'usr'; readonly address?: number }
  | { readonly kind: 'interrupt'; readonly which: (typeof INTERRUPT_KINDS)[number] }
  | { readonly kind: 'scanline'; readonly scanLine: number }
  | { readonly kind: 'memory'; readonly span: Span; readonly reads: boolean; readonly writes: boolean }
  | { readonly kind: 'variable'; readonly name: string };

export interface Breakpoint {
  readonly number: number;
  readonly trigger: Trigger;
  /** As the user would say it. */
  readonly text: string;
  readonly condition?: () => boolean;
  /** It stops the run forward only from this hit on. */
  readonly firstHit: number;
  hits: number;
  isEnabled: boolean;
}

export interface BreakpointHit {
  readonly breakpoint: Breakpoint;
  readonly access?: WatchedAccess;
  /** What a BASIC variable held before. */
  readonly former?: string;
}

const NMIST = 0xd40f;

/** One serves for one unbroken stretch of the run. Its `hits` grow until they are taken. */
export class BreakpointQuest implements Quest {
  readonly addresses: readonly number[];
  readonly reads: readonly Span[];
  readonly writes: readonly Span[];
  readonly hits: BreakpointHit[] = [];
  readonly #breakpoints: readonly Breakpoint[];
  readonly #machine: Machine;
  readonly #statements: StatementFinder;
  readonly #variables: BasicVariables;
  readonly #values = new Map<Breakpoint, { readonly bytes: Uint8Array; readonly text: string }>();
  readonly #marked: ReadonlySet<number>;
  /** How the next instruction is come to, if a breakpoint may care. */
  #cameBy: 'irq' | 'nmi' | 'usr' | undefined;

  constructor(
    breakpoints: readonly Breakpoint[],
    machine: Machine,
    statements: StatementFinder,
    variables: BasicVariables,
  ) {
    const triggers = breakpoints.map(({ trigger }) => trigger);
    const spans = (way: 'reads' | 'writes'): Span[] =>
      triggers.flatMap((each) => (each.kind === 'memory' && each[way] ? [each.span] : []));
    this.#breakpoints = breakpoints;
    this.#machine = machine;
    this.#statements = statements;
    this.#variables = variables;
    this.addresses = triggers.flatMap((trigger) => {
      if (trigger.kind === 'address') return [trigger.address];
      if (trigger.kind === 'usr') return statements.usrJumps;
      return trigger.kind === 'line' || trigger.kind === 'variable' ? statements.addresses : [];
    });
    this.#marked = new Set(this.addresses);
    this.reads = spans('reads');
    this.writes = spans('writes');
    for (const breakpoint of breakpoints) this.#formerValue(breakpoint);
  }

  get isStepping(): boolean {
    return this.#cameBy !== undefined;
  }

  get isArmed(): boolean {
    return this.#breakpoints.length > 0;
  }

  /** The next cycle, after this one, at which a scan line's breakpoint is due. */
  nextScanLine(cycle: number): number {
    const { cyclesPerFrame } = this.#machine;
    const times = this.#breakpoints.flatMap(({ trigger }) => {
      if (trigger.kind !== 'scanline') return [];
      const offset = trigger.scanLine * CYCLES_PER_SCAN_LINE;
      return [offset + (Math.floor((cycle - offset) / cyclesPerFrame) + 1) * cyclesPerFrame];
    });
    return Math.min(...times);
  }

  /** The run has gone from one cycle to another. */
  notePassage(from: number, to: number): void {
    const { cyclesPerFrame } = this.#machine;
    for (const breakpoint of this.#breakpoints) {
      if (breakpoint.trigger.kind !== 'scanline') continue;
      const offset = breakpoint.trigger.scanLine * CYCLES_PER_SCAN_LINE;
      const [before, after] = [from, to].map((cycle) => Math.floor((cycle - offset) / cyclesPerFrame));
      if (after > before) this.hits.push({ breakpoint });
    }
  }

  atMoment(moment: Moment, isNew: boolean): boolean {
    const { pc } = this.#machine.cpu;
    const cameBy = this.#cameBy;
    if (moment.kind === 'instruction' && cameBy === undefined && !this.#marked.has(pc)) return false;
    if (moment.kind === 'interrupt') this.#cameBy = this.#wants('interrupt') ? moment.interrupt : undefined;
    if (moment.kind === 'instruction') this.#cameBy = this.#statements.usrJumps.includes(pc) ? 'usr' : undefined;
    const count = this.hits.length;
    for (const breakpoint of isNew ? this.#breakpoints : []) {
      const isDone =
        moment.kind === 'statementDone' || (moment.kind === 'instruction' && pc === this.#statements.loopAddress);
      const former = isDone ? this.#formerValue(breakpoint) : undefined;
      if (former !== undefined || this.#fires(breakpoint.trigger, moment, cameBy))
        this.hits.push({ breakpoint, former });
    }
    return this.hits.length > count;
  }

  atAccess(access: WatchedAccess): boolean {
    for (const breakpoint of this.#breakpoints) {
      const { trigger } = breakpoint;
      const fits =
        trigger.kind === 'memory' &&
        trigger[access.isWrite ? 'writes' : 'reads'] &&
        contains(trigger.span, access.address);
      if (!fits) continue;
      // Of an instruction that reads a byte and then writes it, the write is the news.
      const earlier = this.hits.findIndex((hit) => hit.breakpoint === breakpoint);
      if (earlier < 0) this.hits.push({ breakpoint, access });
      else if (access.isWrite && !this.hits[earlier].access?.isWrite) this.hits[earlier] = { breakpoint, access };
    }
    return true;
  }

  #wants(kind: Trigger['kind']): boolean {
    return this.#breakpoints.some(({ trigger }) => trigger.kind === kind);
  }

  #fires(trigger: Trigger, moment: Moment, cameBy: string | undefined): boolean {
    const { cpu, memory } = this.#machine;
    if (trigger.kind === 'line') {
      const statement = this.#statements.at(moment);
      return statement?.line === trigger.line && statement.isFirst;
    }
    if (moment.kind !== 'instruction') return false;
    if (trigger.kind === 'address') return cpu.pc === trigger.address;
    if (trigger.kind === 'usr') return cameBy === 'usr' && cpu.pc === (trigger.address ?? readWord(memory, FR0));
    if (trigger.kind !== 'interrupt' || (cameBy !== 'irq' && cameBy !== 'nmi')) return false;
    const bit = { vbi: VERTICAL_BLANK_INTERRUPT, dli: DISPLAY_LIST_INTERRUPT }[trigger.which as string];
    return bit
      ? cameBy === 'nmi' && (this.#machine.peek(NMIST) & bit) !== 0
      : [cameBy, 'interrupt'].includes(trigger.which);
  }

  /** If the variable has changed since this was last asked. */
  #formerValue(breakpoint: Breakpoint): string | undefined {
    const variable = breakpoint.trigger.kind === 'variable' ? this.#variables.find(breakpoint.trigger.name) : undefined;
    if (!variable) return undefined;
    const { address, bytes: length } = variable.span;
    const bytes = this.#machine.memory.subarray(address, address + length);
    const before = this.#values.get(breakpoint);
    if (before?.bytes.length === length && bytes.every((byte, index) => byte === before.bytes[index])) return undefined;
    this.#values.set(breakpoint, { bytes: bytes.slice(), text: variable.text });
    return before?.text;
  }
}
