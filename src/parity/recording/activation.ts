/**
 * One strand of the 6502's work, with the calls that are open in it: the main program, an interrupt, or a stay in the
 * operating system. What one strand does is no part of another's calls.
 */

import type { Registers } from '../../cpu/state.js';
import type { ServiceRegisters } from './call.js';
import { EventLog } from './event-log.js';
import { Frames } from './frames.js';
import type { CallImage } from './memory-image.js';
import type { PendingCall } from './open-call.js';
import type { Transfer } from './transfer.js';

/** The accesses and jumps after which a subroutine or handler is given up: several seconds of work. */
export const LONGEST_CALL: number = 2_000_000;

export const NO_INSTRUCTION: number = -1;

export interface VisitStart {
  readonly name: string;
  readonly entry: ServiceRegisters;
  readonly image: CallImage;
  readonly returnsTo: number;
}

export interface CallListener {
  /** The call may be looked at only until this returns. */
  returned(call: PendingCall, exit: Registers, cycles: number): void;
  lost(call: PendingCall, why: 'unreturned' | 'long'): void;
}

export class Activation {
  readonly frames: Frames<PendingCall> = new Frames();
  readonly log: EventLog = new EventLog(() => this.#turnPage());
  /** It is over when the stack pointer is back up to here. */
  endsAt: number = Number.POSITIVE_INFINITY;
  /** Missing from an interrupt. */
  visit: VisitStart | undefined;
  /** The stack pointer with which the program's own handler of this interrupt began. */
  handlerS: number | undefined;
  /** The last instruction, and where it sent the 6502. */
  lastPc: number = NO_INSTRUCTION;
  lastTransfer: Transfer | undefined;
  hasJumped = false;
  openCalls = 0;
  /** Of its own instructions, while calls are open. ANTIC's share and waits for WSYNC are not counted. */
  cycles = 0;
  readonly #giveUp: (call: PendingCall) => void;

  constructor(giveUp: (call: PendingCall) => void) {
    this.#giveUp = giveUp;
  }

  /** They are used again, since there may be thousands of interrupts in a second. */
  begin(endsAt: number, visit: VisitStart | undefined): void {
    this.endsAt = endsAt;
    this.visit = visit;
    this.handlerS = undefined;
    this.lastPc = NO_INSTRUCTION;
    this.lastTransfer = undefined;
    this.hasJumped = false;
  }

  noteClosed(): void {
    if (--this.openCalls === 0) this.log.clear();
  }

  #turnPage(): void {
    for (const frame of this.frames.open) {
      const { call } = frame;
      call?.turnPage();
      if (!call || call.opening.kind === 'usr' || call.events <= LONGEST_CALL) continue;
      frame.call = undefined;
      this.openCalls--;
      this.#giveUp(call);
    }
  }
}
