/** Runs a call again, perhaps from a changed beginning, and gives it as a recording would have it. */

import type { Cpu, Observer } from '../../cpu/cpu.js';
import { combineObservers } from '../../cpu/observers.js';
import { readWord } from '../../cpu/words.js';
import { FR0 } from '../../firmware/locations.js';
import { WRITE_PROTECTED } from '../../machine/memory-map.js';
import { HARDWARE_END, HARDWARE_START } from '../../machine/registers.js';
import type { WholeCall } from './call.js';
import { CallWatcher } from './call-watcher.js';
import type { CallImage } from './memory-image.js';
import { Rerun, type RerunOptions, type RerunStop } from './rerun.js';
import { copyRegisters } from './transfer.js';

export interface Retake {
  readonly stop: RerunStop;
  readonly cpu: Cpu;
  readonly call: WholeCall;
  /** Hardware registers that it read, and that the recording has no value for. */
  readonly unrecorded: ReadonlySet<number>;
}

function imageOf({ state }: WholeCall, memory: Uint8Array): CallImage {
  const guards = new Uint8Array(0x100).fill(WRITE_PROTECTED, HARDWARE_START >> 8, HARDWARE_END >> 8);
  for (const { address, bytes } of state.readOnly) guards.fill(WRITE_PROTECTED, address >> 8, (address + bytes) >> 8);
  return { bytes: memory.slice(), guards, isBasicShown: false };
}

/** `watch` is given the 6502 before it starts. */
export function retakeCall(
  start: WholeCall,
  isChanged: boolean,
  watch: (cpu: Cpu) => Pick<RerunOptions, 'observer' | 'onVisit' | 'afterVisit'> = () => ({}),
): Retake {
  const rerun = new Rerun(start);
  const { cpu } = rerun;
  const { kind, entry, exit } = start.state;
  const watcher = new CallWatcher(imageOf(start, cpu.memory), Math.max(exit.s, entry.s + 2), kind !== 'usr');
  const accesses: Observer = {
    instruction: () => {},
    read: (address, value) => watcher.read(address, value),
    write: (address, value, previous) => watcher.write(address, value, previous),
  };
  const { observer, onVisit, afterVisit } = watch(cpu);
  const stop = rerun.run({
    observer: combineObservers(accesses, observer),
    computesFloats: isChanged,
    afterVisit,
    onVisit(visit, cpu): void {
      const before = new Map([...visit.changed.keys()].map((address) => [address, cpu.memory[address]]));
      const { a, x, y, p } = cpu;
      watcher.visit({ ...visit, entry: { a, x, y, p }, before });
      onVisit?.(visit, cpu);
    },
  });
  const state = { ...start.state, exit: copyRegisters(cpu), hardwareWrites: watcher.hardwareWrites };
  const result = kind === 'usr' ? readWord(cpu.memory, FR0) : 0;
  const call = { ...start, ...watcher.accesses, state, result, cycles: cpu.cycles };
  return { stop, cpu, call, unrecorded: rerun.inputs.unrecorded };
}
