/** Where on the line a fetched byte shows, and how a character's name leads to its graphics. */

import { IS_SCROLLED, type LinePlan } from './line-plan.js';

/** The registers that shape the graphics. */
export interface Look {
  readonly chactl: number;
  readonly chbase: number;
  readonly hscrol: number;
  /** The row counter, 0-15. */
  readonly row: number;
}

/** CHACTL's bits. */
const BLINK = 1;
const INVERT = 2;
const REFLECT = 4;
const DESCENDERS = 0x60;

/** The colour clock of the first byte's first pixel. */
export function originOf(plan: LinePlan, look: Look): number {
  return plan.setting & IS_SCROLLED ? plan.origin + (look.hscrol & 1) : plan.origin;
}

/** Whether `hiresText` does nothing but flip the `inverseBits` of a character whose name has its top bit set. */
export function isPlainHiresText(number: number, row: number, { chactl }: Look): boolean {
  return number === 2 && row < 8 && !(chactl & BLINK);
}

export function inverseBits({ chactl }: Look): number {
  return chactl & INVERT ? 0xff : 0;
}

/** Modes 2 and 3 blank two of a character's ten rows, and can blink or invert it. */
export function hiresText(graphics: number, name: number, number: number, { row, chactl }: Look): number {
  const isDescender = (name & DESCENDERS) === DESCENDERS;
  const isBlank = isDescender ? number === 3 && row < 2 : row >> 1 === 4;
  const effects = name & 0x80 ? chactl : 0;
  return (isBlank || effects & BLINK ? 0 : graphics) ^ (effects & INVERT ? 0xff : 0);
}

/** The address of the first character's graphics for this scan line. */
export function fontRow(number: number, row: number, { chbase, chactl }: Look): number {
  const line = (number === 5 || number === 7 ? row >> 1 : row) & 7;
  return ((chbase & (number < 6 ? 0xfc : 0xfe)) << 8) | (chactl & REFLECT ? line ^ 7 : line);
}
