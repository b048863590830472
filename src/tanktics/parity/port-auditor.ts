/** Runs a port on a view of memory that holds it to its contract, as `Auditor` holds the 6502. */

import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { quoted } from '../../input/text.js';
import type { Routine, RoutineMemory } from '../routines/routine-memory.js';
import type { NamedSpan } from '../routines/symbols.js';
import { hexVariables, type Workspace } from '../routines/workspace.js';
import type { Footprint } from './footprint.js';
import { describeBreach, MAY_READ, MAY_WRITE, type Right, type Rights } from './rights.js';

function checkedAddress(address: number): number {
  if (address >>> 0 === address && address < MEMORY_SIZE) return address;
  throw new RangeError(`${quoted(String(address))} is not an address`);
}

export class PortAuditor {
  readonly #workspace: Workspace;
  readonly #rights: Rights;
  readonly #footprint: Footprint | undefined;
  readonly #view: RoutineMemory;
  #isRunning = false;
  /** Noted and not thrown, so that a port cannot catch it. */
  #breach: { right: Right; address: number } | undefined;

  constructor(workspace: Workspace, rights: Rights, footprint?: Footprint) {
    this.#workspace = workspace;
    this.#rights = rights;
    this.#footprint = footprint;
    this.#view = this.#makeView();
  }

  /** Gives what the port returned. */
  run(routine: Routine): unknown {
    this.#breach = undefined;
    this.#isRunning = true;
    try {
      return routine(this.#view);
    } finally {
      this.#isRunning = false;
    }
  }

  /** The first way in which the last run broke its contract. */
  breach(symbols: () => readonly NamedSpan[]): string | undefined {
    return this.#breach && describeBreach(this.#breach.right, this.#breach.address, symbols());
  }

  /** These seven methods and no others, so that there is no way round the audit. */
  #makeView(): RoutineMemory {
    const get: RoutineMemory['get'] = (name, index) => this.#read(this.#workspace.locate(name, index));
    const set: RoutineMemory['set'] = (name, value, index) => this.#write(this.#workspace.locate(name, index), value);
    return Object.freeze<RoutineMemory>({
      get,
      set,
      getHex(name, index) {
        const [column, row] = hexVariables(name);
        return { column: get(column, index), row: get(row, index) };
      },
      setHex(name, hex, index) {
        const [column, row] = hexVariables(name);
        set(column, hex.column, index);
        set(row, hex.row, index);
      },
      pointer: (name) => get(name) | (get(name, 1) << 8),
      peek: (address) => this.#read(checkedAddress(address)),
      poke: (address, value) => this.#write(checkedAddress(address), value),
    });
  }

  #read(location: number): number {
    this.#audit(location, MAY_READ);
    this.#footprint?.read(location);
    return this.#workspace.peek(location);
  }

  #write(location: number, value: number): void {
    this.#audit(location, MAY_WRITE);
    this.#footprint?.write(location);
    this.#workspace.poke(location, value);
  }

  #audit(address: number, right: Right): void {
    if (!this.#isRunning) throw new Error('it used the memory of a call that was over');
    if (!this.#rights.allow(address, right)) this.#breach ??= { right, address };
  }
}
