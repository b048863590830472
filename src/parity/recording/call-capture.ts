/** Watches a run, and hands over each wanted call as it returns: its USR calls, and the routines that are chosen. */

import type { UsrStart, UsrWatcher } from '../../basic/interpreter/index.js';
import { MEMORY_SIZE } from '../../cpu/bus.js';
import type { Observer } from '../../cpu/cpu.js';
import type { Registers } from '../../cpu/state.js';
import { readWord } from '../../cpu/words.js';
import { FR0 } from '../../firmware/locations.js';
import { OS_START } from '../../run/machine/hooks.js';
import { watchMachine } from '../../run/machine-observers.js';
import type { Runner } from '../../run/runner.js';
import { contains } from '../spans.js';
import type { CallListener } from './activation.js';
import { AddressSpace, BASIC_ROM, readOnlyIn } from './address-space.js';
import type { ByteMap, WholeCall } from './call.js';
import { CallFollower } from './call-follower.js';
import { changesIn } from './memory-changes.js';
import { MemorySnapshot } from './memory-snapshot.js';
import type { PendingCall } from './open-call.js';
import { type RoutineChoice, RoutineEntries } from './routine-entries.js';
import { stackedWord } from './transfer.js';

export type WatchedRun = Pick<Runner, 'cpu' | 'machine'> & Partial<Pick<Runner, 'line'>>;

export interface CallSink {
  /** Whether a call that has returned is worth the work of sorting its accesses. */
  wants(call: PendingCall): boolean;
  /** `changed` is how its memory differs from that of the call taken before. */
  take(call: WholeCall, changed: ByteMap): void;
  lost(call: PendingCall, why: 'unreturned' | 'long'): void;
}

/** The return address and the count of arguments. */
const USR_STACKED_BYTES = 3;

/** Make it the run's `usr` observer. */
export class CallCapture implements UsrWatcher {
  /** Where USR calls go back to, known from when they begin. */
  readonly usrReturns: Set<number> = new Set();
  readonly #run: WatchedRun;
  readonly #sink: CallSink;
  readonly #space: AddressSpace;
  readonly #listener: CallListener;
  readonly #usr: CallFollower;
  /** Memory as the last call that was taken had it. */
  readonly #told = new Uint8Array(MEMORY_SIZE);
  #snapshot = MemorySnapshot.blank;
  #taken = 0;

  constructor(run: WatchedRun, sink: CallSink) {
    this.#run = run;
    this.#sink = sink;
    this.#space = new AddressSpace(run.machine);
    this.#listener = {
      returned: (call, exit, cycles) => this.#returned(call, exit, cycles),
      lost: (call, why) => sink.lost(call, why),
    };
    this.#usr = new CallFollower(run.cpu, this.#space, this.#listener);
  }

  /** Takes these routines too, from now until the function that it gives is called. */
  follow(choice: RoutineChoice): () => void {
    const run = this.#run;
    const entries = new RoutineEntries(this.#space, choice, () => run.line ?? -1);
    const follower = new CallFollower(run.cpu, this.#space, this.#listener, entries);
    const stopWatching = watchMachine(run.machine, follower);
    return () => {
      stopWatching();
      follower.abandon();
    };
  }

  begin({ line, address, args }: UsrStart): Observer | undefined {
    const { memory, pc, s } = this.#run.cpu;
    // A resumed run may be in the middle of a call, whose beginning is lost.
    if (pc !== address) return undefined;
    const stackTop = s + USR_STACKED_BYTES + 2 * args.length;
    this.usrReturns.add(stackedWord(memory, stackTop - 2) + 1);
    this.#usr.open({ kind: 'usr', line, args: [...args], stackTop });
    return this.#usr;
  }

  end(): void {
    this.#usr.close();
  }

  abandon(): void {
    this.#usr.abandon();
  }

  #returned(call: PendingCall, exit: Registers, cycles: number): void {
    if (!this.#sink.wants(call)) return;
    const { kind, line, args, entry, image } = call.opening;
    const { accesses, hardwareWrites } = call.catchUp();
    const changed = this.#changesFor(call, accesses.reads);
    this.#snapshot = this.#snapshot.with(changed);
    const layout = { system: readOnlyIn(image.guards, OS_START), readOnly: readOnlyIn(image.guards) };
    const state = { kind, entry, exit, memory: this.#snapshot, ...layout, hardwareWrites };
    const result = kind === 'usr' ? readWord(this.#run.cpu.memory, FR0) : 0;
    const heading = { number: ++this.#taken, line, address: call.address, args };
    this.#sink.take({ ...heading, ...accesses, state, result, cycles }, changed);
  }

  /** The firmware may be someone's property, so only what the call used of it is told. */
  #changesFor(call: PendingCall, reads: ByteMap): ByteMap {
    const { bytes, guards, isBasicShown } = call.opening.image;
    const places = [call.address, ...call.addEdges(new Set())].map((edge) => edge & 0xffff);
    const ranInBasic = places.some((address) => contains(BASIC_ROM, address));
    const withheld = [...readOnlyIn(guards, OS_START), ...(isBasicShown && !ranInBasic ? [BASIC_ROM] : [])];
    const read = [...reads.keys()].filter((at) => at >= BASIC_ROM.address).map((at) => [at, bytes[at]]);
    for (const { address, bytes: length } of withheld)
      bytes.set(this.#told.subarray(address, address + length), address);
    for (const [address, value] of read) bytes[address] = value;
    const changed = changesIn(this.#told, bytes);
    for (const [address, value] of changed) this.#told[address] = value;
    return changed;
  }
}
