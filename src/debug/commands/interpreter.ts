/** The debugger's command language, which both front ends speak. */

import { InputError } from '../../input/errors.js';
import { formatTable } from '../../input/table.js';
import { printable, quoted } from '../../input/text.js';
import type { Debugger } from '../debugger.js';
import type { Moving } from '../mover.js';
import { BREAKING_COMMANDS } from './breaking.js';
import { CHANGING_COMMANDS } from './changing.js';
import type { CommandContext, CommandReply, CommandState, DebugCommand, DebugFiles, Deed } from './command.js';
import { ExpressionReader } from './expressions.js';
import { endTrace, KEEPING_COMMANDS } from './keeping.js';
import { MOVING_COMMANDS } from './moving.js';
import { SEARCHING_COMMANDS } from './searching.js';
import { SHOWING_COMMANDS } from './showing.js';
import { hintFor, Words } from './words.js';

const LONGEST_COMMAND = 4000;

const GENERAL_COMMANDS: readonly DebugCommand[] = [
  {
    names: ['help'],
    usage: '[COMMAND]',
    summary: 'Lists the commands, or explains one',
    parse({ words }: CommandContext): Deed {
      const command = words.isOver ? undefined : commandNamed(words.takeAll());
      return () => (command ? helpOn(command) : overview());
    },
  },
  {
    names: ['quit', 'q', 'exit'],
    usage: '',
    summary: 'Leaves the debugger',
    parse:
      ({ state }) =>
      () => {
        state.hasQuit = true;
        return [];
      },
  },
];

export const COMMAND_GROUPS: Readonly<Record<string, readonly DebugCommand[]>> = {
  Move: MOVING_COMMANDS,
  Stop: BREAKING_COMMANDS,
  Show: SHOWING_COMMANDS,
  Change: CHANGING_COMMANDS,
  Search: SEARCHING_COMMANDS,
  Keep: KEEPING_COMMANDS,
  Other: GENERAL_COMMANDS,
};
const COMMANDS = Object.values(COMMAND_GROUPS).flat();
const NAMES = COMMANDS.flatMap(({ names }) => names);
/** gdb's `info` forms. */
const INFO_SUBJECTS: Readonly<Record<string, string>> = {
  r: 'registers',
  b: 'breakpoints',
  w: 'breakpoints',
  l: 'variables',
  v: 'variables',
  s: 'where',
  d: 'display',
};

const NO_FILES: DebugFiles = {
  readText: refuseFiles,
  create: refuseFiles,
};

function refuseFiles(): never {
  throw new InputError('this debugger was given no files');
}

/** Any start of a name will do, if it can mean only one command. */
function commandNamed(word: string): DebugCommand {
  const name = word.toLowerCase();
  const begun = COMMANDS.filter(({ names }) => names.some((each) => each.startsWith(name)));
  const command = COMMANDS.find(({ names }) => names.includes(name)) ?? (begun.length === 1 ? begun[0] : undefined);
  if (command) return command;
  const hint =
    begun.length > 1 ? ` It could be ${begun.map(({ names }) => names[0]).join(', ')}.` : hintFor(name, NAMES);
  throw new InputError(`there is no command ${quoted(word)}.${hint || ' Try help.'}`);
}

/** With the rest of the line. */
export function commandIn(line: string): [DebugCommand, string] {
  if (line.length > LONGEST_COMMAND) throw new InputError(`a command may have at most ${LONGEST_COMMAND} characters`);
  const plain = line
    .trim()
    .replace(/^(?:i|info)\s+(\w)\w*/i, (all, letter: string) => INFO_SUBJECTS[letter.toLowerCase()] ?? all);
  const [, name, rest] = /^(\?|[^\s$"(]*)(.*)$/s.exec(plain) ?? [];
  return [commandNamed(name || plain), rest];
}

function helpOn({ names: [name, ...others], usage, summary }: DebugCommand): string[] {
  return [
    `${name} ${usage}`.trim(),
    `  ${summary.replaceAll('`', '')}.`,
    ...(others.length > 0 ? [`  Also: ${others.join(', ')}`] : []),
  ];
}

function overview(): string[] {
  const rows = Object.entries(COMMAND_GROUPS).flatMap(([group, commands]) => {
    const lines =
      commands
        .map(({ names }) => names[0])
        .join(' ')
        .match(/\S.{0,68}(?= |$)/g) ?? [];
    return lines.map((line, index) => [index === 0 ? group : '', line]);
  });
  return [
    ...formatTable(rows),
    '',
    'help COMMAND explains one. Numbers are decimal, or hex as $0600; [ADDRESS] is the byte there.',
  ];
}

export class CommandInterpreter {
  readonly state: CommandState;

  constructor(session: Debugger, files: DebugFiles = NO_FILES) {
    this.state = { session, files, displays: [], hasQuit: false };
  }

  /** One command. If it cannot be read, an InputError says why, and nothing has changed. */
  *execute(line: string): Moving<CommandReply> {
    const { state } = this;
    const [command, rest] = commandIn(line);
    const words = new Words(rest);
    let deed: Deed;
    try {
      deed = command.parse({ state, session: state.session, words, read: new ExpressionReader(state.session, words) });
      words.end();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const hint = error.message.includes('Did you') ? '' : hintFor(rest.trim().split(' ')[0], command.keywords ?? []);
      throw new InputError(
        `${error.message.replace(/[^.?]$/, '$&.')}${rest.trim() ? hint : ''} Usage: ${helpOn(command)[0]}`,
      );
    }
    const result = deed();
    const reply = 'next' in result ? yield* result : { lines: result };
    return { ...reply, lines: reply.lines.map(printable) };
  }

  /** To be called before leaving, so that an open trace is written. */
  finish(): Moving<CommandReply> {
    return endTrace(this.state);
  }

  /** What the last word of the line could be. */
  completions(line: string): string[] {
    const { symbols, variables } = this.state.session;
    const [first, ...others] = (line.split(';').at(-1) ?? '').trimStart().split(/\s+/);
    const command = COMMANDS.find(({ names }) => names.includes(first));
    const commandNames = COMMANDS.map(({ names }) => names[0]);
    const begun = others.at(-1) ?? first;
    const names = begun === '' ? [] : [...variables.all.map(({ name }) => name), ...symbols.names];
    const choices =
      others.length === 0 || first === 'help'
        ? commandNames
        : [...(others.length === 1 ? (command?.keywords ?? []) : []), ...names];
    return choices.filter((choice) => choice.startsWith(begun)).map(printable);
  }
}
