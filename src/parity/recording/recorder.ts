/** Keeps each USR call of a running program, as lines of a recording. */

import type { UsrWatcher } from '../../basic/interpreter/index.js';
import type { Observer } from '../../cpu/cpu.js';
import { RAM_END } from '../../firmware/locations.js';
import type { Runner } from '../../run/runner.js';
import type { ByteMap, RecordedCall } from './call.js';
import { callLine, endLine, headerLine } from './call-lines.js';
import { CallWatcher } from './call-watcher.js';
import { changesInRam } from './memory-changes.js';
import { OwnCode } from './own-code.js';

type Opening = Pick<RecordedCall, 'line' | 'address' | 'args'>;

/** Whether the routine at an address has a contract, so that its calls must keep the whole of RAM. */
export type ContractTest = (memory: Uint8Array, address: number) => boolean;

export class CallRecorder implements UsrWatcher {
  readonly #run: Pick<Runner, 'cpu' | 'machine'>;
  readonly #write: (line: string) => void;
  readonly #hasContract: ContractTest;
  /** RAM as a reader of the lines so far knows it. */
  readonly #told = new Uint8Array(RAM_END);
  #current: { opening: Opening; memory: ByteMap | undefined; watcher: CallWatcher } | undefined;
  #calls = 0;

  /** Make it the run's `usr` observer. `write` gets each line with its newline. */
  constructor(
    run: Pick<Runner, 'cpu' | 'machine'>,
    write: (line: string) => void,
    hasContract: ContractTest = () => false,
  ) {
    this.#hasContract = hasContract;
    this.#run = run;
    this.#write = write;
    write(headerLine());
  }

  begin({ line, address, args }: Opening): Observer | undefined {
    const { cpu, machine } = this.#run;
    const { memory } = cpu;
    // A resumed run may be in the middle of a call, whose beginning is lost.
    if (cpu.pc !== address) return undefined;
    this.#current = {
      opening: { line, address, args: [...args] },
      // A port of a named routine may read all of its contract's inputs, even those that the 6502 had no need of.
      memory: this.#hasContract(memory, address) ? changesInRam(this.#told, memory) : undefined,
      watcher: new CallWatcher(cpu, args.length),
    };
    const { watcher } = this.#current;
    return new OwnCode(machine, watcher);
  }

  end(result: number): void {
    if (!this.#current) return;
    const { opening, memory, watcher } = this.#current;
    this.#current = undefined;
    // The code may have ended with a jump to the operating system.
    watcher.endVisit();
    for (const [address, value] of memory ?? []) this.#told[address] = value;
    this.#write(callLine({ number: ++this.#calls, ...opening, ...watcher.accesses, memory, result }));
  }

  abandon(): void {
    this.#current = undefined;
  }

  /** Ends the recording. A call that has not returned is left out. */
  finish(): void {
    this.#current = undefined;
    this.#write(endLine(this.#calls));
  }
}
