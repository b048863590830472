/** Runs a port on a view of memory that holds it to its contract, as `Auditor` holds the 6502. */

import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { quoted } from '../../input/text.js';
import type { MachineState } from '../machine-state.js';
import type { NamedSpan } from '../names.js';
import type { Footprint } from './footprint.js';
import { describeBreach, MAY_READ, MAY_WRITE, type Right, type Rights } from './rights.js';

export function checkedAddress(address: number): number {
  if (address >>> 0 === address && address < MEMORY_SIZE) return address;
  throw new RangeError(`${quoted(String(address))} is not an address`);
}

/** Any location, registers included, under the audit. A port's view of the machine is built on this alone. */
export interface AuditedAccess {
  read(location: number): number;
  write(location: number, value: number): void;
}

/** Gives a port its view of the machine. What comes back makes one call. */
export type PortBinding = (access: AuditedAccess) => (args: readonly number[]) => unknown;

export class PortAuditor {
  readonly #state: MachineState;
  readonly #rights: Rights;
  readonly #footprint: Footprint | undefined;
  readonly #port: ReturnType<PortBinding>;
  #isRunning = false;
  /** Noted and not thrown, so that a port cannot catch it. */
  #breach: { right: Right; address: number } | undefined;

  constructor(state: MachineState, bind: PortBinding, rights: Rights, footprint?: Footprint) {
    this.#state = state;
    this.#rights = rights;
    this.#footprint = footprint;
    this.#port = bind({
      read: (location) => this.#read(location),
      write: (location, value) => this.#write(location, value),
    });
  }

  /** Gives what the port returned. */
  run(args: readonly number[]): unknown {
    this.#breach = undefined;
    this.#isRunning = true;
    try {
      return this.#port(args);
    } finally {
      this.#isRunning = false;
    }
  }

  /** The first way in which the last run broke its contract. */
  breach(symbols: () => readonly NamedSpan[]): string | undefined {
    return this.#breach && describeBreach(this.#breach.right, this.#breach.address, symbols());
  }

  #read(location: number): number {
    this.#audit(location, MAY_READ);
    this.#footprint?.read(location);
    return this.#state.peek(location);
  }

  #write(location: number, value: number): void {
    this.#audit(location, MAY_WRITE);
    this.#footprint?.write(location);
    this.#state.poke(location, value);
  }

  #audit(address: number, right: Right): void {
    if (!this.#isRunning) throw new Error('it used the memory of a call that was over');
    if (!this.#rights.allow(address, right)) this.#breach ??= { right, address };
  }
}
