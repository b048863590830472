/**
 * The state that both sides start from: a recorded call, and the changes that make a generated case of it. Going from
 * one case to the next touches only what differs.
 */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { RAM_END } from '../../firmware/locations.js';
import { isHardware } from '../recording/address-space.js';
import type { RecordedCall } from '../recording/call.js';
import { MemorySnapshot } from '../recording/memory-snapshot.js';
import { CPU_FIELDS } from '../routine/recorded-routine.js';
import { contains } from '../spans.js';
import { type CallSetting, settingOf } from './call-setting.js';
import {
  CALL_LOCATIONS,
  FIRST_FIELD,
  FIRST_HARDWARE_READ,
  fieldOf,
  hardwareLocation,
  hardwareReadAt,
  READS_PER_REGISTER,
} from './locations.js';

export class CaseStage {
  readonly #values = new Uint8Array(CALL_LOCATIONS);
  readonly memory: Uint8Array = this.#values.subarray(0, MEMORY_SIZE);
  /** The first `changeCount` are the locations that have been set. */
  readonly changed: Int32Array = new Int32Array(CALL_LOCATIONS);
  changeCount = 0;
  readonly #isChanged = new Uint8Array(CALL_LOCATIONS);
  readonly #recorded = new Uint8Array(CALL_LOCATIONS);
  #setting: CallSetting | undefined;

  get setting(): CallSetting {
    if (!this.#setting) throw new Error('no call is on the stage');
    return this.#setting;
  }

  /** Sets the call up as it was recorded. */
  load(call: RecordedCall): void {
    while (this.changeCount > 0) {
      const location = this.changed[--this.changeCount];
      this.#values[location] = this.#recorded[location];
      this.#isChanged[location] = 0;
    }
    if (call === this.#setting?.call) return;
    const setting = settingOf(call);
    setting.memory.copyTo(this.memory, this.#setting?.memory ?? MemorySnapshot.blank);
    this.#setting = setting;
    for (let field = 0; field < CPU_FIELDS.length; field++) {
      this.#values[FIRST_FIELD + field] = call.state ? fieldOf(call.state.entry, field) : 0;
    }
  }

  /** Forgets what is on the stage, even if a case was cut short there. */
  reset(): void {
    this.#values.fill(0);
    this.#isChanged.fill(0);
    this.changeCount = 0;
    this.#setting = undefined;
  }

  get(location: number): number {
    if (location < FIRST_HARDWARE_READ) return this.#values[location];
    const { address, nth } = hardwareReadAt(location);
    return this.hardwareValue(address, nth);
  }

  set(location: number, value: number): void {
    if (this.#isChanged[location] === 0) {
      this.#recorded[location] = this.get(location);
      this.#isChanged[location] = 1;
      this.changed[this.changeCount++] = location;
    }
    this.#values[location] = value;
  }

  recordedValue(location: number): number {
    return this.#isChanged[location] === 1 ? this.#recorded[location] : this.get(location);
  }

  /** Past the recorded reads it is noise, so that a loop that waits for a value ends. */
  hardwareValue(address: number, nth: number): number {
    const location = hardwareLocation(address, nth);
    if (nth < READS_PER_REGISTER && this.#isChanged[location] === 1) return this.#values[location];
    return this.setting.hardware.get(address)?.[nth] ?? Math.imul(address + nth, 0x9e3779b9) >>> 24;
  }

  /** Whether a write there is kept. */
  isRam(address: number): boolean {
    const { ramEnd, call } = this.setting;
    if (address < ramEnd) return true;
    if (!call.state) return address < RAM_END;
    return !isHardware(address) && !call.state.readOnly.some((span) => contains(span, address));
  }

  /** A recording of version 1 holds only the bytes that the 6502 used. */
  isKnown(address: number): boolean {
    const { state, reads, overwritten } = this.setting.call;
    return state !== undefined || reads.has(address) || overwritten.has(address);
  }
}
