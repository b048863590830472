/** E:, which prints through the screen editor and reads whole lines, edited on the screen until RETURN. */

import { CYCLES_PER_FRAME } from '../../../machine/clock.js';
import { BELL, CLEAR, EOL } from '../../atascii.js';
import { ATACHR, ROWCRS } from '../../locations.js';
import type { Device } from '../handler-tables.js';
import { ICAX1, ZIOCB } from '../iocb.js';
import { type DeviceContext, work } from './context.js';
import type { KeyboardDevice } from './keyboard-device.js';

/** With this bit of ICAX1 (POKE 842,13), the editor acts as if RETURN were held down. */
const FORCED_READ = 1;

/** Rough times, with the cycles that the display takes from the 6502. */
export const CHARACTER_CYCLES: number = 1200;
export const WHOLE_SCREEN_CYCLES: number = 20_000;
const SLOW_CHARACTERS = new Map([
  [CLEAR, WHOLE_SCREEN_CYCLES],
  [BELL, 30 * CYCLES_PER_FRAME],
]);

export interface EditorState {
  /** Whether a line has been begun and still lacks its RETURN. */
  isTyping: boolean;
  /** What is left of the last line entered. */
  unread: number[];
}

export class EditorDevice implements Device {
  state: EditorState = { isTyping: false, unread: [] };
  readonly #context: DeviceContext;
  readonly #keyboard: KeyboardDevice;

  constructor(context: DeviceContext, keyboard: KeyboardDevice) {
    this.#context = context;
    this.#keyboard = keyboard;
  }

  open(): void {
    this.state = { isTyping: false, unread: [] };
    this.#context.atari.editor.open();
    work(this.#context, WHOLE_SCREEN_CYCLES);
  }

  put(_channel: number, byte: number): void {
    const { memory, editor } = this.#context.atari;
    const row = memory[ROWCRS];
    memory[ATACHR] = byte;
    editor.put(byte);
    const hasScrolled = byte === EOL && memory[ROWCRS] <= row;
    work(this.#context, hasScrolled ? WHOLE_SCREEN_CYCLES : (SLOW_CHARACTERS.get(byte) ?? CHARACTER_CYCLES));
  }

  get(channel: number): number {
    if (this.state.unread.length === 0) this.#readLine(channel);
    return this.state.unread.shift() ?? EOL;
  }

  #readLine(channel: number): void {
    const { memory, editor } = this.#context.atari;
    if (!this.state.isTyping) editor.beginInput();
    this.state.isTyping = true;
    if ((memory[ZIOCB + ICAX1] & FORCED_READ) === 0) {
      for (let key = this.#keyboard.get(); key !== EOL; key = this.#keyboard.get()) this.put(channel, key);
    }
    this.state.isTyping = false;
    this.state.unread = [...editor.readLine(), EOL];
    work(this.#context, this.state.unread.length * CHARACTER_CYCLES);
  }
}
