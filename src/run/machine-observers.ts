/** Lets several observers watch one machine, each coming and going by itself. */

import type { Cpu } from '../cpu/cpu.js';
import { combineObservers } from '../cpu/observers.js';
import type { Machine, MachineObserver } from '../machine/machine.js';

const watching = new WeakMap<Machine, readonly MachineObserver[]>();

/** As `combineObservers`, with interrupts. */
export function combineMachineObservers(...observers: (MachineObserver | undefined)[]): MachineObserver | undefined {
  const present = observers.filter((observer) => observer !== undefined);
  const combined = combineObservers(...present);
  if (!combined || present.length === 1) return combined;
  return {
    ...combined,
    interrupt(cpu: Cpu, kind: 'irq' | 'nmi'): void {
      for (const observer of present) observer.interrupt?.(cpu, kind);
    },
  };
}

/** Gives what ends the watching. */
export function watchMachine(machine: Machine, observer: MachineObserver): () => void {
  const change = (update: (observers: readonly MachineObserver[]) => readonly MachineObserver[]): void => {
    const observers = update(watching.get(machine) ?? []);
    watching.set(machine, observers);
    machine.observer = combineMachineObservers(...observers);
  };
  change((observers) => [...observers, observer]);
  return () => change((observers) => observers.filter((each) => each !== observer));
}
