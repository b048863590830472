/** Replays recorded calls against a port of a subject, which has the same rights as in a generated case. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { Cpu } from '../../cpu/cpu.js';
import type { PortBinding } from '../audit/port-auditor.js';
import { PortAuditor } from '../audit/port-auditor.js';
import { Rights } from '../audit/rights.js';
import { CaseDice } from '../cases/case-dice.js';
import { MachineState, REGISTERS, registerLocation } from '../machine-state.js';
import { runPort } from '../port-run.js';
import type { Subject } from '../subject.js';
import { namesAt, outputOnlyAddresses, scratchOf } from '../subject.js';
import { WriteLog } from '../write-log.js';
import type { ByteMap, RecordedCall } from './call.js';
import type { CallOutcome, Guard } from './outcome.js';
import { failure, judge } from './outcome.js';

export class SubjectReplay {
  /** RAM as it was when the call last followed began. */
  readonly cpu: Cpu = new Cpu();
  readonly #state = new MachineState(this.cpu);
  readonly #rights = new Map<Subject, Rights>();
  readonly #log = new WriteLog();
  readonly #dice = new CaseDice(1);

  /** Must be told of every call, in order. Says whether the call keeps the whole of RAM, as `replay` needs. */
  follow(call: RecordedCall): boolean {
    if (call.state?.kind === 'usr') {
      call.state.memory.copyTo(this.cpu.memory);
      return true;
    }
    for (const [address, value] of call.memory ?? []) this.cpu.memory[address] = value;
    return call.memory !== undefined;
  }

  replay(call: RecordedCall, subject: Subject, loadAddress: number, port: PortBinding, guard: Guard): CallOutcome {
    const { memory } = this.cpu;
    const scratch = new Set(scratchOf(subject));
    const recorded = memory.slice();
    // What the last call left behind must not do the port's work for it.
    for (const location of [...scratch, ...outputOnlyAddresses(subject), ...REGISTERS.map(registerLocation)]) {
      this.#state.poke(location, this.#state.peek(location) ^ this.#dice.between(1, 255));
    }
    const auditor = new PortAuditor(this.#state, port, this.#rightsOf(subject));
    const { fault, writes } = this.#run(() => guard(() => auditor.run(call.args)));
    const breach = auditor.breach(() => namesAt(subject, loadAddress));
    const complaint = breach ? `the port ${breach}` : fault;
    const before = (address: number): number => memory[address];
    const outcome = complaint === undefined ? judge(call, { writes, scratch, before }) : failure(complaint);
    memory.set(recorded);
    return outcome;
  }

  #rightsOf(subject: Subject): Rights {
    const rights = this.#rights.get(subject) ?? new Rights(subject, this.#state);
    this.#rights.set(subject, rights);
    rights.followPointers();
    return rights;
  }

  /** Leaves memory as it was. */
  #run(work: () => unknown): { fault: string | undefined; writes: ByteMap } {
    const log = this.#log;
    log.clear();
    this.#state.onWrite = (location, previous) => {
      if (location < MEMORY_SIZE) log.note(location, previous);
    };
    const { fault } = runPort('the port', work);
    this.#state.onWrite = undefined;
    const written = [...log.locations.subarray(0, log.count)];
    const writes = new Map(written.map((address) => [address, this.cpu.memory[address]]));
    log.undo(this.#state);
    return { fault, writes };
  }
}
