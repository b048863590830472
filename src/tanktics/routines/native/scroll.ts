/** Scrolls the upper part of the screen, where the game reports, and leaves the prompts below it alone. */

import { SCREEN_COLUMNS } from '../../../firmware/screen.js';
import { SCROLLED_ROWS } from '../contracts/fields.js';
import type { RoutineMemory } from '../routine-memory.js';

const SPACE_SCREEN_CODE = 0;

/** Link 1083. */
export function scroll(memory: RoutineMemory): void {
  const top = memory.pointer('screenPointer');
  const lastRow = top + (SCROLLED_ROWS - 1) * SCREEN_COLUMNS;
  for (let address = top; address < lastRow; address++) memory.poke(address, memory.peek(address + SCREEN_COLUMNS));
  for (let column = 0; column < SCREEN_COLUMNS; column++) memory.poke(lastRow + column, SPACE_SCREEN_CODE);
}
