/**
 * Decides when a call is over. The stack pointer alone cannot: a routine may pull its return address to read the bytes
 * after its JSR, and call others meanwhile, or drop it to return for its caller too.
 */

import type { Transfer } from './transfer.js';

export interface Frame<Call> {
  readonly address: number;
  /** The stack pointer at its first instruction. */
  readonly s: number;
  /** Only if a JSR made it. */
  readonly returnsTo?: number;
  call?: Call;
}

/** As a frame's `s`: nothing on the stack ends it. */
export const ENDED_ELSEWHERE: number = 0x100;

/** The most bytes that are taken to follow a JSR as its arguments. */
const MOST_INLINE_BYTES = 0x100;
const NONE: readonly never[] = [];

/** Whether a plain JMP, whose operand the routine has set, leads to just after the caller's JSR. */
function jumpsBack({ address, returnsTo }: Frame<unknown>, target: number): boolean {
  if (returnsTo === undefined || target < returnsTo || target > returnsTo + MOST_INLINE_BYTES) return false;
  return address < returnsTo || address > target;
}

export class Frames<Call> {
  /** The innermost last. */
  readonly open: Frame<Call>[] = [];

  /** Gives the frame of an earlier call of the routine, if the stack shows that it will never return. */
  push(frame: Frame<Call>): Frame<Call> | undefined {
    const stale = this.open.findLastIndex(({ address, s }) => address === frame.address && s <= frame.s);
    const [dropped] = stale < 0 ? NONE : this.open.splice(stale, 1);
    this.open.push(frame);
    return dropped;
  }

  /** Takes off the frames that a jump or a return ends, and gives them, the innermost first. */
  endedBy({ by, after, pointer }: Transfer): readonly Frame<Call>[] {
    const top = this.open.at(-1);
    if (!top || by === 'jsr' || after.s <= top.s) return NONE;
    if (by === 'jmp' && !pointer && !jumpsBack(top, after.pc)) return NONE;
    return this.unwindTo(after.s);
  }

  /** For a return that leaves the stack pointer at `s`. */
  unwindTo(s: number): Frame<Call>[] {
    const ended: Frame<Call>[] = [];
    for (let top = this.open.at(-1); top && top.s < s; top = this.open.at(-1)) {
      this.open.pop();
      ended.push(top);
      if (top.returnsTo !== undefined && top.s + 2 === s) break;
    }
    return ended;
  }
}
