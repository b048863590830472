/** What the hardware registers read as, with one joystick plugged in and no paddles. */

import { CYCLES_PER_FRAME, CYCLES_PER_SCAN_LINE } from '../clock.js';
import type { Controls } from '../controls.js';
import { PADDLE_UNPLUGGED } from '../inputs.js';
import { CONSOL, KBCODE, PAL, PORTA, RANDOM, SKSTAT, TRIG0, VCOUNT } from '../registers.js';

/** The keyboard, as POKEY shows it. */
export interface KeyState {
  readonly lastCode: number;
  readonly isHeld: boolean;
}

const POLYNOMIAL_BITS = 17;
const POLYNOMIAL_TAP = 5;
const POLYNOMIAL_PERIOD = 2 ** POLYNOMIAL_BITS - 1;

const GTIA_PAGE = 0xd0;
const GTIA_REGISTERS = 0xff1f;
/** POKEY and ANTIC decode four address lines, so their registers repeat through their pages. */
const OTHER_REGISTERS = 0xff0f;

const TRIGGERS = 4;
const TRIGGER_RELEASED = 1;
const NO_COLLISION = 0;
const SECOND_STICK_CENTRED = 0xf0;
const NTSC = 0x0f;
const IDLE = 0xff;
const KEY_UP = 0x04;

const POT0 = 0xd200;
const PADDLES = 8;
const PACTL = 0xd302;
const PBCTL = 0xd303;
const MOTOR_OFF = 0x3c;
const NMIST = 0xd40f;
const NO_INTERRUPT = 0x1f;

const STEADY = new Map([
  ...Array.from({ length: PADDLES }, (_, paddle) => [POT0 + paddle, PADDLE_UNPLUGGED] as const),
  [PACTL, MOTOR_OFF],
  [PBCTL, MOTOR_OFF],
  [NMIST, NO_INTERRUPT],
]);

let polynomial: Uint8Array | undefined;

/** The register that an address in the hardware's pages stands for. */
export function registerAt(address: number): number {
  return address & (address >> 8 === GTIA_PAGE ? GTIA_REGISTERS : OTHER_REGISTERS);
}

export function readHardware(address: number, cycles: number, keyboard: KeyState, controls: Controls): number {
  const register = registerAt(address);
  if (register === RANDOM) {
    polynomial ??= polynomialBytes();
    return polynomial[cycles % POLYNOMIAL_PERIOD];
  }
  if (register >> 8 === GTIA_PAGE) return readGtia(register, controls);
  if (register === PORTA) return SECOND_STICK_CENTRED | controls.stick;
  if (register === VCOUNT) return Math.floor((cycles % CYCLES_PER_FRAME) / (2 * CYCLES_PER_SCAN_LINE));
  if (register === KBCODE) return keyboard.lastCode;
  if (register === SKSTAT && keyboard.isHeld) return IDLE & ~KEY_UP;
  return STEADY.get(register) ?? IDLE;
}

function readGtia(register: number, controls: Controls): number {
  if (register < TRIG0) return NO_COLLISION;
  if (register === TRIG0) return controls.trigger;
  if (register < TRIG0 + TRIGGERS) return TRIGGER_RELEASED;
  if (register === CONSOL) return controls.consoleKeys;
  return register === PAL ? NTSC : IDLE;
}

/** POKEY's 17-bit shift register steps once a cycle, and RANDOM shows eight of its bits. */
function polynomialBytes(): Uint8Array {
  const bytes = new Uint8Array(POLYNOMIAL_PERIOD);
  let register = POLYNOMIAL_PERIOD;
  for (let cycle = 0; cycle < POLYNOMIAL_PERIOD; cycle++) {
    bytes[cycle] = register;
    const feedback = (register ^ (register >> POLYNOMIAL_TAP)) & 1;
    register = (register >> 1) | (feedback << (POLYNOMIAL_BITS - 1));
  }
  return bytes;
}
