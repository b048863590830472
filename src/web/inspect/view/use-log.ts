/** Keeps the list on show in step with its source. A trace takes the list's place only once it has been read. */

import { useEffect, useReducer, useState } from 'preact/hooks';
import { messageOf } from '../../../input/errors.js';
import type { Game } from '../../../tanktics/game/game.js';
import { type CallLog, fill } from '../logs/call-log.js';
import { GameLog } from '../logs/game-log.js';
import type { ProgramCalls } from '../logs/program-calls.js';
import { traceLogOf } from '../logs/trace-files.js';
import { TraceLog } from '../logs/trace-log.js';

export type InspectSource =
  { kind: 'game'; game: Game } | { kind: 'trace'; file: File } | { kind: 'program'; calls: ProgramCalls };

export interface Logs {
  readonly log: CallLog | undefined;
  readonly reading: TraceLog | undefined;
  /** Changes whenever a log has. */
  readonly revision: number;
  refresh(): void;
  /** Sets the log working again, when it has been given more to do. */
  resume(): void;
}

const logsKept = new WeakMap<Game, GameLog>();

function subjectOf(source: InspectSource): Game | File | ProgramCalls {
  return source.kind === 'game' ? source.game : source.kind === 'trace' ? source.file : source.calls;
}

function logOf(source: InspectSource): CallLog {
  if (source.kind === 'program') return source.calls;
  if (source.kind === 'trace') return traceLogOf(source.file);
  const log = logsKept.get(source.game) ?? new GameLog(source.game);
  logsKept.set(source.game, log);
  return log;
}

export function useLog(source: InspectSource | undefined, active: boolean, onMessage: (text: string) => void): Logs {
  const [log, setLog] = useState<CallLog>();
  const [reading, setReading] = useState<TraceLog>();
  const [revision, dispatch] = useReducer<number, undefined>((count) => count + 1, 0);
  const [resumptions, resume] = useReducer<number, void>((count) => count + 1, 0);
  const refresh = (): void => dispatch(undefined);

  useEffect(() => {
    const next = source && logOf(source);
    const trace = next instanceof TraceLog && next.isReading ? next : undefined;
    setReading(trace);
    if (!trace) return setLog(next);
    const control = new AbortController();
    const settle = (act: () => void): void => {
      if (control.signal.aborted) return;
      setReading(undefined);
      act();
    };
    fill(trace, control.signal, refresh).then(
      () => settle(() => setLog(trace)),
      (error) => settle(() => onMessage(`${trace.title}: ${messageOf(error)}`)),
    );
    return () => control.abort();
  }, [source && subjectOf(source)]);

  useEffect(() => {
    if (!log || !active) return undefined;
    const control = new AbortController();
    fill(log, control.signal, refresh).catch((error) => onMessage(messageOf(error)));
    return () => control.abort();
  }, [log, active, resumptions]);

  return { log, reading, revision, refresh, resume };
}
