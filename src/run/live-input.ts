/** What a person does to a machine while it runs. It takes effect as the next frame begins, and no snapshot holds it. */

import { byteOfHostKey } from '../firmware/keyboard/host-keys.js';
import { keyCodeOf } from '../firmware/keyboard/key-codes.js';

export interface LiveInput {
  /** With someone there, BASIC's READY takes keys after a program has ended, and polling is not taken for waiting. */
  isAttended: boolean;
  /** SHIFT by itself, which games use as a button. */
  isShiftDown: boolean;
  readonly isKeyHeld: boolean;
  /** Takes a keyboard code, with its bits for SHIFT and CONTROL. However quickly keys come, none is lost. */
  keyDown(code: number): void;
  keyUp(code: number): void;
  /** `port` is 0 to 3, and `switches` is a sum of `JOYSTICK`. */
  setJoystick(port: number, switches: number): void;
  /** Both drop whatever was typed ahead. */
  pressBreak(): void;
  pressReset(): void;
  releaseAll(): void;
}

export const JOYSTICK = { up: 1, down: 2, left: 4, right: 8, trigger: 16 } as const;

/** The bits of a keyboard code for its modifiers, and the codes of the keys that type nothing. */
export const KEY_CODES = { shift: 0x40, control: 0x80, caps: 0x3c, inverse: 0x27, help: 0x11 } as const;

/** Takes what `byteOfHostKey` does. A capital is its letter with SHIFT. */
export function codeOfHostKey(key: string): number | undefined {
  const byte = byteOfHostKey(key);
  return byte === undefined ? undefined : keyCodeOf(byte) | (/^[A-Z]$/.test(key) ? KEY_CODES.shift : 0);
}

/** For a keyboard that does not say when a key comes up. */
export function tapKey(input: LiveInput, code: number): void {
  input.keyDown(code);
  input.keyUp(code);
}
