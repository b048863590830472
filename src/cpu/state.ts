/** What the CPU shares with its generated run loops. */

export interface Registers {
  a: number;
  x: number;
  y: number;
  s: number;
  p: number;
  pc: number;
}

export interface CpuState extends Registers {
  readonly memory: Uint8Array;
  cycles: number;
  instructions: number;
}

/** Why a run ended. */
export type Stop = 'budget' | 'until' | 'unknown-opcode';

/** An observer only watches: what it changes in the CPU's registers or counters is overwritten. */
export interface ObserverOf<State extends CpuState> {
  /** Before each instruction that will run; the CPU's registers, cycles and instructions are current. */
  instruction(cpu: State): void;
  /** Data accesses, stack and indirect pointers included; opcode and operand fetches and dummy accesses not. */
  read(address: number, value: number): void;
  /** Before the write lands. `previous` is what memory holds, even where the bus answers for the address. */
  write(address: number, value: number, previous: number): void;
}
