/** A run that has been stopped into the debugger. */

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import type { LiveRun } from '../program/live-run.js';
import { Picture } from '../program/picture/picture.js';
import { Beam } from './beam.js';
import { CodeTabs } from './code-tabs.js';
import { ConsoleView } from './console-view.js';
import { DataPane } from './data-pane.js';
import { PageDebugger } from './page-debugger.js';
import { StateView } from './state-view.js';
import { Transport } from './transport.js';
import './debug.css';

export interface DebugViewProps {
  readonly live: LiveRun;
  readonly isActive: boolean;
  onLeave(): void;
  onError(error: unknown): void;
}

export function DebugView({ live, isActive, onLeave, onError }: DebugViewProps): JSX.Element {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const debug = useMemo(() => {
    const opened = PageDebugger.of(live);
    if (live.debugging) opened.session.settle(live.debugging);
    opened.previousStop = undefined;
    return opened;
  }, [live]);
  debug.onChange = redraw;
  useLayoutEffect(() => live.onFrame?.());
  useLayoutEffect(() => () => debug.interrupt(), [debug]);

  const play = (): void => {
    live.leaveDebugger();
    onLeave();
  };
  return (
    <div class="debug">
      <Transport debug={debug} isActive={isActive} onPlay={play} />
      <div class="program-monitor debug-monitor">
        <Picture live={live} hasArtifacts={false}>
          <Beam machine={live.machine} />
        </Picture>
      </div>
      <StateView debug={debug} />
      <CodeTabs debug={debug} onError={onError} />
      <DataPane debug={debug} />
      <ConsoleView debug={debug} onQuit={play} />
    </div>
  );
}
