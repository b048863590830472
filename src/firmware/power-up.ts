/** Memory as the operating system leaves it at power-up, before it opens the screen. */

import { writeWord } from '../cpu/words.js';
import type { Controls } from '../machine/controls.js';
import { PADDLE_UNPLUGGED } from '../machine/inputs.js';
import { NO_KEY } from './keyboard/keyboard.js';
import {
  CH,
  LMARGN,
  MEMLO,
  PADDL0,
  PTRIG0,
  RAM_END,
  RAMSIZ,
  RAMTOP,
  RMARGN,
  SHFLOK,
  STICK0,
  STRIG0,
} from './locations.js';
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
/** The first two paddles' triggers share the joystick's lines for left and right. */
const LEFT_BIT = 2;
const RIGHT_BIT = 3;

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
  readControls(memory);
}

const UNTOUCHED_CONTROLS: Uint8Array = new Uint8Array(PTRIG0 + TRIGGERS - PADDL0)
  .fill(PADDLE_UNPLUGGED)
  .fill(STICK_CENTRED, STICK0 - PADDL0)
  .fill(TRIGGER_RELEASED, PTRIG0 - PADDL0);

/** Copies the paddles, joysticks and triggers to their shadows, as each vertical blank does. */
export function readControls(memory: Uint8Array, controls?: Controls): void {
  // This runs every frame, and for so few bytes a loop is much quicker than `fill`.
  for (let index = 0; index < UNTOUCHED_CONTROLS.length; index++) memory[PADDL0 + index] = UNTOUCHED_CONTROLS[index];
  if (!controls?.isTouched) return;
  const { stick, trigger } = controls;
  memory[STICK0] = stick;
  memory[STRIG0] = trigger;
  memory[PTRIG0] = (stick >> LEFT_BIT) & 1;
  memory[PTRIG0 + 1] = (stick >> RIGHT_BIT) & 1;
}
