/** Runs one of a port's functions on a machine that holds only what the recording of one call says. */

import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { FR0, RAM_END } from '../../firmware/locations.js';
import { formatAddress, formatByte } from '../../input/numbers.js';
import { quoted } from '../../input/text.js';
import { runPort } from '../port-run.js';
import { addressesIn } from '../spans.js';
import type { RecordedCall, ServiceRegisters } from './call.js';
import { isHardware } from './call-watcher.js';
import { type CallOutcome, differencesBetween, type Effects, failure, type Guard, judge } from './outcome.js';
import type { UsrCall, UsrFunction } from './usr-port.js';

const REGISTER_NAMES = ['a', 'x', 'y', 'p'] as const;

class ReplayedMachine implements Effects {
  readonly writes = new Map<number, number>();
  readonly scratch = new Set<number>();
  /** Set when the replay cannot go on, and kept even if the port catches what is thrown. */
  stopped: CallOutcome | undefined;
  servicesDone = 0;
  readonly #call: RecordedCall;
  readonly #now = new Map<number, number>();
  readonly #timesRead = new Map<number, number>();
  readonly #changes: Map<string, number>;
  /** For each register, the values still to be read, last first. */
  readonly #hardware = new Map<number, { value: number; times: number }[]>();
  /** The 6502's writes, as far as the services replayed. */
  readonly #recordedSoFar = new Map<number, number>();

  constructor(call: RecordedCall) {
    this.#call = call;
    this.#now.set(FR0, call.address & 0xff).set(FR0 + 1, call.address >> 8);
    this.#changes = new Map(call.changes.map(([address, nthRead, value]) => [`${address} ${nthRead}`, value]));
    for (const [address, value, times] of [...call.hardware].reverse()) {
      const values = this.#hardware.get(address) ?? [];
      values.push({ value, times });
      this.#hardware.set(address, values);
    }
  }

  before(address: number): number | undefined {
    return address < RAM_END ? (this.#call.reads.get(address) ?? this.#call.overwritten.get(address)) : undefined;
  }

  peek(address: number): number {
    this.#checkAddress(address);
    if (isHardware(address)) return this.#readHardware(address);
    const nthRead = (this.#timesRead.get(address) ?? 0) + 1;
    this.#timesRead.set(address, nthRead);
    const changed = this.#changes.get(`${address} ${nthRead}`);
    if (changed !== undefined) this.#now.set(address, changed);
    const value = this.#now.get(address) ?? this.#call.reads.get(address) ?? this.before(address);
    return (
      value ?? this.#fail(`the port read ${formatAddress(address)}, which the 6502 did not, so it is not recorded`)
    );
  }

  poke(address: number, value: number): void {
    this.#checkAddress(address);
    if (!Number.isInteger(value)) this.#fail(`the port poked ${quoted(String(value))}, which is not a whole number`);
    this.writes.set(address, value & 0xff);
    if (address < RAM_END) this.#now.set(address, value & 0xff);
  }

  addScratch(address: number, bytes: number): void {
    this.#checkAddress(address);
    this.#checkAddress(address + bytes - 1);
    for (const each of addressesIn({ address, bytes })) this.scratch.add(each);
  }

  system(name: string, registers: Partial<ServiceRegisters>): ServiceRegisters {
    const service = this.#call.services.at(this.servicesDone++);
    const visit = `at visit ${this.servicesDone} to the operating system`;
    if (service?.name !== name) {
      const recorded = service ? `called ${quoted(service.name)}` : 'made no more';
      this.#fail(`${visit} the port called ${quoted(String(name))}, but the 6502 ${recorded}`);
    }
    const wrong = REGISTER_NAMES.find((each) => (registers[each] ?? service.entry[each]) !== service.entry[each]);
    if (wrong) this.#fail(`${visit} the 6502 had ${formatByte(service.entry[wrong])} in ${wrong.toUpperCase()}`);
    for (const [address, value] of service.prepared) this.#recordedSoFar.set(address, value);
    const differences = differencesBetween(this.#recordedSoFar, this);
    if (differences.length > 0) this.stop(failure(`${visit} memory differs`, differences));
    for (const [address, value] of service.changed) {
      this.poke(address, value);
      this.#recordedSoFar.set(address, value);
    }
    return service.exit;
  }

  stop(outcome: CallOutcome): never {
    this.stopped ??= outcome;
    throw new Error('the replay of this call has stopped');
  }

  #readHardware(address: number): number {
    const values = this.#hardware.get(address);
    const next = values?.at(-1);
    if (!next) this.#fail(`the port read the register ${formatAddress(address)} more often than the 6502 did`);
    if (--next.times === 0) values?.pop();
    return next.value;
  }

  #checkAddress(address: number): void {
    if (Number.isInteger(address) && address >= 0 && address < MEMORY_SIZE) return;
    this.#fail(`the port used ${quoted(String(address))} as an address`);
  }

  #fail(fault: string): never {
    return this.stop(failure(fault));
  }
}

export function replayUsr(call: RecordedCall, usr: UsrFunction, guard: Guard): CallOutcome {
  const machine = new ReplayedMachine(call);
  const view: UsrCall = {
    line: call.line,
    address: call.address,
    args: [...call.args],
    peek: (address) => machine.peek(address),
    poke: (address, value) => machine.poke(address, value),
    scratch: (address, bytes = 1) => machine.addScratch(address, bytes),
    system: (name, registers = {}) => machine.system(name, registers),
    skip: () => machine.stop({ uncheckedBecause: 'the port skipped it' }),
  };
  const { returned, fault } = runPort('the port', () => guard(() => usr(view)));
  if (machine.stopped) return machine.stopped;
  if (fault !== undefined) return failure(fault);
  const missed = call.services.at(machine.servicesDone);
  if (missed) return failure(`the 6502 went on to call ${quoted(missed.name)}: replay that with system()`);
  if (returned === undefined || typeof returned === 'number') return judge(call, machine, returned);
  return failure(`the port returned a ${typeof returned}, where USR gives a number`);
}
