/** What the vertical blank of firmware/os does to the clock and to attract mode, for frames that are counted off. */

import type { Machine } from '../../machine/machine.js';
import { RTCLOK } from '../locations.js';

export const JIFFIES: number = RTCLOK + 2;
const [ATRACT, DRKMSK, COLRSH, PCOLR0] = [77, 78, 79, 704];
const [COLPM0, COLOURS] = [0x12, 9];
const ATTRACTING = 0x80;

export function isAttracting(memory: Uint8Array): boolean {
  return memory[ATRACT] >= ATTRACTING;
}

/** Whether the next carry out of the jiffies goes no further, and does not start attract mode. */
export function isCarryPlain(memory: Uint8Array): boolean {
  return memory[RTCLOK + 1] !== 0xff && memory[ATRACT] !== ATTRACTING - 1;
}

/** For a plain carry. */
export function carryJiffies({ memory, chips }: Machine): void {
  memory[JIFFIES] = 0;
  memory[RTCLOK + 1]++;
  if (!isAttracting(memory)) {
    memory[ATRACT]++;
    return;
  }
  memory[COLRSH] = memory[RTCLOK + 1];
  for (let colour = 0; colour < COLOURS; colour++) {
    chips.gtia.write(COLPM0 + colour, (memory[PCOLR0 + colour] ^ memory[COLRSH]) & memory[DRKMSK]);
  }
}
