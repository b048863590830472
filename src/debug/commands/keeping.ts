/** The commands that read and write files. */

import { InputError } from '../../input/errors.js';
import { counted, formatAddress } from '../../input/numbers.js';
import { within } from '../../input/text.js';
import { liftProgram } from '../../lift/lift.js';
import { inferProgram } from '../../parity/routine/infer.js';
import { screenshotOf } from '../../run/screenshot.js';
import { FORMATTERS, formatOfPath } from '../../trace/formats/index.js';
import { parseLabelList } from '../../trace/labels.js';
import type { Moving } from '../mover.js';
import { callsOfText, recordRoutine, routineHere, traceStretch } from '../replays.js';
import type { CommandContext, CommandReply, CommandState, DebugCommand, Deed } from './command.js';

const PIECE_CHARACTERS = 32_768;

function writeFile({ files }: CommandState, name: string, content: string | Uint8Array): void {
  const output = files.create(name);
  output.write(content);
  output.close();
}

/** Writes all that ran between where the trace began and here, whichever is earlier. */
export function* endTrace(state: CommandState): Moving<CommandReply> {
  const { trace, session } = state;
  if (!trace) return { lines: [] };
  const { name, from, output } = trace;
  const { position } = session.history;
  const format = FORMATTERS[formatOfPath(name)]();
  let piece = '';
  state.trace = undefined;
  yield* traceStretch(session, Math.min(from, position), Math.max(from, position), (event) => {
    piece += format(event);
    if (piece.length < PIECE_CHARACTERS && event.type !== 'end') return;
    output.write(piece);
    piece = '';
  });
  output.close();
  return { lines: [`Wrote the trace to ${name}.`] };
}

function parseTrace({ state, session, words }: CommandContext): Deed {
  const name = words.takeName('a file, or off');
  if (name === 'off' && !state.trace) throw new InputError('no trace has been begun');
  if (name === 'off') return () => endTrace(state);
  if (state.trace) throw new InputError(`${state.trace.name} is still open: end it with trace off`);
  return () => {
    state.trace = { name, from: session.history.position, output: state.files.create(name) };
    return ['Tracing from here. Move, and then say trace off.'];
  };
}

function parseRecording({ session, words, read }: CommandContext): () => Moving<{ address: number; text: string }> {
  const given = words.isOver ? undefined : read.address();
  return function* record() {
    const address = given ?? (yield* routineHere(session)).address;
    return { address, text: yield* recordRoutine(session, address) };
  };
}

export const KEEPING_COMMANDS: readonly DebugCommand[] = [
  {
    names: ['labels', '.loadsym'],
    usage: 'FILE',
    summary: "Loads an assembler's labels",
    parse({ state, session, words }: CommandContext): Deed {
      const name = words.takeName('a file');
      return () => {
        const text = state.files.readText(name);
        const labels = within(name, () => parseLabelList(text));
        session.symbols.add(labels);
        return [`Loaded ${counted(labels.length, 'label')}.`];
      };
    },
  },
  {
    names: ['name'],
    usage: 'NAME ADDRESS',
    summary: 'Makes a label',
    parse({ session, words, read }: CommandContext): Deed {
      if (!/^[a-z_]\w{0,63}$/i.test(words.peek())) throw words.surprise('a name of letters and digits');
      const label = { name: words.take(), address: read.address(), bytes: 1 };
      return () => {
        session.symbols.add([label]);
        return [];
      };
    },
  },
  {
    names: ['trace'],
    usage: 'FILE|off',
    summary: 'Traces all that lies between here and where you say `trace off`',
    keywords: ['off'],
    parse: parseTrace,
  },
  {
    names: ['record'],
    usage: 'FILE [ADDRESS]',
    summary: "Records this routine's calls, from half a minute ago to a second from now",
    parse(context: CommandContext): Deed {
      const name = context.words.takeName('a file');
      const record = parseRecording(context);
      return function* keep() {
        const { address, text } = yield* record();
        writeFile(context.state, name, text);
        return {
          lines: [`Recorded ${counted(callsOfText(text).length, 'call')} of ${formatAddress(address)} in ${name}.`],
        };
      };
    },
  },
  {
    names: ['lift'],
    usage: '[ADDRESS]',
    summary: 'Shows this routine as TypeScript. `record` it for `tanktics lift`, which also verifies it',
    parse(context: CommandContext): Deed {
      const record = parseRecording(context);
      return function* lift() {
        const calls = callsOfText((yield* record()).text);
        const { functions } = liftProgram(inferProgram(calls, { labels: context.session.symbols.labels }));
        return {
          lines: functions
            .map(({ text }) => text)
            .join('\n\n')
            .split('\n'),
        };
      };
    },
  },
  ...(['save', 'screenshot'] as const).map(
    (what): DebugCommand => ({
      names: [what],
      usage: 'FILE',
      summary: what === 'save' ? 'Keeps the run as it stands, for `--resume`' : 'Keeps the picture as a PNG',
      parse({ state, session: { run }, words }: CommandContext): Deed {
        const name = words.takeName('a file');
        return () => {
          writeFile(state, name, what === 'save' ? run.suspend() : screenshotOf(run.machine));
          return [`Wrote ${name}.`];
        };
      },
    }),
  ),
];
