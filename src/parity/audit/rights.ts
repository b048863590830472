/** What a contract lets a routine read and write. The 6502 and a port are held to the same rights. */

import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { LOCATIONS, type MachineState } from '../machine-state.js';
import type { NamedSpan } from '../names.js';
import { describeAddress } from '../names.js';
import type { Span } from '../spans.js';
import { contains } from '../spans.js';
import type { Parameter, Subject } from '../subject.js';

export const MAY_READ = 1;
export const MAY_WRITE = 2;
export type Right = typeof MAY_READ | typeof MAY_WRITE;

/** The bytes of a parameter that lie wherever their pointer says. */
export interface Region extends Span {
  readonly name: string;
  readonly pointer: number;
  readonly rights: number;
  address: number;
}

export class Rights {
  readonly #state: MachineState;
  /** Any routine may use the registers. */
  readonly #fixed = new Uint8Array(LOCATIONS).fill(MAY_READ | MAY_WRITE, MEMORY_SIZE);
  /** Outputs first, so that the first to hold a location has the most rights. */
  readonly #regions: Region[] = [];

  constructor({ constants = [], scratch = [], inputs, outputs }: Subject, state: MachineState) {
    this.#state = state;
    for (const span of constants) this.#grant(span, MAY_READ);
    for (const span of scratch) this.#grant(span, MAY_READ | MAY_WRITE);
    for (const output of outputs) this.#grantParameter(output, MAY_READ | MAY_WRITE);
    for (const input of inputs) this.#grantParameter(input, MAY_READ);
  }

  /** Call once the inputs are in memory. */
  followPointers(): void {
    for (const region of this.#regions) region.address = this.#state.word(region.pointer);
  }

  regionAt(location: number): Region | undefined {
    const regions = this.#regions;
    for (let index = 0; index < regions.length; index++) if (contains(regions[index], location)) return regions[index];
    return undefined;
  }

  allow(location: number, right: Right): boolean {
    return (this.#fixed[location] & right) !== 0 || ((this.regionAt(location)?.rights ?? 0) & right) !== 0;
  }

  #grantParameter({ name, places }: Parameter, rights: number): void {
    for (const place of places) {
      if ('address' in place) this.#grant(place, rights);
      if (!('pointer' in place)) continue;
      this.#grant({ address: place.pointer, bytes: 2 }, MAY_READ);
      this.#regions.push({ name, pointer: place.pointer, rights, address: 0, bytes: place.bytes });
    }
  }

  #grant({ address, bytes }: Span, rights: number): void {
    for (let at = address; at < address + bytes; at++) this.#fixed[at] |= rights;
  }
}

export function describeBreach(right: Right, address: number, symbols: readonly NamedSpan[]): string {
  const what = right === MAY_READ ? 'read outside its contract, from' : 'wrote outside its contract, to';
  return `${what} ${describeAddress(address, symbols)}`;
}
