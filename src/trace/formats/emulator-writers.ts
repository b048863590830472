/** Instructions as Altirra's debugger and atari800's monitor print them. The beam position is the cycle count's. */

import { BREAK, UNUSED } from '../../cpu/flags.js';
import { CYCLES_PER_FRAME, CYCLES_PER_SCAN_LINE } from '../../machine/clock.js';
import { type Header, type RegisterName, type Step, televisionOf } from '../events.js';
import {
  disassembly,
  type Formatter,
  flagSpellings,
  HEX,
  hexBytes,
  hexWord,
  perInstruction,
  spellRegisters,
} from './spelling.js';

const ALTIRRA_BYTES_WIDTH = 18;
const ATARI800_BYTES_WIDTH = 10;

function padded(count: number): string {
  return String(Math.floor(count)).padStart(3);
}

function frameLengthOf(header: Header): number {
  return televisionOf(header).scanLines * CYCLES_PER_SCAN_LINE;
}

function beam({ cycle }: Step, frameLength: number, separator: string): string {
  return padded((cycle % frameLength) / CYCLES_PER_SCAN_LINE) + separator + padded(cycle % CYCLES_PER_SCAN_LINE);
}

function listing(bytesWidth: number): (step: Step) => string {
  return perInstruction(
    (step) => `${hexWord(step.pc)}: ${hexBytes(step.bytes).padEnd(bytesWidth)}${disassembly(step)}\n`,
  );
}

/** As both emulators do, leaves out the registers that are not known: S, or all. */
function spellKnown(step: Step, unknown: readonly RegisterName[]): string {
  if (unknown.includes('a')) return '';
  const registers = ` ${spellRegisters(step)}`;
  return unknown.includes('s') ? registers.replace(/ S=.*/, '') : registers;
}

export function altirraFormatter(): Formatter {
  const letters = flagSpellings(' ').map((flags) => ` (${flags})`);
  const list = listing(ALTIRRA_BYTES_WIDTH);
  let statuses = letters.map((flags, p) => ` P=${HEX[p | BREAK | UNUSED]}${flags}`);
  let unknown: readonly RegisterName[] = [];
  let frameLength = CYCLES_PER_FRAME;
  return (event) => {
    if (event.type === 'header') frameLength = frameLengthOf(event);
    if (event.type === 'header' && event.unknown) {
      unknown = event.unknown;
      statuses = unknown.includes('p') ? [] : letters;
    }
    if (event.type !== 'step') return '';
    const time = `(${padded(event.cycle / frameLength)}:${beam(event, frameLength, ',')})`;
    return `${time}${spellKnown(event, unknown)}${statuses[event.p] ?? ''}  ${list(event)}`;
  };
}

export function atari800Formatter(): Formatter {
  const flags = flagSpellings('-').map((letters) => `${letters.slice(0, 2)}*-${letters.slice(2)}`);
  const list = listing(ATARI800_BYTES_WIDTH);
  let unknown: readonly RegisterName[] = [];
  let frameLength = CYCLES_PER_FRAME;
  return (event) => {
    if (event.type === 'header') frameLength = frameLengthOf(event);
    if (event.type === 'header') unknown = event.unknown ?? [];
    if (event.type !== 'step') return '';
    const status = unknown.includes('p') ? ' ' : ` P=${flags[event.p]} PC=`;
    return `${beam(event, frameLength, ' ')}${spellKnown(event, unknown)}${status}${list(event)}`;
  };
}
