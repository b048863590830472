/** ANTIC's program, decoded. */

import { readWord } from '../../cpu/words.js';
import { SDLSTL } from '../../firmware/locations.js';
import { formatAddress, hexDigits } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { DISPLAY_MODES } from '../../machine/antic/modes.js';
import type { Machine } from '../../machine/machine.js';

const [FIRST_LINE, LAST_LINE] = [8, 248];
const [HORIZONTAL_SCROLL, VERTICAL_SCROLL, LOAD, INTERRUPT] = [0x10, 0x20, 0x40, 0x80];
const JUMP = 1;
/** The list's counter does not carry out of its kibibyte. */
const WRAP = 0x3ff;

/** The operating system's shadow, unless the program has gone round it. */
export function displayListStart({ memory, chips }: Machine): number {
  const [shadow, { counter }] = [readWord(memory, SDLSTL), chips.antic.list];
  return (counter & ~WRAP) === (shadow & ~WRAP) && counter >= shadow ? shadow : counter;
}

function describe(instruction: number, operand: number): string {
  const mode = instruction & 0x0f;
  const flag = (bit: number, word: string): string => (instruction & bit ? ` ${word}` : '');
  const interrupt = flag(INTERRUPT, 'DLI');
  if (mode === 0) return `blank ${((instruction >> 4) & 7) + 1}${interrupt}`;
  if (mode === JUMP)
    return `${instruction & LOAD ? 'wait, then jump' : 'jump'} to ${formatAddress(operand)}${interrupt}`;
  const scrolls = flag(HORIZONTAL_SCROLL, 'HSCROL') + flag(VERTICAL_SCROLL, 'VSCROL');
  return `mode ${hexDigits(mode, 1)}${flag(LOAD, `from ${formatAddress(operand)}`)}${scrolls}${interrupt}`;
}

/** Scan lines are counted as if nothing were scrolled. */
export function displayListLines({ memory }: Machine, start: number): string[] {
  const rows: { address: number; line: number; text: string; count: number }[] = [];
  const after = (address: number, bytes: number): number => (address & ~WRAP) | ((address + bytes) & WRAP);
  for (let [address, line] = [start, FIRST_LINE]; line < LAST_LINE; ) {
    const instruction = memory[address];
    const mode = instruction & 0x0f;
    const operand = memory[after(address, 1)] | (memory[after(address, 2)] << 8);
    const text = describe(instruction, operand);
    const last = rows.at(-1);
    if (last?.text === text) last.count++;
    else rows.push({ address, line, text, count: 1 });
    if (mode === JUMP && instruction & LOAD) break;
    line += mode === 0 ? ((instruction >> 4) & 7) + 1 : DISPLAY_MODES[mode].scanLines;
    address = mode === JUMP ? operand : after(address, mode > JUMP && instruction & LOAD ? 3 : 1);
  }
  const cells = rows.map(({ address, line, text, count }) => [
    hexDigits(address, 4),
    line,
    count > 1 ? `${count} x ${text}` : text,
  ]);
  return formatTable([['at', 'line', 'instruction'], ...cells], 'lr');
}
