/** The activations that are under way, innermost last, and the opening and closing of calls in them. */

import type { Cpu } from '../../cpu/cpu.js';
import type { Registers } from '../../cpu/state.js';
import { Activation, type CallListener } from './activation.js';
import type { AddressSpace } from './address-space.js';
import type { Frame } from './frames.js';
import { changesIn } from './memory-changes.js';
import { CallImages } from './memory-image.js';
import { type CallOpening, PendingCall } from './open-call.js';
import { serviceNameAt } from './service-names.js';
import { copyRegisters } from './transfer.js';

export type CallDetails = Pick<CallOpening, 'kind' | 'line' | 'args' | 'stackTop'>;

export class Strands {
  current: Activation;
  readonly #cpu: Cpu;
  readonly #listener: CallListener;
  readonly #images: CallImages;
  readonly #all: Activation[] = [];
  #depth = 0;

  constructor(cpu: Cpu, space: AddressSpace, listener: CallListener) {
    this.#cpu = cpu;
    this.#listener = listener;
    this.#images = new CallImages(cpu.memory, space);
    this.current = this.#activationAt(0);
  }

  get isInInterrupt(): boolean {
    return this.#depth > 0 && !this.current.visit;
  }

  /** At the routine's first instruction. */
  open(frame: Frame<PendingCall>, details: CallDetails | undefined): void {
    const { current } = this;
    if (details) {
      const start = { entry: copyRegisters(this.#cpu), startCycles: current.cycles, image: this.#images.take() };
      frame.call = new PendingCall({ ...details, ...start }, current.log);
      current.openCalls++;
    }
    const stale = current.frames.push(frame);
    if (stale) this.#lose([stale]);
  }

  close(frames: readonly Frame<PendingCall>[], exit: Registers): void {
    for (const { call } of frames) {
      if (!call) continue;
      this.#listener.returned(call, exit, this.current.cycles - call.opening.startCycles);
      this.#release(call);
    }
  }

  beginInterrupt(): void {
    this.#push().begin(this.#cpu.s, undefined);
  }

  beginVisit(address: number, endsAt: number, returnsTo: number): void {
    const { memory, a, x, y, p } = this.#cpu;
    const visit = {
      name: serviceNameAt(memory, address),
      entry: { a, x, y, p },
      image: this.#images.take(),
      returnsTo,
    };
    this.#push().begin(endsAt, visit);
  }

  /** A write by an interrupt is none of the doing of the visits that it came in the middle of. */
  excuse(address: number, value: number): void {
    let isInterrupted = false;
    for (let depth = this.#depth; depth > 0; depth--) {
      const { visit } = this.#all[depth];
      if (!visit) isInterrupted = true;
      else if (isInterrupted) visit.image.bytes[address] = value;
    }
  }

  /** Ends the innermost activation. A visit goes into the log of the one that made it. */
  end(): void {
    const { visit } = this.current;
    this.loseCalls();
    this.current = this.#all[--this.#depth];
    if (!visit) return;
    const { memory, a, x, y, p } = this.#cpu;
    const { name, entry, image } = visit;
    const changed = changesIn(image.bytes, memory);
    const before = new Map([...changed.keys()].map((address) => [address, image.bytes[address]]));
    if (this.current.openCalls > 0) this.current.log.visit({ name, entry, exit: { a, x, y, p }, changed, before });
    this.#images.release(image);
  }

  endAll(): void {
    while (this.#depth > 0) this.end();
  }

  loseCalls(): void {
    const { open } = this.current.frames;
    if (open.length > 0) this.#lose(open.splice(0));
  }

  #lose(frames: readonly Frame<PendingCall>[]): void {
    for (const { call } of frames) {
      if (!call) continue;
      this.#listener.lost(call, 'unreturned');
      this.#release(call);
    }
  }

  #release(call: PendingCall): void {
    this.#images.release(call.opening.image);
    this.current.noteClosed();
  }

  #push(): Activation {
    this.current = this.#activationAt(++this.#depth);
    return this.current;
  }

  #activationAt(depth: number): Activation {
    this.#all[depth] ??= new Activation((call) => this.#listener.lost(call, 'long'));
    return this.#all[depth];
  }
}
