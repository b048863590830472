/** One USR call as a recording keeps it: enough to run a port from the same state and judge what it leaves. */

/** Values by address. */
export type ByteMap = ReadonlyMap<number, number>;

/** Reads of one hardware register that came one after another and gave the same value. */
export type HardwareRead = readonly [address: number, value: number, times: number];

/** A byte of RAM that the clock, the keyboard or an interrupt had changed when the code read it for the nth time. */
export type OutsideChange = readonly [address: number, nthRead: number, value: number];

export interface ServiceRegisters {
  readonly a: number;
  readonly x: number;
  readonly y: number;
  readonly p: number;
}

/** A visit to the operating system from inside the call. */
export interface ServiceVisit {
  readonly name: string;
  /** What the code wrote since the call began, or since the previous visit. */
  readonly prepared: ByteMap;
  readonly entry: ServiceRegisters;
  readonly changed: ByteMap;
  readonly exit: ServiceRegisters;
}

export interface RecordedCall {
  /** From 1. */
  readonly number: number;
  readonly line: number;
  readonly address: number;
  readonly args: readonly number[];
  /** RAM and ROM that the code read before writing it. */
  readonly reads: ByteMap;
  readonly hardware: readonly HardwareRead[];
  readonly changes: readonly OutsideChange[];
  readonly services: readonly ServiceVisit[];
  /** The last value of each byte written, by the code or by a service. */
  readonly writes: ByteMap;
  /** What those bytes held before. */
  readonly overwritten: ByteMap;
  /** Only for a call that the recorder was told has a contract: all that has changed in RAM since the previous such call began. */
  readonly memory?: ByteMap;
  /** The hardware reads, changes or services were too many to keep. */
  readonly incomplete?: boolean;
  readonly result: number;
  readonly cycles: number;
}
