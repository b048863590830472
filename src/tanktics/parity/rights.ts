/** What a contract lets a routine read and write. The 6502 and a port are held to the same rights. */

import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { formatAddress } from '../../input/numbers.js';
import { clobbersOf, parametersOf } from '../routines/clobbers.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import type { Storage } from '../routines/contracts/fields.js';
import { CONTRACTS } from '../routines/contracts/index.js';
import type { Span } from '../routines/layout.js';
import { constantSpans, type RomSet } from '../routines/rom-set.js';
import { type NamedSpan, nameOf } from '../routines/symbols.js';
import { LOCATIONS, type Workspace } from '../routines/workspace.js';

export const MAY_READ = 1;
export const MAY_WRITE = 2;
export type Right = typeof MAY_READ | typeof MAY_WRITE;

export class Rights {
  readonly #workspace: Workspace;
  /** Any routine may use the registers. */
  readonly #fixed = new Uint8Array(LOCATIONS).fill(MAY_READ | MAY_WRITE, MEMORY_SIZE);
  /** The map or the screen, which lie wherever their pointer says. */
  readonly #pointed: Storage | undefined;
  readonly #regionRights: number = 0;
  #region: Span = { address: 0, bytes: 0 };

  constructor(rom: RomSet, workspace: Workspace, routine: RoutineName) {
    this.#workspace = workspace;
    for (const span of constantSpans(rom)) this.#grant(span, MAY_READ);
    for (const address of clobbersOf(routine, rom.layout)) this.#fixed[address] = MAY_READ | MAY_WRITE;
    for (const field of parametersOf(routine)) {
      const rights = CONTRACTS[routine].outputs.includes(field) ? MAY_READ | MAY_WRITE : MAY_READ;
      for (const storage of field.storage) {
        if ('variable' in storage) this.#grant(workspace.spanOf(storage), rights);
        if (!('pointer' in storage)) continue;
        this.#grant({ address: workspace.locate(storage.pointer), bytes: 2 }, MAY_READ);
        this.#pointed = storage;
        this.#regionRights = rights;
      }
    }
  }

  /** Call once the inputs are in memory. */
  followPointer(): void {
    if (this.#pointed) this.#region = this.#workspace.spanOf(this.#pointed);
  }

  /** How far into the map or the screen a location lies, or -1. */
  regionOffset(location: number): number {
    const offset = location - this.#region.address;
    return offset >= 0 && offset < this.#region.bytes ? offset : -1;
  }

  allow(location: number, right: Right): boolean {
    if (this.#fixed[location] & right) return true;
    return (this.#regionRights & right) !== 0 && this.regionOffset(location) >= 0;
  }

  #grant({ address, bytes }: Span, rights: number): void {
    for (let at = address; at < address + bytes; at++) this.#fixed[at] |= rights;
  }
}

export function describeAddress(address: number, symbols: readonly NamedSpan[]): string {
  const name = nameOf(symbols, address);
  return `${formatAddress(address)}${name ? ` (${name})` : ''}`;
}

export function describeBreach(right: Right, address: number, symbols: readonly NamedSpan[]): string {
  const what = right === MAY_READ ? 'read outside its contract, from' : 'wrote outside its contract, to';
  return `${what} ${describeAddress(address, symbols)}`;
}
