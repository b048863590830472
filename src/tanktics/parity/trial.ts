/** One routine against one twin, case by case, under the parity rule and the contract. */

import type { Observer } from '../../cpu/cpu.js';
import { combineObservers } from '../../cpu/observers.js';
import { pureOutputsOf } from '../routines/clobbers.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import type { Routine } from '../routines/routine-memory.js';
import { type NamedSpan, symbolsOf } from '../routines/symbols.js';
import { Auditor } from './auditor.js';
import type { Case } from './case.js';
import type { CaseSetup } from './case-setup.js';
import { Comparison, type Mismatch } from './comparison.js';
import { Footprint } from './footprint.js';
import { PortAuditor } from './port-auditor.js';
import { Rights } from './rights.js';

export class Trial {
  readonly setup: CaseSetup;
  readonly auditor: Auditor;
  readonly footprints: readonly [emulated: Footprint, native: Footprint];
  readonly #rights: Rights;
  readonly #portAuditor: PortAuditor;
  readonly #comparison: Comparison;
  readonly #auditedTwin: Routine;
  readonly #pureOutputs: readonly number[];
  #loadAddress = 0;
  readonly #symbols = (): NamedSpan[] => symbolsOf(this.setup.rig.rom.layout, this.#loadAddress);

  constructor(setup: CaseSetup, routine: RoutineName, twin: Routine) {
    const { rig } = setup;
    this.setup = setup;
    this.#rights = new Rights(rig.rom, rig.workspace, routine);
    this.footprints = [new Footprint(this.#rights), new Footprint(this.#rights)];
    this.auditor = new Auditor(rig, this.#rights, this.footprints[0]);
    this.#portAuditor = new PortAuditor(rig.workspace, this.#rights, this.footprints[1]);
    this.#comparison = new Comparison(rig);
    this.#auditedTwin = () => this.#portAuditor.run(twin);
    this.#pureOutputs = pureOutputsOf(routine, rig.rom.layout);
  }

  /** Of the last call. */
  get cycles(): number {
    return this.#comparison.cycles;
  }

  /** Makes the call that the setup is set for, and leaves memory as the 6502 left it. */
  call(testCase: Case, observer?: Observer, walkedMapByte: number = -1): Mismatch | undefined {
    this.#loadAddress = testCase.loadAddress;
    this.#rights.followPointer();
    for (const footprint of this.footprints) footprint.begin(walkedMapByte);
    this.auditor.begin(testCase.loadAddress);
    const watcher = observer ? combineObservers(this.auditor, observer) : this.auditor;
    const mismatch = this.#comparison.compare(testCase.routine, this.#auditedTwin, 'code', watcher);
    const [breach, portBreach] = [this.auditor.end(), this.#portAuditor.breach(this.#symbols)];
    const fault = breach ?? (portBreach && `the native side ${portBreach}`);
    if (fault !== undefined) return { differences: [], fault };
    this.#noteOneSidedOutputs();
    return mismatch;
  }

  /** Sets the setup, calls, and tidies up after a failure, so that no case depends on an earlier one. */
  run(testCase: Case, walkedMapByte?: number): Mismatch | 'unmet' | undefined {
    if (this.setup.set(testCase) !== undefined) return 'unmet';
    const mismatch = this.call(testCase, undefined, walkedMapByte);
    if (mismatch) this.#comparison.undo();
    return mismatch;
  }

  /** An output that only one side wrote can agree only by the luck of the noise, so it counts as read. */
  #noteOneSidedOutputs(): void {
    const [emulated, native] = this.footprints;
    for (const address of this.#pureOutputs) {
      if (emulated.hasWritten(address)) native.read(address);
      else if (native.hasWritten(address)) emulated.read(address);
    }
  }
}
