/** What the interpreter needs of the machine that it runs on. */

import type { Observer } from '../../cpu/cpu.js';
import type { Cio } from './cio.js';
import type { Journal } from './journal.js';

export interface UsrStart {
  readonly line: number;
  readonly address: number;
  readonly args: readonly number[];
}

export interface UsrWatcher {
  begin(call: UsrStart): Observer | undefined;
  end(result: number): void;
  /** In place of `end`, if the code has left for good, as by restarting BASIC. */
  abandon?(): void;
}

export interface BasicSystem {
  readonly atari: {
    readonly memory: Uint8Array;
    peek(address: number): number;
    poke(address: number, value: number): void;
  };
  readonly journal: Journal;
  readonly cio: Cio;
  /** PEEK as a program does it: a look at the keyboard or the controls is noticed. */
  peek(address: number): number;
  /** Lets a little time pass within a statement. */
  pass(cycles: number): void;
  /** To be called as a step of the journal, since it suspends the statement. */
  usr(call: UsrStart): number;
  /** Whether there is anything to hand the machine over to, as `leaveFor` does for good. */
  canLeave(): boolean;
  leaveFor(place: 'DOS' | 'BYE'): void;
}
