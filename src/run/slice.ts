import type { Machine } from '../machine/machine.js';

/** The cycles of a second, and on to the end of a frame: only whole frames can be counted off instead of run. */
export function sliceOf({ cycles, cyclesPerFrame, television }: Machine): number {
  return Math.ceil((cycles + television.cyclesPerSecond) / cyclesPerFrame) * cyclesPerFrame - cycles;
}
