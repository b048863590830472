/** What the cycle-exact loops need of the machine around them. */

/** Each call is one cycle of the 6502. */
export interface CycleBus {
  /** An opcode, an operand, or a read whose result is thrown away. */
  fetch(address: number): number;
  read(address: number): number;
  write(address: number, value: number): void;
  /** The first write of a read-modify-write instruction, which puts back what it read. */
  writeBack(address: number, value: number): void;
  /** Takes no cycle. The vector that an interrupt or BRK is about to read: a late NMI can still change it. */
  vector(): number;
}

/**
 * For the sprint loop, which leaves out the accesses that nothing can notice. Time is counted in slots, the cycles
 * that the 6502 gets.
 */
export interface SprintBus {
  /** The next slot. */
  slot: number;
  /** Reads in this range have effects, or depend on the time. */
  readonly ioStart: number;
  readonly ioEnd: number;
  /** Reads from here to `ioEnd` may change `memory`. */
  readonly bankingStart: number;
  /** By cell of 16 bytes: non-zero where a write is more than a change to `memory`. */
  readonly writeTraps: Uint8Array;
  /** By address: non-zero where the sprint must stop before the instruction. */
  readonly stops: Uint8Array;
  /** A read in the I/O range, as the last cycle before `slot`. */
  readBefore(slot: number, address: number): number;
  /** Makes ready for a write to a trapped cell, as the last cycle before `slot`. Gives false if it needs the cycle loop. */
  allowsWriteBefore(slot: number, address: number): boolean;
  /**
   * Makes a plain write to a trapped cell in the same way, and gives how many slots the 6502 then loses, or -1 for one
   * that needs the cycle loop. It is told how many the sprint has left, or 0 if the next instruction must start on time.
   */
  storeBefore(slot: number, address: number, value: number, slotsLeft: number): number;
  /** Whether clearing the I flag could matter before the sprint ends. */
  readonly isIrqNear: boolean;
  /** Those calls may move the start from which `slot` is counted. This says how far, for the sprint to set and read. */
  slotsPassed: number;
}

export const TRAP_SHIFT: number = 4;

/**
 * Starts instructions up to the slot `limit`, and lets none write or touch hardware past `writeLimit`. Gives false if
 * it stopped early, before an instruction that needs the cycle loop.
 */
export type SprintLoop = (limit: number, writeLimit: number) => boolean;

/** The bits of a table of watched addresses. */
export const WATCH_READS: number = 1;
export const WATCH_WRITES: number = 2;

/** How the last instruction sampled the interrupt lines. */
export interface InterruptPoll {
  /** How many cycles before the next instruction it did so. */
  lag: number;
  /** The I flag at that moment: CLI, SEI and PLP change it too late to count. */
  isMasked: boolean;
}

/** As a `lag`: the first instruction of a handler always runs. */
export const NOT_POLLED: number = 0;

export const NMI_VECTOR: number = 0xfffa;
export const RESET_VECTOR: number = 0xfffc;
export const IRQ_VECTOR: number = 0xfffe;
