/** The commands that show the machine and change nothing. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { InputError, messageOf } from '../../input/errors.js';
import { formatAddress, formatByte, hexDigits } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { listingIn } from '../basic/program-memory.js';
import { callStackLines } from '../views/call-stack.js';
import { CHIPS, chipLines } from '../views/chips.js';
import { codeRowsAround, codeRowsFrom, formatCodeRow } from '../views/disassembly.js';
import { displayListLines, displayListStart } from '../views/display-list.js';
import { memoryLines } from '../views/memory.js';
import { recentLines } from '../views/recent.js';
import { registersText, timeText } from '../views/stop-text.js';
import type { CommandContext, CommandState, DebugCommand, Deed } from './command.js';

const USUAL = { bytes: 64, instructions: 12, lines: 4, recent: 16 };
const MOST_ROWS = 10_000;

function valueText(value: number): string {
  if (!Number.isInteger(value) || value < 10 || value >= MEMORY_SIZE) return `${value}`;
  return `${value} (${value > 0xff ? formatAddress(value) : formatByte(value)})`;
}

/** A label is shown with what it holds, since that is nearly always what is wanted. */
function parseShown({ session, words, read }: CommandContext): () => string {
  const { variables, symbols, run } = session;
  const text = words.remainder;
  const whole = text.replace(/\(\)?$/, '');
  const suffix = ['', '('].find((each) => /^\w+\$?$/.test(whole) && read.isVariable(whole, each));
  if (suffix !== undefined) {
    words.takeAll();
    return () => variables.find(whole + suffix)?.text ?? 'not yet known';
  }
  const evaluate = read.expression();
  const symbol = symbols.find(text);
  if (symbol?.address !== evaluate()) return () => valueText(evaluate());
  const { address, bytes } = symbol;
  const held = (): number => run.machine.peek(address) | (bytes === 2 ? run.machine.peek(address + 1) << 8 : 0);
  return () => `${formatAddress(address)}, which holds ${valueText(held())}`;
}

export function displayValue({ show }: CommandState['displays'][number]): string {
  try {
    return show();
  } catch (error) {
    if (error instanceof InputError) return messageOf(error);
    throw error;
  }
}

export function displayLines({ displays }: CommandState): string[] {
  return displays.map((display) => `${display.text} = ${displayValue(display)}`);
}

function parseDisassemble({ session: { run, symbols }, words, read }: CommandContext): Deed {
  const start = words.isOver ? undefined : read.address();
  words.accept(',');
  const count = words.isOver ? USUAL.instructions : read.whole('the number of instructions', 1, MOST_ROWS);
  return () => {
    const { memory, cpu } = run;
    const rows =
      start === undefined
        ? codeRowsAround(memory, cpu.pc, 4, count - 4, symbols)
        : codeRowsFrom(memory, start, count, symbols);
    return rows.flatMap((row) => [
      ...(row.label ? [`${row.label}:`] : []),
      `${row.address === cpu.pc ? '>' : ' '} ${formatCodeRow(row)}`,
    ]);
  };
}

function parseList({ session: { run, stop }, words, read }: CommandContext): Deed {
  const range = words.isOver ? undefined : read.range();
  return () => {
    const listing = listingIn(run.memory);
    if (listing.length === 0) throw new InputError('there is no BASIC program in memory: try disassemble');
    const middle = Math.max(
      0,
      listing.findIndex(({ line }) => line >= (range?.address ?? stop.line ?? 0)),
    );
    const lines =
      range && range.bytes > 1
        ? listing.filter(({ line }) => line >= range.address && line < range.address + range.bytes)
        : listing.slice(Math.max(0, middle - USUAL.lines), middle + USUAL.lines + 1);
    return lines.map(({ line, text }) => `${line === stop.line ? '>' : ' '} ${text}`);
  };
}

export const SHOWING_COMMANDS: readonly DebugCommand[] = [
  {
    names: ['registers', 'r'],
    usage: '',
    summary: "The 6502's registers, the time and the beam's place",
    parse:
      ({ session: { run } }) =>
      () => [`PC=${hexDigits(run.cpu.pc, 4)} ${registersText(run.cpu)}`, timeText(run.machine)],
  },
  {
    names: ['print', 'p', '?'],
    usage: 'EXPRESSION',
    summary: 'A value, or a BASIC variable',
    parse(context: CommandContext): Deed {
      const show = parseShown(context);
      return () => [show()];
    },
  },
  {
    names: ['display'],
    usage: '[EXPRESSION]',
    summary: 'The same, at every stop',
    parse(context: CommandContext): Deed {
      const { state, words } = context;
      const added = words.isOver ? [] : [{ text: words.remainder, show: parseShown(context) }];
      return () => {
        state.displays.push(...added);
        return displayLines(state);
      };
    },
  },
  {
    names: ['undisplay'],
    usage: '[EXPRESSION]',
    summary: 'Stops showing it, or all',
    parse({ state, words }: CommandContext): Deed {
      const text = words.takeAll();
      return () => {
        state.displays = state.displays.filter((display) => text !== '' && display.text !== text);
        return [];
      };
    },
  },
  {
    names: ['memory', 'x', 'db'],
    usage: 'RANGE [BYTES]',
    summary: 'Bytes, in hex and as text',
    parse({ session, words, read }: CommandContext): Deed {
      const { address, bytes } = read.range();
      const count = words.isOver ? undefined : read.whole('the number of bytes', 1, MEMORY_SIZE);
      return () => memoryLines(session.run.machine, address, count ?? (bytes > 1 ? bytes : USUAL.bytes));
    },
  },
  {
    names: ['disassemble', 'u', 'disas'],
    usage: '[ADDRESS [COUNT]]',
    summary: 'Code, with labels',
    parse: parseDisassemble,
  },
  { names: ['list', 'l'], usage: '[LINE|FIRST-LAST]', summary: 'The BASIC program', parse: parseList },
  {
    names: ['variables', 'vars'],
    usage: '',
    summary: "BASIC's variables",
    parse:
      ({ session: { variables } }) =>
      () =>
        variables.all.length > 0
          ? formatTable(variables.all.map(({ name, text }) => [name.replace('(', '()'), text]))
          : ['BASIC has no variables.'],
  },
  {
    names: ['where', 'bt', 'backtrace', 'k'],
    usage: '',
    summary: "The call stack, with BASIC's GOSUB and FOR",
    parse:
      ({ session }) =>
      () =>
        callStackLines(session),
  },
  {
    names: ['history', 'h'],
    usage: '[COUNT]',
    summary: 'The instructions and statements that led here',
    parse({ session, words, read }: CommandContext): Deed {
      const count = words.isOver ? USUAL.recent : read.whole('the number of instructions', 1, MOST_ROWS);
      return () => recentLines(session, count);
    },
  },
  {
    names: ['dlist', '.dumpdlist'],
    usage: '[ADDRESS]',
    summary: 'The display list',
    parse({ session: { run }, words, read }: CommandContext): Deed {
      const start = words.isOver ? displayListStart(run.machine) : read.address();
      return () => displayListLines(run.machine, start);
    },
  },
  ...CHIPS.map(
    (chip): DebugCommand => ({
      names: [chip, `.${chip}`],
      usage: '',
      summary: `${chip.toUpperCase()}'s registers, decoded`,
      parse:
        ({ session }) =>
        () =>
          chipLines(session.run.machine, chip),
    }),
  ),
  {
    names: ['screen'],
    usage: '',
    summary: 'The text on the screen',
    parse:
      ({ session }) =>
      () =>
        session.run.screen.join('\n').trimEnd().split('\n'),
  },
];
