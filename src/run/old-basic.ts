/** The interpreter on the stand-in operating system of `BuiltInRunner`. */

import { Cio } from '../basic/interpreter/cio.js';
import { type BasicFailure, type BasicSnapshot, Interpreter } from '../basic/interpreter/index.js';
import { Journal, SUSPENSION } from '../basic/interpreter/journal.js';
import type { UsrStart, UsrWatcher } from '../basic/interpreter/system.js';
import type { Program } from '../basic/tokens.js';
import type { Observer } from '../cpu/cpu.js';
import { AtariError } from '../firmware/errors.js';
import { KeyWanted, type OperatingSystem } from '../firmware/os/index.js';
import type { RunStatus } from './runner.js';

export type OldBasicSnapshot = BasicSnapshot & { readonly isInCall: boolean };

export class Basic {
  usrWatcher: UsrWatcher | undefined;
  readonly interpreter: Interpreter;
  readonly #os: OperatingSystem;
  #isInCall = false;
  #isWatched = false;
  #observer: Observer | undefined;

  constructor(os: OperatingSystem) {
    const journal = new Journal();
    let last: AtariError | undefined;
    const attempt = (work: () => number): number => {
      try {
        return 0x100 | work();
      } catch (error) {
        if (!(error instanceof AtariError)) throw error;
        last = error;
        return error.code << 8;
      }
    };
    const cio = new Cio(os.atari.memory, journal, {
      callCio: (channel) => attempt(() => os.commands.execute(channel, 0)),
      put: (channel, bytes) => attempt(() => Array.from(bytes, (byte) => os.cio.putByte(channel, byte)).length & 0),
      errorOf: () => last,
    });
    this.#os = os;
    this.interpreter = new Interpreter({
      atari: os.atari,
      journal,
      cio,
      peek: (address) => os.peek(address),
      pass: (cycles) => os.pass(cycles),
      usr: (call) => this.#usr(call),
      canLeave: () => false,
      leaveFor: () => {},
    });
  }

  set onLoad(onLoad: Interpreter['onLoad']) {
    this.interpreter.onLoad = onLoad;
  }

  get line(): number {
    return this.interpreter.line;
  }

  get failure(): BasicFailure | undefined {
    return this.interpreter.failure;
  }

  start(program: Program): void {
    this.interpreter.start(program);
  }

  run(budgetCycles: number): RunStatus {
    const { clock } = this.#os.atari;
    const deadline = clock.cycles + budgetCycles;
    do {
      if (this.interpreter.isAtRest) return this.failure ? 'failed' : 'ended';
      try {
        this.#os.pass(this.interpreter.step());
      } catch (error) {
        if (error instanceof KeyWanted) return 'waiting';
        if (error !== SUSPENSION) throw error;
      }
    } while (clock.cycles < deadline);
    return 'running';
  }

  snapshot(): OldBasicSnapshot {
    const { received, chores, journal, ...rest } = this.interpreter.snapshot();
    return { ...rest, journal: journal.filter((entry) => entry !== null), isInCall: this.#isInCall };
  }

  restore(snapshot: OldBasicSnapshot): void {
    this.interpreter.restore(snapshot);
    this.#isInCall = snapshot.isInCall;
  }

  #usr(call: UsrStart): number {
    const { atari } = this.#os;
    if (!this.#isInCall) {
      Object.assign(atari.cpu, { s: 0xff, p: 0x20 });
      atari.beginUsr(call.address, call.args);
      this.#isInCall = true;
      this.#isWatched = false;
    }
    if (!this.#isWatched) this.#observer = this.usrWatcher?.begin(call);
    this.#isWatched = true;
    const status = this.#os.runMachineCode(200_000, this.#observer);
    if (status !== 'returned') throw status === 'waiting' ? new KeyWanted() : SUSPENSION;
    this.#isInCall = false;
    this.usrWatcher?.end(atari.usrResult);
    return atari.usrResult;
  }
}
