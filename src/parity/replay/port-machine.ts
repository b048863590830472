/** The machine as a port's function works on it. It follows the 6502's transcript, and stops where the port strays. */

import { MEMORY_SIZE, STACK_PAGE } from '../../cpu/bus.js';
import { BREAK, UNUSED } from '../../cpu/flags.js';
import { FR0 } from '../../firmware/locations.js';
import { formatAddress, formatByte } from '../../input/numbers.js';
import { quoted } from '../../input/text.js';
import { isHardware } from '../recording/address-space.js';
import type { ServiceRegisters, WholeCall } from '../recording/call.js';
import { type CallOutcome, failure } from '../recording/outcome.js';
import { CPU_FIELDS } from '../routine/recorded-routine.js';
import { type AccessLog, DECLARED_SCRATCH } from './access-log.js';
import type { MemoryComparison } from './differences.js';
import type { CallTranscript } from './expectation.js';
import { argumentAddress, FIRST_FIELD, FLAG_BITS, stackAfterArguments } from './locations.js';
import type { CaseStage } from './stage.js';

const REGISTER_MASKS = [
  ['a', 0xff],
  ['x', 0xff],
  ['y', 0xff],
  ['p', 0xff & ~(BREAK | UNUSED)],
] as const;
const WSYNC = 0xd40a;

function describeWrite(write: number): string {
  return `${formatByte(write & 0xff)} to ${formatAddress(write >> 8)}`;
}

export class PortMachine {
  /** Set when the run cannot go on, and kept even if the port catches what is thrown. */
  stopped: CallOutcome | undefined;
  readonly fields: Uint8Array = new Uint8Array(CPU_FIELDS.length);
  s = 0;
  leftFor: string | undefined;
  readonly #stage: CaseStage;
  readonly #log: AccessLog;
  readonly #comparison: MemoryComparison;
  /** The 6502's writes, as far as the visits made. */
  readonly #writtenSoFar = new Map<number, number>();
  #transcript: CallTranscript = { visits: [], result: 0 };
  #args: number[] | undefined;
  #visits = 0;
  #hardwareWrites = 0;

  constructor(stage: CaseStage, log: AccessLog, comparison: MemoryComparison) {
    this.#stage = stage;
    this.#log = log;
    this.#comparison = comparison;
  }

  begin(transcript: CallTranscript): void {
    const { call } = this.#stage.setting;
    this.#transcript = transcript;
    if (this.#visits > 0) this.#writtenSoFar.clear();
    this.#visits = this.#hardwareWrites = 0;
    this.stopped = this.leftFor = this.#args = undefined;
    this.s = call.state ? stackAfterArguments(call as WholeCall) : 0;
    for (let field = 0; field < this.fields.length; field++) this.fields[field] = this.#stage.get(FIRST_FIELD + field);
  }

  get args(): readonly number[] {
    const { call } = this.#stage.setting;
    this.#args ??= call.args.map((recorded, index) => {
      if (!call.state) return recorded;
      const address = argumentAddress(call as WholeCall, index);
      this.#log.port.noteRead(address);
      this.#log.port.noteRead(address + 1);
      return (this.#log.before[address] << 8) | this.#log.before[address + 1];
    });
    return this.#args;
  }

  getField(field: number): number {
    this.#log.port.noteRead(FIRST_FIELD + field);
    return this.fields[field];
  }

  setField(field: number, value: number): void {
    this.#checkWhole(value, `set ${CPU_FIELDS[field]} to`);
    this.#log.port.noteWrite(FIRST_FIELD + field, value);
    this.fields[field] = value;
  }

  setFlags(p: number): void {
    for (let field = 0; field < FLAG_BITS.length; field++) {
      if (FLAG_BITS[field] !== 0) this.setField(field, (p & FLAG_BITS[field]) === 0 ? 0 : 1);
    }
  }

  peek(address: number): number {
    const { port, emulated } = this.#log;
    this.#checkAddress(address);
    if (isHardware(address)) {
      if (port.timesRead[address] < emulated.timesRead[address]) return port.readHardware(address);
      this.#fail(`the port read the register ${formatAddress(address)} more often than the 6502 did`);
    }
    if (!this.#stage.isKnown(address) && !port.hasWritten(address) && address >> 1 !== FR0 >> 1) {
      this.#fail(`the port read ${formatAddress(address)}, which the 6502 did not, so it is not recorded`);
    }
    if (this.#stage.setting.changes.size > 0) port.expectRead(address);
    port.noteRead(address);
    port.timesRead[address]++;
    return this.#stage.memory[address];
  }

  poke(address: number, value: number): void {
    this.#checkAddress(address);
    this.#checkWhole(value, 'poked');
    this.#log.port.noteWrite(address, value);
    if (this.#stage.isRam(address)) this.#stage.memory[address] = value;
    else if (isHardware(address)) this.#writeHardware((address << 8) | (value & 0xff));
  }

  pull(): number {
    this.#checkStack();
    this.s = (this.s + 1) & 0xff;
    return this.peek(STACK_PAGE + this.s);
  }

  push(value: number): void {
    this.#checkStack();
    this.poke(STACK_PAGE + this.s, value);
    this.s = (this.s - 1) & 0xff;
  }

  scratch(address: number, bytes: number): void {
    this.#checkAddress(address);
    this.#checkAddress(address + bytes - 1);
    for (let each = address; each < address + bytes; each++) this.#log.mark(each, DECLARED_SCRATCH);
  }

  system(name: string, registers: Partial<ServiceRegisters>): ServiceRegisters {
    const visit = this.#transcript.visits.at(this.#visits++);
    const when = `at visit ${this.#visits} to the operating system`;
    if (visit?.name !== name) {
      const recorded = visit ? `called ${quoted(visit.name)}` : 'made no more';
      this.#fail(`${when} the port called ${quoted(String(name))}, but the 6502 ${recorded}`);
    }
    for (const [register, mask] of REGISTER_MASKS) {
      const had = visit.entry[register];
      if ((((registers[register] ?? had) ^ had) & mask) === 0) continue;
      this.#fail(`${when} the 6502 had ${formatByte(had)} in ${register.toUpperCase()}`);
    }
    for (const [address, value] of visit.prepared) this.#writtenSoFar.set(address, value);
    const differences = this.#comparison.differences(this.#writtenSoFar);
    if (differences.length > 0) this.stop(failure(`${when} memory differs`, differences));
    for (const [address, value] of visit.changed) {
      this.#log.port.noteWrite(address, value);
      this.#stage.memory[address] = value;
      this.#writtenSoFar.set(address, value);
    }
    return { ...visit.exit };
  }

  /** What the 6502 did that the port has yet to do. */
  get omission(): string | undefined {
    const visit = this.#transcript.visits[this.#visits];
    if (visit) return `the 6502 went on to call ${quoted(visit.name)}: replay that with system()`;
    const write = this.#transcript.hardwareWrites?.[this.#hardwareWrites];
    return write === undefined ? undefined : `the 6502 went on to write ${describeWrite(write)}`;
  }

  stop(outcome: CallOutcome): never {
    this.stopped ??= outcome;
    throw new Error('the replay of this call has stopped');
  }

  #writeHardware(write: number): void {
    if (!this.#transcript.hardwareWrites) return;
    const expected = this.#transcript.hardwareWrites.at(this.#hardwareWrites++);
    if (expected === write) return;
    // Any value at all makes the 6502 wait for the end of the line.
    if (write >> 8 === WSYNC && expected !== undefined && expected >> 8 === WSYNC) {
      this.#log.port.noteWrite(WSYNC, expected);
      return;
    }
    const theirs = expected === undefined ? 'made no more' : `wrote ${describeWrite(expected)}`;
    const when = `at write ${this.#hardwareWrites} to the hardware`;
    this.#fail(`${when} the port wrote ${describeWrite(write)}, but the 6502 ${theirs}`);
  }

  #checkAddress(address: number): void {
    if (Number.isInteger(address) && address >= 0 && address < MEMORY_SIZE) return;
    this.#fail(`the port used ${quoted(String(address))} as an address`);
  }

  #checkWhole(value: number, deed: string): void {
    if (!Number.isInteger(value)) this.#fail(`the port ${deed} ${quoted(String(value))}, which is not a whole number`);
  }

  #checkStack(): void {
    if (this.#stage.setting.call.state) return;
    this.stop({ uncheckedBecause: 'the port uses the stack, which a recording of version 1 lacks: record it again' });
  }

  #fail(fault: string): never {
    return this.stop(failure(fault));
  }
}
