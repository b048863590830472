/** The instructions that led here, found by playing them again. */

import type { Debugger } from '../debugger.js';
import type { Moment } from '../time/lookout.js';
import { cycleOf, positionAt } from '../time/position.js';
import { codeRowAt, formatCodeRow } from './disassembly.js';
import { registersText } from './stop-text.js';

const CYCLES_PER_INSTRUCTION = 12;
const LONGEST_LOOK_BACK = 2_000_000;

export function recentLines({ history, run, symbols, statements }: Debugger, count: number): string[] {
  const origin = history.position;
  for (let cycles = CYCLES_PER_INSTRUCTION * count; ; cycles *= 8) {
    const lines: string[] = [];
    const atMoment = (moment: Moment): boolean => {
      const statement = statements.at(moment);
      if (moment.position >= origin || (cycleOf(moment.position) === cycleOf(origin) && !statement)) return false;
      if (statement) lines.push(`line ${statement.line}`);
      if (moment.interrupt) lines.push(moment.interrupt.toUpperCase());
      if (moment.kind === 'instruction' && !history.isInBuiltInBasic) {
        lines.push(`${formatCodeRow(codeRowAt(run.memory, run.cpu.pc, symbols)).padEnd(36)} ${registersText(run.cpu)}`);
      }
      return false;
    };
    const from = Math.max(history.start, positionAt(cycleOf(origin) - cycles));
    history.reach(from);
    history.play(origin, { isStepping: true, atMoment });
    history.redraw();
    if (lines.length >= count || from === history.start || cycles > LONGEST_LOOK_BACK) return lines.slice(-count);
  }
}
