/** The address space: 64 KiB of plain memory, with an optional bus in front of its ROM and hardware registers. */

export const MEMORY_SIZE: number = 0x10000;
export const STACK_PAGE: number = 0x0100;

/**
 * Writes at or above `ramEnd`, and data reads from `ioStart` up to `ioEnd`, go to the bus; all else is plain memory.
 * Zero page and the stack are always plain. Inside `read` and `write` the CPU's `cycles` counts to the end of the
 * running instruction, but its registers may be stale.
 */
export interface Bus {
  readonly ramEnd: number;
  readonly ioStart: number;
  readonly ioEnd: number;
  read(address: number): number;
  write(address: number, value: number): void;
}

/** Claims no address, so it is never called. */
export const NO_BUS: Bus = {
  ramEnd: MEMORY_SIZE,
  ioStart: MEMORY_SIZE,
  ioEnd: MEMORY_SIZE,
  read: () => 0,
  write: () => {},
};

interface Clock {
  cycles: number;
}

// The loops count cycles down in a local, so these two bring the CPU's clock up to date before the bus can look at it.
export function readBus(clock: Clock, bus: Bus, remaining: number, deadline: number, address: number): number {
  clock.cycles = deadline - remaining;
  return bus.read(address);
}

export function writeBus(
  clock: Clock,
  bus: Bus,
  remaining: number,
  deadline: number,
  address: number,
  value: number,
): void {
  clock.cycles = deadline - remaining;
  bus.write(address, value);
}
