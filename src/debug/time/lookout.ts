/** Watches the machine for a debugger: keeps its position, and halts it at what a `Quest` is after. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { WATCH_READS, WATCH_WRITES } from '../../cpu/cycle-bus.js';
import { bindWatchingLoop } from '../../cpu/watching-loop.generated.js';
import type { Machine } from '../../machine/machine.js';
import { WRITE_PROTECTED } from '../../machine/memory-map.js';
import type { Probe } from '../../machine/probe.js';
import { addressesIn, type Span } from '../../parity/spans.js';
import { type PHASES, positionAt } from './position.js';

export type MomentKind = Exclude<keyof typeof PHASES, 'cut'>;

export interface Moment {
  readonly kind: MomentKind;
  readonly position: number;
  readonly interrupt?: 'irq' | 'nmi';
}

export interface WatchedAccess {
  readonly address: number;
  readonly value: number;
  readonly isWrite: boolean;
  /** The instruction that made it. Missing if the built-in BASIC did. */
  readonly by?: number;
}

/** What to look out for. Its two methods say whether to halt. */
export interface Quest {
  /** While this is false, it hears only of the instructions in `addresses`, and of a few others. */
  readonly isStepping: boolean;
  readonly addresses?: readonly number[];
  readonly reads?: readonly Span[];
  readonly writes?: readonly Span[];
  /** `isNew` is false for the moment at which the run already stood, where it cannot halt again. */
  atMoment?(moment: Moment, isNew: boolean): boolean;
  /** The run then halts just after the instruction or the statement. */
  atAccess?(access: WatchedAccess): boolean;
}

export const NO_QUEST: Quest = { isStepping: false };

const STACK = { address: 0x100, bytes: 0x100 };

export class Lookout implements Probe {
  /** Of the last moment passed. */
  position = 0;
  /** It halts at the first moment that is here or later. */
  limit: number = Number.POSITIVE_INFINITY;
  /** Whether the quest has asked for a halt. */
  hasFound = false;
  /** So that no moment is missed. */
  isNearLimit = false;
  readonly #machine: Machine;
  readonly #isInBasic: () => boolean;
  readonly #watched = new Uint8Array(MEMORY_SIZE);
  #quest: Quest = NO_QUEST;
  #isSlow = false;
  #written: number[] = [];
  #before: Uint8Array = new Uint8Array(0);
  #pc = 0;

  /** `isInBasic` says whether the 6502 stands at the built-in BASIC's trap. */
  constructor(machine: Machine, isInBasic: () => boolean) {
    this.#machine = machine;
    this.#isInBasic = isInBasic;
  }

  readonly bindSprint: Probe['bindSprint'] = (cpu, bus, poll) => bindWatchingLoop(cpu, bus, poll, this.#watched);

  get isStepping(): boolean {
    return this.#isSlow || this.isNearLimit || this.#quest.isStepping;
  }

  set quest(quest: Quest) {
    if (quest === this.#quest) return;
    this.#mark(this.#quest, false);
    this.#quest = quest;
    this.#mark(quest, true);
    const { reads = [], writes = [] } = quest;
    this.#written = writes.flatMap(addressesIn);
    this.#before = new Uint8Array(this.#written.length);
    // The sprint loop checks only an instruction's operand, and not its pointer or the stack.
    const touches = (spans: readonly Span[], from: number): boolean =>
      spans.some(({ address, bytes }) => address < STACK.address + STACK.bytes && address + bytes > from);
    this.#isSlow = touches(reads, 0) || touches(writes, STACK.address);
  }

  boundary(interrupt: 'irq' | 'nmi' | undefined): void {
    this.#pc = this.#machine.cpu.pc;
    this.#pass(interrupt ? 'interrupt' : 'instruction', interrupt);
  }

  access(address: number, value: number, isWrite: boolean): void {
    if ((this.#watched[address] & (isWrite ? WATCH_WRITES : WATCH_READS)) === 0) return;
    if (isWrite && this.#written.length > 0) this.#before[this.#written.indexOf(address)] = value;
    const by = this.#isInBasic() ? undefined : this.#pc;
    if (this.#quest.atAccess?.({ address, value, isWrite, by })) this.#find();
  }

  hookBegins(): void {
    const { memory, cpu } = this.#machine;
    this.#pc = cpu.pc;
    for (let index = 0; index < this.#written.length; index++) this.#before[index] = memory[this.#written[index]];
  }

  hookEnds(): void {
    const { memory, chips } = this.#machine;
    for (let index = 0; index < this.#written.length; index++) {
      const address = this.#written[index];
      const isChanged =
        memory[address] !== this.#before[index] && (chips.map.guards[address >> 8] & WRITE_PROTECTED) === 0;
      if (isChanged) this.access(address, memory[address], true);
    }
  }

  statementBegins(): void {
    this.#pass('statement');
  }

  statementEnds(): void {
    this.hookEnds();
    this.#pass('statementDone');
  }

  #pass(kind: MomentKind, interrupt?: 'irq' | 'nmi'): void {
    const position = positionAt(this.#machine.cycles, kind);
    const isNew = position > this.position;
    if (isNew) this.position = position;
    if (this.#quest.atMoment?.({ kind, position, interrupt }, isNew) && isNew) this.#find();
    else if (position >= this.limit) this.#machine.halt();
  }

  #find(): void {
    this.hasFound = true;
    this.#machine.halt();
  }

  #mark({ addresses = [], reads = [], writes = [] }: Quest, isOn: boolean): void {
    for (const address of addresses) this.#machine.markStop(address, isOn);
    for (const [spans, bit] of [
      [reads, WATCH_READS],
      [writes, WATCH_WRITES],
    ] as const) {
      for (const address of spans.flatMap(addressesIn))
        this.#watched[address] = isOn ? this.#watched[address] | bit : 0;
    }
  }
}
