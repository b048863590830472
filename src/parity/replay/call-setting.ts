/** What a recorded call took from the machine, arranged to be looked up quickly. */

import { FR0 } from '../../firmware/locations.js';
import { HARDWARE_START } from '../../machine/registers.js';
import type { ByteMap, OutsideChange, RecordedCall } from '../recording/call.js';
import { MemorySnapshot } from '../recording/memory-snapshot.js';

export interface CallSetting {
  readonly call: RecordedCall;
  readonly memory: MemorySnapshot;
  /** Below it, all is RAM. */
  readonly ramEnd: number;
  /** For each register, its values in the order read. */
  readonly hardware: ReadonlyMap<number, readonly number[]>;
  /** For each byte that changed from outside, its new values by the read that first saw them. */
  readonly changes: ReadonlyMap<number, ReadonlyMap<number, number>>;
}

const SETTINGS = new WeakMap<RecordedCall, CallSetting>();

/** An interrupt changed the byte before the code had used it, which is as good as before the call began. */
function comesFirst([address, nthRead]: OutsideChange, reads: ByteMap): boolean {
  return nthRead === 1 && reads.has(address);
}

function memoryOf({ state, address, reads, overwritten, changes }: RecordedCall): MemorySnapshot {
  const early = changes.filter((change) => comesFirst(change, reads)).map(([at, , value]) => [at, value] as const);
  if (state) return state.memory.with(early);
  return MemorySnapshot.blank.with([...overwritten, ...reads, [FR0, address & 0xff], [FR0 + 1, address >> 8]]);
}

export function settingOf(call: RecordedCall): CallSetting {
  const known = SETTINGS.get(call);
  if (known) return known;
  const hardware = new Map<number, number[]>();
  for (const [address, value, times] of call.hardware) {
    const values = hardware.get(address) ?? [];
    for (let count = 0; count < times; count++) values.push(value);
    hardware.set(address, values);
  }
  const changes = new Map<number, Map<number, number>>();
  for (const [address, nthRead, value] of call.changes.filter((change) => !comesFirst(change, call.reads))) {
    changes.set(address, (changes.get(address) ?? new Map()).set(nthRead, value));
  }
  const ramEnd = call.state ? Math.min(HARDWARE_START, ...call.state.readOnly.map(({ address }) => address)) : 0;
  const setting = { call, memory: memoryOf(call), ramEnd, hardware, changes };
  SETTINGS.set(call, setting);
  return setting;
}
