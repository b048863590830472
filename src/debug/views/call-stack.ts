/** Who called whom: the return addresses on the 6502's stack, and then BASIC's GOSUBs and loops. */

import { STACK_PAGE } from '../../cpu/bus.js';
import { readWord } from '../../cpu/words.js';
import { followsJsr } from '../../parity/recording/transfer.js';
import { basicFramesIn } from '../basic/program-memory.js';
import type { Debugger } from '../debugger.js';

const JSR_BYTES = 3;
const BASIC_SLOT = { start: 0xa000, end: 0xc000 };

/** The stack does not say what is on it, so any word that points just past a JSR is taken for a return address. */
export function callStackLines({ run, symbols, statements, stop, isInBasic }: Debugger): string[] {
  const { memory, cpu } = run;
  const lines = isInBasic ? [] : [`at ${symbols.describeCode(cpu.pc)}`];
  for (let s = cpu.s + 1; s < 0xff && !isInBasic; s++) {
    const site = readWord(memory, STACK_PAGE + s) + 1 - JSR_BYTES;
    const isBasics = stop.line !== undefined && site >= BASIC_SLOT.start && site < BASIC_SLOT.end;
    if (isBasics) break;
    if (!followsJsr(memory, site + JSR_BYTES)) continue;
    lines.push(`in ${symbols.describeCode(readWord(memory, site + 1))}, called from ${symbols.describeCode(site)}`);
    s++;
  }
  if (stop.line === undefined || !statements.hasBasic) return lines;
  const frames = basicFramesIn(memory).map(({ line, loop }) => `in ${loop ?? 'GOSUB'} of line ${line}`);
  return [...lines, `at line ${stop.line}`, ...frames];
}
