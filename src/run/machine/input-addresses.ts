/** The registers and shadows that a program reads when it looks for a key or at a control. */

import { CH, PADDL0, STICK0, STRIG0 } from '../../firmware/locations.js';
import { CONSOLE_KEYS, type Control, STICK_DIRECTIONS } from '../../machine/controls.js';
import { CONSOL, KBCODE, PORTA, PORTB, SKSTAT, TRIG0 } from '../../machine/registers.js';

const CONTROL_SHADOWS = 24;
const TRIGGERS = 4;
export const CONTROLS_AT: ReadonlyMap<number, readonly Control[]> = new Map<number, readonly Control[]>([
  [CONSOL, CONSOLE_KEYS],
  [STICK0, STICK_DIRECTIONS],
  [PORTA, STICK_DIRECTIONS],
  [STRIG0, ['trigger']],
  [TRIG0, ['trigger']],
]);

/** The debounce and repeat timers, which programs watch to see whether a key is down. */
const KEYDEL = 753;
const SRTIMR = 555;

export function isKeyboardAddress(address: number): boolean {
  return address === CH || address === KBCODE || address === SKSTAT || address === KEYDEL || address === SRTIMR;
}

export function isControlAddress(address: number): boolean {
  if (address < TRIG0) return address >= PADDL0 && address < PADDL0 + CONTROL_SHADOWS;
  return address < TRIG0 + TRIGGERS || address === CONSOL || address === PORTA || address === PORTB;
}
