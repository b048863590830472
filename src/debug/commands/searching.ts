/** The commands that look through memory. */

import { counted, formatByte, grouped } from '../../input/numbers.js';
import { CHANGE_TESTS, findBytes, VariableHunt } from '../memory-search.js';
import { parseBytes } from './changing.js';
import type { CommandContext, DebugCommand, Deed } from './command.js';

const MOST_SHOWN = 12;
const TESTS = Object.keys(CHANGE_TESTS) as (keyof typeof CHANGE_TESTS)[];

function parseFind(context: CommandContext): Deed {
  const { run, symbols } = context.session;
  const bytes = parseBytes(context);
  return () => {
    const found = findBytes(run.memory, bytes);
    const more = found.length > MOST_SHOWN ? [`and ${grouped(found.length - MOST_SHOWN)} more`] : [];
    return found.length > 0
      ? [...found.slice(0, MOST_SHOWN).map((address) => symbols.describe(address)), ...more]
      : ['It is nowhere in memory.'];
  };
}

function parseSearch({ state, session: { run, symbols }, words, read }: CommandContext): Deed {
  const isNew = words.accept('new', 'start') !== undefined || !state.hunt;
  const change = words.accept(...TESTS);
  const value = change || words.isOver ? undefined : read.whole('a byte', 0, 0xff);
  return () => {
    const hunt = isNew || !state.hunt ? new VariableHunt(run.machine) : state.hunt;
    state.hunt = hunt;
    if (isNew && value === undefined) return ['Noted all of RAM. Run on, and then say how the value has changed.'];
    const test = change ? CHANGE_TESTS[change] : (now: number): boolean => now === value;
    const isLeft = (change === undefined && value === undefined) || hunt.narrow(test);
    const { candidates } = hunt;
    const shown =
      candidates.length > MOST_SHOWN
        ? []
        : candidates.map((at) => `  ${symbols.describe(at)} holds ${formatByte(run.memory[at])}`);
    return [
      `${isLeft ? '' : 'No byte fits that, so the search stays at '}${counted(candidates.length, 'candidate')}`,
      ...shown,
    ];
  };
}

export const SEARCHING_COMMANDS: readonly DebugCommand[] = [
  { names: ['find'], usage: 'BYTE|"TEXT"...', summary: 'Where these bytes lie', parse: parseFind },
  {
    names: ['search'],
    usage: '[new] [VALUE|changed|unchanged|increased|decreased]',
    summary: 'Hunts for a variable: keeps the bytes that hold the value, or have changed so since the last `search`',
    keywords: ['new', ...TESTS],
    parse: parseSearch,
  },
];
