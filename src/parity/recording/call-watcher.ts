/** Sorts the accesses of one call into what it took from the machine and what it left there. */

import { STACK_PAGE } from '../../cpu/bus.js';
import { WRITE_PROTECTED } from '../../machine/memory-map.js';
import { isHardware } from './address-space.js';
import type { HardwareWrite, OutsideChange, RecordedCall, ServiceVisit } from './call.js';
import type { AccessReader, Stay } from './event-log.js';
import type { CallImage } from './memory-image.js';

export { isHardware };

/** Hardware reads and writes, outside changes and bytes of services that one call may keep. */
export const MOST_EVENTS = 250_000;

type Accesses = Pick<
  RecordedCall,
  'reads' | 'hardware' | 'changes' | 'services' | 'writes' | 'overwritten' | 'incomplete'
>;

export class CallWatcher implements AccessReader {
  readonly hardwareWrites: HardwareWrite[] = [];
  readonly #image: CallImage;
  readonly #stackTop: number;
  readonly #keepsWriteOrder: boolean;
  readonly #reads = new Map<number, number>();
  readonly #writes = new Map<number, number>();
  readonly #overwritten = new Map<number, number>();
  /** What the code has reason to think that each byte holds. */
  readonly #expected = new Map<number, number>();
  readonly #timesRead = new Map<number, number>();
  readonly #hardware: [address: number, value: number, times: number][] = [];
  readonly #changes: OutsideChange[] = [];
  readonly #services: ServiceVisit[] = [];
  #prepared = new Map<number, number>();
  #events = 0;

  /** `image` is memory as the call began. The stack up to the pointer `stackTop` is the call's own, and is left out. */
  constructor(image: CallImage, stackTop: number, keepsWriteOrder: boolean) {
    this.#image = image;
    this.#stackTop = STACK_PAGE + Math.min(stackTop, 0xff);
    this.#keepsWriteOrder = keepsWriteOrder;
  }

  get accesses(): Accesses {
    return {
      reads: this.#reads,
      hardware: this.#hardware,
      changes: this.#changes,
      services: this.#services,
      writes: this.#writes,
      overwritten: this.#overwritten,
      incomplete: this.#events > MOST_EVENTS || undefined,
    };
  }

  read(address: number, value: number): void {
    if (isHardware(address)) this.#readHardware(address, value);
    else if (!this.#isOwnStack(address)) this.#readMemory(address, value);
  }

  write(address: number, value: number, previous: number): void {
    if (this.#isOwnStack(address)) return;
    if (this.#keepsWriteOrder && isHardware(address) && this.#hasRoomFor(1)) this.hardwareWrites.push([address, value]);
    this.#noteWrite(address, value, previous);
    this.#prepared.set(address, value);
  }

  visit({ name, entry, exit, before, ...stay }: Stay): void {
    const changed = new Map([...stay.changed].filter(([address]) => !this.#isOwnStack(address)));
    for (const [address, value] of changed) this.#noteWrite(address, value, before.get(address) ?? 0);
    if (this.#hasRoomFor(1 + changed.size + this.#prepared.size)) {
      this.#services.push({ name, prepared: this.#prepared, entry, changed, exit });
    }
    this.#prepared = new Map();
  }

  #readMemory(address: number, value: number): void {
    const nthRead = (this.#timesRead.get(address) ?? 0) + 1;
    const expected = this.#expected.get(address);
    this.#timesRead.set(address, nthRead);
    if (expected === value) return;
    this.#expected.set(address, value);
    if (expected === undefined) this.#reads.set(address, value);
    const hasChanged = value !== (expected ?? this.#image.bytes[address]);
    if (hasChanged && this.#hasRoomFor(1)) this.#changes.push([address, nthRead, value]);
  }

  #readHardware(address: number, value: number): void {
    const last = this.#hardware.at(-1);
    if (last?.[0] === address && last[1] === value) last[2]++;
    else if (this.#hasRoomFor(1)) this.#hardware.push([address, value, 1]);
  }

  #noteWrite(address: number, value: number, previous: number): void {
    this.#writes.set(address, value);
    if (this.#image.guards[address >> 8] & WRITE_PROTECTED) return;
    if (!this.#overwritten.has(address)) this.#overwritten.set(address, previous);
    this.#expected.set(address, value);
  }

  #isOwnStack(address: number): boolean {
    return address >= STACK_PAGE && address <= this.#stackTop;
  }

  #hasRoomFor(events: number): boolean {
    this.#events += events;
    return this.#events <= MOST_EVENTS;
  }
}
