/** The commands that set, list and remove breakpoints. */

import { IMMEDIATE_LINE } from '../../basic/tokens.js';
import { InputError } from '../../input/errors.js';
import { counted, formatExtent } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { listingIn } from '../basic/program-memory.js';
import { type Breakpoint, INTERRUPT_KINDS, type Trigger } from '../breakpoints.js';
import type { CommandContext, DebugCommand, Deed } from './command.js';

type Described = readonly [trigger: Trigger, text: string];

const MOST_HITS = 1e9;

function isAtClause({ words }: CommandContext): boolean {
  return words.isOver || ['if', 'count'].includes(words.peek().toLowerCase());
}

/** A condition that cannot be worked out, as before its array is dimensioned, does not hold. */
function holds(evaluate: () => number): boolean {
  try {
    return evaluate() !== 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function withClauses(context: CommandContext, [trigger, place]: Described, remarks: readonly string[] = []): Deed {
  const { session, words, read } = context;
  const text = `${place} ${words.remainder}`.trim();
  let [condition, firstHit]: [(() => boolean) | undefined, number] = [undefined, 1];
  for (let word = words.accept('if', 'count'); word; word = words.accept('if', 'count')) {
    const evaluate = word === 'if' ? read.expression() : undefined;
    if (evaluate) condition = () => holds(evaluate);
    else firstHit = read.whole('the count', 1, MOST_HITS);
  }
  const title = trigger.kind === 'memory' || trigger.kind === 'variable' ? 'Set watchpoint' : 'Set breakpoint';
  return () => [
    `${title} ${session.addBreakpoint(trigger, text, { condition, firstHit }).number}: ${text}`,
    ...remarks,
  ];
}

function parseBreak(context: CommandContext): Deed {
  const { session, words, read } = context;
  const { run, symbols } = session;
  const which = words.accept(...INTERRUPT_KINDS);
  if (which) return withClauses(context, [{ kind: 'interrupt', which }, which]);
  if (words.accept('line')) {
    const line = read.whole('a line', 0, IMMEDIATE_LINE - 1);
    const listing = listingIn(run.memory);
    const isMissing = listing.length > 0 && !listing.some((each) => each.line === line);
    return withClauses(
      context,
      [{ kind: 'line', line }, `line ${line}`],
      isMissing ? ['The program in memory has no such line.'] : [],
    );
  }
  if (words.accept('scanline', 'scan')) {
    words.accept('line');
    const scanLine = read.whole('a scan line', 0, run.machine.television.scanLines - 1);
    return withClauses(context, [{ kind: 'scanline', scanLine }, `scanline ${scanLine}`]);
  }
  if (words.accept('usr')) {
    if (!session.statements.hasBasic) session.statements.demand();
    const address = isAtClause(context) ? undefined : read.address();
    return withClauses(context, [{ kind: 'usr', address }, address === undefined ? 'usr' : `usr ${address}`]);
  }
  // gdb marks an address with a star.
  words.accept('*');
  const address = isAtClause(context) ? run.cpu.pc : read.address();
  return withClauses(context, [{ kind: 'address', address }, symbols.describeCode(address)]);
}

function parseWatch(context: CommandContext, reads: boolean, writes: boolean): Deed {
  const { session, words, read } = context;
  const word = words.peek();
  const suffix = ['', '('].find((each) => read.isVariable(word, each));
  if (suffix !== undefined) {
    if (reads) throw new InputError('a BASIC variable can be watched only for changes: use watch');
    const name = words.take().toUpperCase() + (words.accept('(') ?? suffix);
    if (name.endsWith('(')) words.accept(')');
    return withClauses(context, [{ kind: 'variable', name }, name.replace('(', '()')]);
  }
  words.accept('*');
  const span = read.range();
  const place = span.bytes > 1 ? formatExtent(span) : session.symbols.describe(span.address, reads ? 'read' : 'write');
  return withClauses(context, [
    { kind: 'memory', span, reads, writes },
    `${[reads && 'reads', writes && 'writes'].filter(Boolean).join(' and ')} of ${place}`,
  ]);
}

/** All of them, if no number is given. */
function chosen({ session, words, read }: CommandContext): Breakpoint[] {
  if (words.isOver || words.accept('*', 'all')) return session.breakpoints;
  const all: Breakpoint[] = [];
  while (!words.isOver) {
    const number = read.term()();
    const breakpoint = session.breakpoints.find((each) => each.number === number);
    if (!breakpoint) throw new InputError(`there is no breakpoint ${number}: breakpoints lists them`);
    all.push(breakpoint);
  }
  return all;
}

function switching(isEnabled: boolean): DebugCommand['parse'] {
  return (context) => {
    const breakpoints = chosen(context);
    return () => {
      for (const breakpoint of breakpoints) breakpoint.isEnabled = isEnabled;
      return [];
    };
  };
}

export const BREAKING_COMMANDS: readonly DebugCommand[] = [
  {
    names: ['break', 'b', 'bp'],
    usage: 'PLACE [if CONDITION] [count N]',
    summary:
      'Stops before an address or a label; `line N`; `usr [ADDRESS]`; `interrupt`, `nmi`, `irq`, `vbi` or `dli`; or at `scanline N`',
    keywords: ['line', 'usr', 'scanline', ...INTERRUPT_KINDS],
    parse: parseBreak,
  },
  {
    names: ['watch', 'w'],
    usage: 'RANGE|VARIABLE [if CONDITION] [count N]',
    summary: 'Stops just after a write, or after a BASIC variable has changed',
    parse: (context) => parseWatch(context, false, true),
  },
  {
    names: ['rwatch'],
    usage: 'RANGE ...',
    summary: 'The same for reads',
    parse: (context) => parseWatch(context, true, false),
  },
  {
    names: ['awatch'],
    usage: 'RANGE ...',
    summary: 'The same for both',
    parse: (context) => parseWatch(context, true, true),
  },
  {
    names: ['ba'],
    usage: 'r|w RANGE ...',
    summary: "Altirra's form of the same",
    parse(context: CommandContext): Deed {
      const way = context.words.accept('r', 'w');
      if (!way) throw context.words.surprise('r or w');
      return parseWatch(context, way === 'r', way === 'w');
    },
  },
  {
    names: ['breakpoints', 'bl'],
    usage: '',
    summary: 'Lists breakpoints and watchpoints',
    parse:
      ({ session }) =>
      () => {
        const rows = session.breakpoints.map(({ number, text, hits, isEnabled }) => [
          number,
          text,
          counted(hits, 'hit') + (isEnabled ? '' : ', disabled'),
        ]);
        return rows.length > 0 ? formatTable(rows, 'r') : ['There are no breakpoints.'];
      },
  },
  {
    names: ['delete', 'd', 'bc'],
    usage: '[N...]',
    summary: 'Removes these, or all',
    parse(context: CommandContext): Deed {
      const { session } = context;
      const doomed = chosen(context);
      return () => {
        session.breakpoints = session.breakpoints.filter((each) => !doomed.includes(each));
        return [];
      };
    },
  },
  { names: ['disable', 'bd'], usage: '[N...]', summary: 'Switches these off, or all', parse: switching(false) },
  { names: ['enable', 'be'], usage: '[N...]', summary: 'Switches them on again', parse: switching(true) },
];
