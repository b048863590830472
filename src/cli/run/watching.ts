/** All that watches a run as it goes: `--trace`, `--record`, `--port`, and the picture and sound of the whole machine. */

import type { UsrWatcher } from '../../basic/interpreter/index.js';
import type { Machine } from '../../machine/machine.js';
import { TELEVISIONS } from '../../machine/models.js';
import { HandlerTrace } from '../../run/handler-trace.js';
import type { Runner } from '../../run/runner.js';
import { combineWatchers, tracingWatcher } from '../../run/usr-watchers.js';
import type { Recorder } from '../../trace/recorder.js';
import { note } from '../process/output.js';
import { openTrace } from '../trace/tracing.js';
import type { RunFlags } from './flags.js';
import type { Porting } from './porting.js';

export interface Watcher {
  /** Called between the slices of the run, which are a second or so long. */
  tend?(): void;
  close(): void;
}

export interface Watchers extends Required<Watcher> {
  readonly porting: Porting | undefined;
}

async function traceWhole(machine: Machine, trace: Recorder, { traceFrames, traceFrom }: RunFlags): Promise<Watcher> {
  const { MachineTrace } = await import('../../run/machine-trace.js');
  const whole = new MachineTrace(machine, trace, { frames: traceFrames, from: traceFrom });
  return {
    tend: () => whole.tend(),
    close(): void {
      whole.close();
      if (!whole.hasBegun) note('tanktics: the trace is empty, since the run stopped before it was to begin');
    },
  };
}

/** The USR calls, and between them the program's own interrupt handlers. */
function traceCalls(run: Runner, trace: Recorder): UsrWatcher | undefined {
  const handlers = run.machine && new HandlerTrace(run.machine, trace);
  run.observe({ interrupt: (kind) => handlers?.noteInterrupt(kind) });
  return combineWatchers(tracingWatcher(trace, run.cpu), handlers?.usr);
}

export async function watchRun(run: Runner, flags: RunFlags): Promise<Watchers> {
  const { cpu, machine } = run;
  const { port, record, routine = [], traceFrames, traceFrom } = flags;
  const hasNames = (flags.labels ?? flags.names) !== undefined;
  const names = hasNames ? (await import('./naming.js')).readRunNames(flags) : { symbols: [], exempt: [] };
  const labels = names.symbols;
  const porting =
    port === undefined ? undefined : await (await import('./porting.js')).openPorting(port, run, flags, names);
  const trace = openTrace(flags, labels, [], machine.television === TELEVISIONS.pal ? 'pal' : 'ntsc');
  const hasBasic = run.romNames.length !== 1;
  const isWhole = !hasBasic || traceFrames !== undefined || traceFrom !== undefined;
  const recording =
    record === undefined ? undefined : (await import('./recording.js')).openRecording(record, run, routine, labels);
  const usr = combineWatchers(
    trace && !isWhole ? traceCalls(run, trace) : undefined,
    recording?.watcher,
    porting?.watcher,
  );
  run.observe({ usr });
  const watchers: (Watcher | undefined)[] = [
    trace && (isWhole ? await traceWhole(machine, trace, flags) : { close: () => trace.close(cpu) }),
    recording,
    porting,
    new (await import('./machine-outputs.js')).MachineOutputs(machine, flags),
  ];
  return {
    porting,
    tend(): void {
      for (const watcher of watchers) watcher?.tend?.();
    },
    close(): void {
      for (const watcher of watchers) watcher?.close();
    },
  };
}
