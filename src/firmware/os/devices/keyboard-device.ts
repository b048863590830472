/** K:, which gives one key at a time and shows nothing. */

import { CYCLES_PER_FRAME } from '../../../machine/clock.js';
import { isControl } from '../../atascii.js';
import { byteOfKeyCode, keyCodeOf } from '../../keyboard/key-codes.js';
import { ATACHR, SHFLOK } from '../../locations.js';
import type { Device } from '../handler-tables.js';
import { KeyWanted } from '../status.js';
import type { DeviceContext } from './context.js';

/** 128 while keys type in inverse video. */
const INVFLG = 694;
/** The code of the last key taken. */
const CH1 = 754;
const CLICK_CYCLES = CYCLES_PER_FRAME;

export class KeyboardDevice implements Device {
  readonly #context: DeviceContext;

  constructor(context: DeviceContext) {
    this.#context = context;
  }

  get(): number {
    const { atari, polling } = this.#context;
    const { memory } = atari;
    const typed = atari.keyboard.read();
    if (typed === undefined) throw new KeyWanted('the program is waiting for a key');
    polling.noteKey();
    atari.clock.spend(CLICK_CYCLES);
    const code = keyCodeOf(typed);
    // A small letter stands for its key alone, so the case lock decides what it gives. A capital was typed with SHIFT.
    const isSmall = /[a-z]/.test(String.fromCharCode(typed));
    const key = (isSmall ? byteOfKeyCode(code, memory[SHFLOK]) : undefined) ?? typed;
    memory[CH1] = code;
    memory[ATACHR] = isControl(key) ? key : key ^ memory[INVFLG];
    return memory[ATACHR];
  }
}
