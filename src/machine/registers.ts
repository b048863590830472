/** Where the hardware's registers lie, under the names that Atari gave them. */

export const HARDWARE_START: number = 0xd000;
/** The first address past the hardware registers. */
export const HARDWARE_END: number = 0xd800;

/** The first of four joystick triggers. */
export const TRIG0: number = 0xd010;
/** The television standard. */
export const PAL: number = 0xd014;
/** The START, SELECT and OPTION keys. */
export const CONSOL: number = 0xd01f;
/** The code of the last key pressed. */
export const KBCODE: number = 0xd209;
export const RANDOM: number = 0xd20a;
/** Bit 2 is clear while a key is down. */
export const SKSTAT: number = 0xd20f;
/** The first two joysticks, then the other two. */
export const PORTA: number = 0xd300;
export const PORTB: number = 0xd301;
/** A write halts the 6502 until the scan line ends. */
export const WSYNC: number = 0xd40a;
/** Bit 6 allows the vertical-blank interrupt. */
export const NMIEN: number = 0xd40e;
/** Half the number of the scan line being drawn. */
export const VCOUNT: number = 0xd40b;
