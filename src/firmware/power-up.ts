/** Memory as the operating system leaves it at power-up, before it opens the screen. */

import { writeWord } from '../cpu/words.js';
import { PADDLE_UNPLUGGED } from '../machine/inputs.js';
import { NO_KEY } from './keyboard/keyboard.js';
import { CH, LMARGN, MEMLO, PADDL0, PTRIG0, RAM_END, RAMSIZ, RAMTOP, RMARGN, SHFLOK, STICK0 } from './locations.js';
import { SCREEN_COLUMNS } from './screen.js';

/** There are no ROMs here. This opcode jams a 6502, so a jump into ROM stops at the address it went to. */
export const JAM: number = 0x02;

/** BRK leads here. A vector of JAM bytes would lead into RAM, and run whatever lay there. */
export const BREAK_HANDLER: number = 0xfff0;
const INTERRUPT_VECTOR = 0xfffe;

const LEFT_MARGIN = 2;
const CAPS_LOCK = 0x40;
/** With no DOS loaded. */
const FIRST_FREE_BYTE = 0x0700;
const STICK_CENTRED = 15;
const TRIGGER_RELEASED = 1;
const TRIGGERS = 12;

export function powerUp(memory: Uint8Array): void {
  memory.fill(JAM, RAM_END);
  writeWord(memory, INTERRUPT_VECTOR, BREAK_HANDLER);
  memory[RAMTOP] = RAM_END >> 8;
  memory[RAMSIZ] = RAM_END >> 8;
  writeWord(memory, MEMLO, FIRST_FREE_BYTE);
  memory[LMARGN] = LEFT_MARGIN;
  memory[RMARGN] = SCREEN_COLUMNS - 1;
  memory[SHFLOK] = CAPS_LOCK;
  memory[CH] = NO_KEY;
  memory.fill(PADDLE_UNPLUGGED, PADDL0, STICK0);
  memory.fill(STICK_CENTRED, STICK0, PTRIG0);
  memory.fill(TRIGGER_RELEASED, PTRIG0, PTRIG0 + TRIGGERS);
}
