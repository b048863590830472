/** Plays a stretch of the history again under a tracer or a recorder, and comes back. The run itself never pays for them. */

import { InputError } from '../input/errors.js';
import { formatAddress } from '../input/numbers.js';
import { TELEVISIONS } from '../machine/models.js';
import type { RecordedCall } from '../parity/recording/call.js';
import { readCalls } from '../parity/recording/reader.js';
import { CallRecorder } from '../parity/recording/recorder.js';
import { inferProgram } from '../parity/routine/infer.js';
import type { RecordedRoutine } from '../parity/routine/recorded-routine.js';
import { watchMachine } from '../run/machine-observers.js';
import type { Sink } from '../trace/events.js';
import { Recorder } from '../trace/recorder.js';
import type { Debugger } from './debugger.js';
import type { Moving } from './mover.js';
import { cycleOf, positionAt } from './time/position.js';

/** In frames, back from here and on from here. */
const LOOKED_AT = { before: 30, after: 30 };
const RECORDED = { before: 1800, after: 60 };
const FRAMES_PER_SLICE = 10;

/** `watch` starts the watching, and gives what ends it. */
export function* replay({ history, run }: Debugger, from: number, to: number, watch: () => () => void): Moving<void> {
  const { position, end } = history;
  history.reach(Math.max(history.start, from));
  history.stopDrawing();
  const stopWatching = watch();
  try {
    for (let last = -1; history.position < to && history.position > last; ) {
      last = history.position;
      history.play(Math.min(to, positionAt(run.cycles + FRAMES_PER_SLICE * run.machine.cyclesPerFrame)));
      if (yield) break;
    }
  } finally {
    stopWatching();
    history.reach(position);
    history.redraw();
    history.end = end;
  }
}

export function traceStretch(session: Debugger, from: number, to: number, sink: Sink): Moving<void> {
  const { machine } = session.run;
  return replay(session, from, to, () => {
    const recorder = new Recorder(
      session.symbols.labels,
      sink,
      machine.television === TELEVISIONS.pal ? 'pal' : 'ntsc',
    );
    const stopWatching = watchMachine(machine, recorder);
    return () => {
      stopWatching();
      recorder.close(machine.cpu);
    };
  });
}

/** Gives the text of the recording. */
function* recordAround(session: Debugger, frames: typeof RECORDED, routine: number | 'all'): Moving<string> {
  const { run, history } = session;
  const [from, to] = [-frames.before, frames.after].map((count) =>
    positionAt(cycleOf(history.position) + count * run.machine.cyclesPerFrame),
  );
  const lines: string[] = [];
  yield* replay(session, from, to, () => {
    const recorder = new CallRecorder(run, (line) => lines.push(line));
    const { usr } = recorder;
    let isOpen = true;
    recorder.start(routine);
    run.observe({
      usr: {
        begin: (call) => (isOpen && [call.address, 'all'].includes(routine) ? usr.begin(call) : undefined),
        end: () => usr.end(),
        abandon: () => usr.abandon(),
      },
    });
    return () => {
      isOpen = false;
      recorder.finish();
    };
  });
  return lines.join('');
}

export function callsOfText(text: string): RecordedCall[] {
  return [...readCalls([new TextEncoder().encode(text)])];
}

/** The smallest that holds the instruction at hand: at a watchpoint, the one that made the access. */
export function* routineHere(session: Debugger): Moving<RecordedRoutine> {
  const { by, pc } = session.stop;
  const { routines } = inferProgram(callsOfText(yield* recordAround(session, LOOKED_AT, 'all')));
  const holders = routines.filter(({ code }) => code.instructions.has(by ?? pc));
  const [routine] = holders.sort((first, second) => first.code.instructions.size - second.code.instructions.size);
  if (routine) return routine;
  throw new InputError(
    `${formatAddress(by ?? pc)} is in no routine of the program's that is called and returns near here: name one, or step into one`,
  );
}

/** Its calls in the half minute before here and the second after. */
export function* recordRoutine(session: Debugger, address: number): Moving<string> {
  const text = yield* recordAround(session, RECORDED, address);
  if (callsOfText(text).length > 0) return text;
  throw new InputError(
    `no call of ${formatAddress(address)} returned in the half minute before here, or the second after`,
  );
}
