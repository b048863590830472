/** One subject against one port, case by case, under the parity rule and the contract. */

import type { Observer } from '../cpu/cpu.js';
import { combineObservers } from '../cpu/observers.js';
import { Auditor } from './audit/auditor.js';
import { Footprint } from './audit/footprint.js';
import type { PortBinding } from './audit/port-auditor.js';
import { PortAuditor } from './audit/port-auditor.js';
import { Rights } from './audit/rights.js';
import type { Case, CaseSource } from './cases/case.js';
import type { CaseSetup } from './cases/case-setup.js';
import { Comparison, type Mismatch } from './comparison.js';
import type { NamedSpan } from './names.js';
import type { Subject } from './subject.js';
import { namesAt, outputOnlyAddresses } from './subject.js';

/** A subject, a port of it, and where its cases come from. */
export interface Experiment<Name extends string = string> {
  readonly subject: Subject<Name>;
  readonly cases: CaseSource;
  /** On a machine of its own. */
  newTrial(): Trial;
}

export class Trial {
  readonly #subject: Subject;
  readonly #setup: CaseSetup;
  readonly #meetsNeeds: () => boolean;
  readonly auditor: Auditor;
  readonly footprints: readonly [emulated: Footprint, native: Footprint];
  readonly #rights: Rights;
  readonly #portAuditor: PortAuditor;
  readonly #comparison: Comparison;
  readonly #auditedPort = (): unknown => this.#portAuditor.run(this.#setup.args);
  readonly #pureOutputs: readonly number[];
  #loadAddress = 0;
  readonly #symbols = (): NamedSpan[] => namesAt(this.#subject, this.#loadAddress);

  /** `meetsNeeds` says whether the case that is set meets the routine's precondition. */
  constructor(subject: Subject, setup: CaseSetup, port: PortBinding, meetsNeeds: () => boolean = () => true) {
    const { atari, state } = setup.machine;
    this.#subject = subject;
    this.#setup = setup;
    this.#meetsNeeds = meetsNeeds;
    this.#rights = new Rights(subject, state);
    this.footprints = [new Footprint(this.#rights), new Footprint(this.#rights)];
    this.auditor = new Auditor(subject, atari.cpu, this.#rights, this.footprints[0]);
    this.#portAuditor = new PortAuditor(state, port, this.#rights, this.footprints[1]);
    this.#comparison = new Comparison(setup.machine);
    this.#pureOutputs = outputOnlyAddresses(subject);
  }

  /** Of the last call. */
  get cycles(): number {
    return this.#comparison.cycles;
  }

  /** Makes the call that the setup is set for, and leaves memory as the 6502 left it. */
  call(testCase: Case, observer?: Observer, walkedByte: number = -1): Mismatch | undefined {
    this.#loadAddress = testCase.loadAddress;
    this.#rights.followPointers();
    for (const footprint of this.footprints) footprint.begin(walkedByte);
    this.auditor.begin(testCase.loadAddress, this.#setup.args.length);
    const watcher = observer ? combineObservers(this.auditor, observer) : this.auditor;
    const mismatch = this.#comparison.compare(this.#subject, this.#auditedPort, watcher, this.#setup.args);
    const [breach, portBreach] = [this.auditor.end(), this.#portAuditor.breach(this.#symbols)];
    const fault = breach ?? (portBreach && `the native side ${portBreach}`);
    if (fault !== undefined) return { differences: [], fault };
    this.#noteOneSidedOutputs();
    return mismatch;
  }

  /** Sets the case up, calls, and tidies up after a failure, so that no case depends on an earlier one. */
  run(testCase: Case, walkedByte?: number): Mismatch | 'unmet' | undefined {
    this.#setup.set(this.#subject, testCase);
    if (!this.#meetsNeeds()) return 'unmet';
    const mismatch = this.call(testCase, undefined, walkedByte);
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
