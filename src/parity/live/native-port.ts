/**
 * Runs a port in the 6502's place: wherever the program comes to a routine that the port has a function for. A failure
 * of the port's is thrown out of the run's `advance`.
 */

import type { UsrStart } from '../../basic/interpreter/index.js';
import { readWord } from '../../cpu/words.js';
import { ProgramError } from '../../input/errors.js';
import type { Hook } from '../../machine/machine.js';
import type { Runner } from '../../run/runner.js';
import { describeAddress, nameOf } from '../names.js';
import { AddressSpace } from '../recording/address-space.js';
import { type CallSite, functionForCall, particularFunction } from '../replay/port-lookup.js';
import type { RoutineCall } from '../routine/routine-call.js';
import { type LivePort, LiveTallies, NO_FUNCTION, routineAddresses } from './live-port.js';
import { NativeCall, type NativeSite } from './native-call.js';
import { PORT_WAITS_AT } from './native-machine.js';
import { nativeViewOf } from './native-view.js';

type Verdict = ReturnType<Hook>;

/** VDSLST to VIMIRQ, the two of the vertical blank, BRKKY, and the 6502's own two. */
const INTERRUPT_VECTORS = [
  ...Array.from({ length: 12 }, (_, index) => 0x200 + 2 * index),
  ...[0x222, 0x224, 0x236, 0xfffa, 0xfffe],
];
const NOWHERE = -1;

export class NativePort {
  readonly tallies: LiveTallies = new LiveTallies();
  readonly #run: Runner;
  readonly #port: LivePort;
  readonly #view: RoutineCall;
  /** The calls that wait, the innermost last, each with the stack pointer at which it will go on. */
  readonly #waiting: { call: NativeCall; s: number }[] = [];
  readonly #handlers = new Set<number>();
  #running: NativeCall | undefined;
  /** A USR call's entry that the 6502 is about to run, since the port did not take it. */
  #declined = NOWHERE;

  constructor(run: Runner, port: LivePort) {
    const { machine } = run;
    const space = new AddressSpace(machine);
    this.#run = run;
    this.#port = port;
    this.#view = nativeViewOf(() => {
      if (this.#running) return this.#running;
      throw new Error('it used a call that is over');
    });
    machine.hook(PORT_WAITS_AT, () => this.#resume());
    for (const address of [...routineAddresses(port.exports), ...(port.named?.entries.keys() ?? [])]) {
      machine.hookAlso(address, () => (space.isFirmware(address) ? 'run' : this.#enterRoutine(address)));
    }
    run.observe({ usrStandIn: (start) => this.#enterUsr(start) });
  }

  /** Such a run cannot be suspended: what the function has done so far is not in the machine. */
  get isInCall(): boolean {
    return this.#waiting.some(({ s }) => s >= this.#run.cpu.s);
  }

  #enterUsr(start: UsrStart): boolean {
    const isTaken = this.#enter({ ...start, kind: 'usr' }) !== 'run';
    this.#declined = isTaken ? NOWHERE : start.address;
    return isTaken;
  }

  #enterRoutine(address: number): Verdict {
    const { memory, line = -1 } = this.#run;
    if (this.#declined === address) {
      this.#declined = NOWHERE;
      return 'run';
    }
    // One handler may go on to another that no vector leads to any more.
    if (INTERRUPT_VECTORS.some((vector) => readWord(memory, vector) === address)) this.#handlers.add(address);
    return this.#enter({ address, kind: this.#handlers.has(address) ? 'interrupt' : 'jsr', line, args: [] });
  }

  #enter(site: NativeSite): Verdict {
    const { exports, named, symbols = [] } = this.#port;
    const byName = particularFunction(exports, site) ? undefined : named?.standIn(site);
    const port = byName?.run ?? functionForCall(exports, site) ?? NO_FUNCTION;
    const heading = { ...site, name: byName?.name ?? nameOf(symbols, site.address) };
    if (typeof port === 'string') return this.#decline(heading, port);
    return this.#advance(new NativeCall(this.#run, heading, port), true);
  }

  #decline(site: CallSite & { name?: string }, reason: string): Verdict {
    this.tallies.count(site, site.name, reason);
    return 'run';
  }

  #resume(): Verdict {
    const { s } = this.#run.cpu;
    // RESET, or a handler that never came back, may have put an end to inner ones.
    while ((this.#waiting.at(-1)?.s ?? s) < s) this.#waiting.pop();
    const waiting = this.#waiting.at(-1);
    if (waiting?.s !== s) throw new ProgramError('the program came back to a call of the port that is over');
    const { machine } = waiting.call;
    if (machine.halt?.for === 'time' && machine.isCutShort()) return 'idle';
    this.#waiting.pop();
    return this.#advance(waiting.call, false);
  }

  #advance(call: NativeCall, isFirst: boolean): Verdict {
    const { heading, machine } = call;
    const { guard = (work) => work(), symbols = [] } = this.#port;
    this.#running = call;
    const halt = call.advance(this.#view, guard);
    this.#running = undefined;
    if (halt?.for === 'skip' && isFirst && !machine.hasActed) return this.#decline(heading, 'the port skipped it');
    if (halt?.for === 'skip' || halt?.for === 'fault') {
      const fault = halt.for === 'fault' ? halt.fault : 'the port skipped the call after it had begun its work';
      const line = heading.line < 0 ? '' : ` in line ${heading.line}`;
      throw new ProgramError(`at ${describeAddress(heading.address, symbols)}${line}, ${fault}`);
    }
    if (isFirst) this.tallies.count(heading, heading.name);
    if (halt) this.#waiting.push({ call, s: machine.registers.s });
    return 'moved';
  }
}
