/** The built-in ROM is JAM wherever it has no code, so a jump into the middle of Atari's stops there. */

import { formatAddress } from '../../input/numbers.js';
import { MODELS, type ModelName } from '../../machine/models.js';
import { HARDWARE_END, HARDWARE_START } from '../../machine/registers.js';

const XL_ROM = 0xc000;
const FLOAT_ROM_END = 0xe000;

/** Places in Atari's XL/XE ROM that programs are known to call, and that have no counterpart here. */
const XL_ENTRIES: ReadonlyMap<number, string> = new Map([
  [0xc58b, 'booting a disk'],
  [0xf420, 'clearing the screen'],
  [0xf5ac, "finding the cursor's address"],
  [0xf7f7, 'scrolling the screen'],
]);

/** A whole sentence, but for its capital and full stop. There is none for an address outside the ROM. */
export function explainJam(pc: number, model: ModelName): string | undefined {
  const { isXl } = MODELS[model];
  if (pc < HARDWARE_END && !(isXl && pc >= XL_ROM && pc < HARDWARE_START)) return undefined;
  const part = pc >= HARDWARE_END && pc < FLOAT_ROM_END ? 'floating-point package' : 'operating system';
  const name = isXl ? XL_ENTRIES.get(pc) : undefined;
  const place = `${formatAddress(pc)}${name ? ` (${name})` : ''}, in the middle of Atari's ${part}`;
  return `the program jumped to ${place}, where the built-in one has no code: give Atari's ROM with --os`;
}
