/** The object that a port's function is given. Its members are its own, so that they can be destructured and spread. */

import { CPU_FIELDS } from '../routine/recorded-routine.js';
import type { RoutineCall } from '../routine/routine-call.js';
import { FLAG_BITS } from './locations.js';
import type { PortMachine } from './port-machine.js';
import type { CaseStage } from './stage.js';

function accessorOf(machine: PortMachine, field: number): PropertyDescriptor {
  if (FLAG_BITS[field] === 0) {
    return { get: () => machine.getField(field), set: (value: number) => machine.setField(field, value) };
  }
  return { get: () => machine.getField(field) === 1, set: (value: unknown) => machine.setField(field, value ? 1 : 0) };
}

/** One view serves for every call. */
export function portViewOf(machine: PortMachine, stage: CaseStage): RoutineCall {
  const view: Omit<RoutineCall, (typeof CPU_FIELDS)[number] | 'line' | 'address' | 'args' | 's'> = {
    peek: (address) => machine.peek(address),
    poke: (address, value) => machine.poke(address, value),
    pull: () => machine.pull(),
    push: (value) => machine.push(value),
    scratch: (address, bytes = 1) => machine.scratch(address, bytes),
    system: (name, registers = {}) => machine.system(name, registers),
    skip: () => machine.stop({ uncheckedBecause: 'the port skipped it' }),
    leave: (name) => {
      machine.leftFor = String(name);
    },
  };
  const accessors: (readonly [string, PropertyDescriptor])[] = [
    ['line', { get: () => stage.setting.call.line }],
    ['address', { get: () => stage.setting.call.address }],
    ['args', { get: () => machine.args }],
    ['s', { get: () => machine.s }],
    ...CPU_FIELDS.map((name, field) => [name, accessorOf(machine, field)] as const),
  ];
  for (const [name, accessor] of accessors) Object.defineProperty(view, name, { ...accessor, enumerable: true });
  return Object.freeze(view) as RoutineCall;
}
