/** Watches the 6502 through one USR call, and gathers what it took from the machine and what it left there. */

import { STACK_PAGE } from '../../cpu/bus.js';
import type { Cpu, Observer } from '../../cpu/cpu.js';
import { RAM_END } from '../../firmware/locations.js';
import { HARDWARE_END, HARDWARE_START } from '../../machine/registers.js';
import type { OutsideChange, RecordedCall, ServiceRegisters, ServiceVisit } from './call.js';
import { changesInRam } from './memory-changes.js';

/** Hardware reads, outside changes and bytes of services that one call may keep. */
export const MOST_EVENTS = 250_000;

/** The return address and the count of arguments. */
const STACKED_BYTES = 3;

type Accesses = Omit<RecordedCall, 'number' | 'line' | 'address' | 'args' | 'memory' | 'result'>;

export function isHardware(address: number): boolean {
  return address >= HARDWARE_START && address < HARDWARE_END;
}

function registersOf({ a, x, y, p }: Cpu): ServiceRegisters {
  return { a, x, y, p };
}

export class CallWatcher implements Observer {
  readonly #cpu: Cpu;
  readonly #argumentCount: number;
  readonly #reads = new Map<number, number>();
  readonly #writes = new Map<number, number>();
  readonly #overwritten = new Map<number, number>();
  /** What the code has reason to think that each byte holds. */
  readonly #expected = new Map<number, number>();
  readonly #timesRead = new Map<number, number>();
  readonly #hardware: [address: number, value: number, times: number][] = [];
  readonly #changes: OutsideChange[] = [];
  readonly #services: ServiceVisit[] = [];
  #prepared = new Map<number, number>();
  #serving: { name: string; memory: Uint8Array; entry: ServiceRegisters } | undefined;
  #events = 0;
  #start: { cycles: number; stackTop: number } | undefined;

  constructor(cpu: Cpu, argumentCount: number) {
    this.#cpu = cpu;
    this.#argumentCount = argumentCount;
  }

  get accesses(): Accesses {
    return {
      reads: this.#reads,
      hardware: this.#hardware,
      changes: this.#changes,
      services: this.#services,
      writes: this.#writes,
      overwritten: this.#overwritten,
      incomplete: this.#events > MOST_EVENTS || undefined,
      cycles: this.#cpu.cycles - (this.#start?.cycles ?? this.#cpu.cycles),
    };
  }

  instruction({ cycles, s }: Cpu): void {
    this.#start ??= { cycles, stackTop: STACK_PAGE + s + STACKED_BYTES + 2 * this.#argumentCount };
  }

  read(address: number, value: number): void {
    if (isHardware(address)) this.#readHardware(address, value);
    else if (!this.#isOwnStack(address)) this.#readMemory(address, value);
  }

  write(address: number, value: number, previous: number): void {
    if (this.#isOwnStack(address)) return;
    this.#noteWrite(address, value, previous);
    this.#prepared.set(address, value);
  }

  beginVisit(name: string): void {
    this.#serving ??= { name, memory: this.#cpu.memory.slice(), entry: registersOf(this.#cpu) };
  }

  /** A write by an interrupt, which is none of the visit's doing. */
  excuse(address: number, value: number): void {
    if (this.#serving) this.#serving.memory[address] = value;
  }

  endVisit(): void {
    if (!this.#serving) return;
    const { name, memory, entry } = this.#serving;
    const changed = new Map([...changesInRam(memory, this.#cpu.memory)].filter(([at]) => !this.#isOwnStack(at)));
    for (const [address, value] of changed) this.#noteWrite(address, value, memory[address]);
    if (this.#hasRoomFor(1 + changed.size + this.#prepared.size)) {
      this.#services.push({ name, prepared: this.#prepared, entry, changed, exit: registersOf(this.#cpu) });
    }
    this.#prepared = new Map();
    this.#serving = undefined;
  }

  #readMemory(address: number, value: number): void {
    const nthRead = (this.#timesRead.get(address) ?? 0) + 1;
    const expected = this.#expected.get(address);
    this.#timesRead.set(address, nthRead);
    if (expected === value) return;
    this.#expected.set(address, value);
    if (expected === undefined) this.#reads.set(address, value);
    else if (this.#hasRoomFor(1)) this.#changes.push([address, nthRead, value]);
  }

  #readHardware(address: number, value: number): void {
    const last = this.#hardware.at(-1);
    if (last?.[0] === address && last[1] === value) last[2]++;
    else if (this.#hasRoomFor(1)) this.#hardware.push([address, value, 1]);
  }

  #noteWrite(address: number, value: number, previous: number): void {
    this.#writes.set(address, value);
    if (address >= RAM_END) return;
    if (!this.#overwritten.has(address)) this.#overwritten.set(address, previous);
    this.#expected.set(address, value);
  }

  #isOwnStack(address: number): boolean {
    return address >= STACK_PAGE && address <= (this.#start?.stackTop ?? 0);
  }

  #hasRoomFor(events: number): boolean {
    this.#events += events;
    return this.#events <= MOST_EVENTS;
  }
}
