/** Attaches several observers to the CPU at once. */

import type { Cpu, Observer } from './cpu.js';

/** Calls each in turn. With none it gives undefined, which keeps the CPU on its fast loop. */
export function combineObservers(...observers: (Observer | undefined)[]): Observer | undefined {
  const present = observers.filter((observer) => observer !== undefined);
  if (present.length <= 1) return present[0];
  return {
    instruction(cpu: Cpu): void {
      for (const observer of present) observer.instruction(cpu);
    },
    read(address: number, value: number): void {
      for (const observer of present) observer.read(address, value);
    },
    write(address: number, value: number, previous: number): void {
      for (const observer of present) observer.write(address, value, previous);
    },
  };
}
