/** Traces all that the machine runs in a stretch of time, for a program that has no USR calls to go by. */

import type { Cpu } from '../cpu/cpu.js';
import type { Machine, MachineObserver } from '../machine/machine.js';
import type { Recorder } from '../trace/recorder.js';
import { watchMachine } from './machine-observers.js';

export interface TraceWindow {
  /** The first and the last, from 0 at power-on. */
  readonly frames?: readonly [first: number, last: number];
  /** Within those, nothing is traced until the 6502 is here. */
  readonly from?: number;
}

/** Watching is slow, so it starts only this long ahead. Whoever runs the machine must `tend` more often than that. */
const LEAD_FRAMES = 180;

export class MachineTrace implements MachineObserver {
  readonly #machine: Machine;
  readonly #recorder: Recorder;
  readonly #start: number;
  readonly #end: number;
  readonly #from: number | undefined;
  #stopWatching: (() => void) | undefined;
  #hasBegun = false;

  constructor(machine: Machine, recorder: Recorder, { frames, from }: TraceWindow) {
    const [first, last] = frames ?? [0, Number.POSITIVE_INFINITY];
    this.#machine = machine;
    this.#recorder = recorder;
    this.#start = first * machine.cyclesPerFrame;
    this.#end = (last + 1) * machine.cyclesPerFrame;
    this.#from = from;
    this.tend();
  }

  get hasBegun(): boolean {
    return this.#hasBegun;
  }

  tend(): void {
    const { cycles, cyclesPerFrame } = this.#machine;
    if (cycles + LEAD_FRAMES * cyclesPerFrame >= this.#start) this.#stopWatching ??= watchMachine(this.#machine, this);
  }

  instruction(cpu: Cpu): void {
    if (this.#isOpen(cpu)) this.#recorder.instruction(cpu);
  }

  interrupt(cpu: Cpu, kind: 'irq' | 'nmi'): void {
    if (this.#isOpen(cpu)) this.#recorder.interrupt(cpu, kind);
  }

  read(address: number, value: number): void {
    this.#recorder.read(address, value);
  }

  write(address: number, value: number, previous: number): void {
    this.#recorder.write(address, value, previous);
  }

  close(): void {
    this.#stopWatching?.();
    this.#recorder.close(this.#machine.cpu);
  }

  #isOpen({ cycles, pc }: Cpu): boolean {
    if (cycles >= this.#end) {
      this.close();
      return false;
    }
    this.#hasBegun ||= cycles >= this.#start && pc === (this.#from ?? pc);
    return this.#hasBegun;
  }
}
