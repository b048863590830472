/** The routines' memory by name. */

import type { Cpu } from '../../cpu/cpu.js';
import type { Hex } from '../../hex/geometry.js';
import { InputError } from '../../input/errors.js';
import type { Bytes } from '../../parity/cases/case.js';
import type { Register } from '../../parity/machine-state.js';
import { MachineState, REGISTERS, registerLocation } from '../../parity/machine-state.js';
import type { Span } from '../../parity/spans.js';
import { addressesIn } from '../../parity/spans.js';
import type { Field, Storage } from './contracts/fields.js';
import type { Layout } from './layout.js';
import type { RoutineMemory } from './routine-memory.js';
import { HEX_VARIABLES, type HexVariable, VARIABLE_BYTES, VARIABLES, type Variable } from './variables.js';

/** A port in JavaScript may give any name. */
export function hexVariables(name: HexVariable): readonly [Variable, Variable] {
  const pair = HEX_VARIABLES[name];
  if (pair) return pair;
  throw new RangeError(`there is no hex "${name}": use one of ${Object.keys(HEX_VARIABLES).join(', ')}`);
}

export class Workspace extends MachineState implements RoutineMemory {
  readonly layout: Layout;
  readonly #memory: Uint8Array;
  readonly #spans = new Map<string, Span>();
  readonly #fixedLocations = new Map<Field, readonly number[] | undefined>();

  constructor(cpu: Cpu, layout: Layout) {
    super(cpu);
    this.layout = layout;
    this.#memory = cpu.memory;
    for (const register of REGISTERS) this.#spans.set(register, { address: registerLocation(register), bytes: 1 });
    for (const name of VARIABLES) {
      const address = layout.variables[name];
      if (address !== undefined) this.#spans.set(name, { address, bytes: VARIABLE_BYTES[name] });
    }
  }

  locate(name: Variable | Register, index: number = 0): number {
    const span = this.#spans.get(name);
    if (!span && name in VARIABLE_BYTES) throw new InputError(`the ROM set's layout.json names no variable "${name}"`);
    if (!span) throw new RangeError(`there is no variable "${name}": docs/routines.md gives those of each routine`);
    if (index >>> 0 !== index || index >= span.bytes) throw new RangeError(`${name} has no byte ${index}`);
    return span.address + index;
  }

  get(name: Variable | Register, index?: number): number {
    return this.peek(this.locate(name, index));
  }

  set(name: Variable | Register, value: number, index?: number): void {
    this.poke(this.locate(name, index), value);
  }

  getHex(name: HexVariable, index?: number): Hex {
    const [column, row] = hexVariables(name);
    return { column: this.get(column, index), row: this.get(row, index) };
  }

  setHex(name: HexVariable, hex: Hex, index?: number): void {
    const [column, row] = hexVariables(name);
    this.set(column, hex.column, index);
    this.set(row, hex.row, index);
  }

  pointer(name: 'mapPointer' | 'screenPointer'): number {
    return this.get(name) | (this.get(name, 1) << 8);
  }

  spanOf(storage: Storage): Span {
    if ('register' in storage) return { address: registerLocation(storage.register), bytes: 1 };
    const address = 'pointer' in storage ? this.pointer(storage.pointer) : this.locate(storage.variable, storage.start);
    return { address, bytes: storage.bytes };
  }

  /** What lies behind a pointer is given as a view of memory, not a copy. */
  read(field: Field): Bytes {
    const locations = this.#locationsOf(field);
    if (!locations) {
      const { address, bytes } = this.spanOf(field.storage[0]);
      return this.#memory.subarray(address, address + bytes);
    }
    const values: number[] = [];
    for (let index = 0; index < locations.length; index++) values.push(this.peek(locations[index]));
    return values;
  }

  write(field: Field, values: Bytes): void {
    const locations = this.#locationsOf(field);
    if (locations) {
      for (let index = 0; index < locations.length; index++) this.poke(locations[index], values[index]);
      return;
    }
    const { address, bytes } = this.spanOf(field.storage[0]);
    for (let index = 0; index < bytes; index++) this.poke(address + index, values[index]);
  }

  /** Nothing for a field behind a pointer, which may move. */
  #locationsOf(field: Field): readonly number[] | undefined {
    if (!this.#fixedLocations.has(field)) {
      const isFixed = !('pointer' in field.storage[0]);
      this.#fixedLocations.set(
        field,
        isFixed ? field.storage.flatMap((part) => addressesIn(this.spanOf(part))) : undefined,
      );
    }
    return this.#fixedLocations.get(field);
  }
}
