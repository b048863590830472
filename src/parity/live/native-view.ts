/** The object that a port's function is given when it runs in the 6502's place. */

import { FLAG_BITS } from '../replay/locations.js';
import { CPU_FIELDS, type CpuField } from '../routine/recorded-routine.js';
import type { RoutineCall } from '../routine/routine-call.js';
import type { NativeMachine } from './native-machine.js';

export type CallHeading = Pick<RoutineCall, 'line' | 'address' | 'args'>;

function accessorOf(machine: () => NativeMachine, field: CpuField): PropertyDescriptor {
  if (field === 'a' || field === 'x' || field === 'y') {
    return {
      get: () => machine().registers[field],
      set: (value: number) => {
        if (!Number.isInteger(value)) machine().fail(`the port set ${field} to what is not a whole number`);
        machine().registers[field] = value & 0xff;
      },
    };
  }
  const bit = FLAG_BITS[CPU_FIELDS.indexOf(field)];
  return {
    get: () => (machine().registers.p & bit) !== 0,
    set: (isSet: unknown) => {
      const { registers } = machine();
      registers.p = isSet ? registers.p | bit : registers.p & ~bit;
    },
  };
}

/** One view serves for every call: `current` gives the one whose function is running. */
export function nativeViewOf(current: () => { machine: NativeMachine; heading: CallHeading }): RoutineCall {
  const machine = (): NativeMachine => current().machine;
  const view: Omit<RoutineCall, CpuField | keyof CallHeading | 's'> = {
    peek: (address) => machine().peek(address),
    poke: (address, value) => machine().poke(address, value),
    pull: () => machine().pull(),
    push: (value) => machine().push(value),
    scratch: () => {},
    system: (name, registers = {}) => machine().system(name, registers),
    skip: () => machine().stop({ for: 'skip' }),
    leave: (name) => {
      machine().leftFor = machine().entryNamed(name);
    },
  };
  for (const key of ['line', 'address', 'args'] as const) {
    Object.defineProperty(view, key, { get: () => current().heading[key], enumerable: true });
  }
  Object.defineProperty(view, 's', { get: () => machine().registers.s, enumerable: true });
  for (const field of CPU_FIELDS)
    Object.defineProperty(view, field, { ...accessorOf(machine, field), enumerable: true });
  return Object.freeze(view) as RoutineCall;
}
