/** How the run stands, and the buttons that pause, stop, restart and keep it. */

import type { JSX } from 'preact';
import { printable } from '../../input/text.js';
import { download } from '../files.js';
import { keepFocus } from './input/holding.js';
import type { LiveRun, LiveStatus } from './live-run.js';
import { inPageWords } from './page-words.js';

interface Props {
  readonly live: LiveRun;
  readonly isFast: boolean;
  onFast(isFast: boolean): void;
  onChange(): void;
  onRestart(): void;
  onInspect(): void;
}

const STATUS_WORDS: Readonly<Record<LiveStatus, string>> = {
  running: 'Running',
  waiting: 'Waiting for input',
  paused: 'Paused',
  stopped: 'Stopped',
  ended: 'Ended',
  failed: 'Failed',
};
const SPEEDS = Object.entries({ 'Atari speed': false, 'Flat out': true });

export function runNameOf({ run }: LiveRun): string {
  return printable(run.source.name || 'BASIC');
}

export function keepRun(live: LiveRun): void {
  download(`${runNameOf(live).toLowerCase()}.run.json`, live.run.suspend());
}

/** An error with a number is headed by it. */
function wordsOf({ status, error }: LiveRun): [heading: string, detail?: string] {
  if (error === undefined) return [STATUS_WORDS[status]];
  const [, code, detail] = /^error (\d+)(.*)$/s.exec(error) ?? [];
  return code ? [`Error ${code}`, detail] : [STATUS_WORDS.failed, `: ${error}`];
}

export function RunPanel({ live, isFast, onFast, onChange, onRestart, onInspect }: Props): JSX.Element {
  const { run, calls, status } = live;
  const [heading, detail] = wordsOf(live);
  const hasLine = status !== 'ended' && status !== 'failed' && run.line !== undefined;
  const pause = (): void => {
    live.togglePause();
    onChange();
  };
  const debug = (): void => {
    live.enterDebugger();
    onChange();
  };
  const stop = (): void => {
    live.stop();
    onChange();
  };
  return (
    <section class="panel" aria-label="The run">
      <h2>{runNameOf(live)}</h2>
      <p role="status" class={`program-status ${status}`}>
        <strong>{heading}</strong>
        {detail && printable(inPageWords(detail))}
      </p>
      <p class="faint program-clock">
        {hasLine && `Line ${run.line} · `}
        {Math.floor(run.seconds).toLocaleString('en')} s of Atari time
      </p>
      <div class="row program-buttons">
        <button type="button" disabled={live.isOver} onMouseDown={keepFocus} onClick={pause}>
          {status === 'paused' ? 'Resume' : 'Pause'}
        </button>
        <button type="button" disabled={live.isOver} onClick={stop}>
          Stop
        </button>
        <button type="button" onClick={onRestart}>
          Restart
        </button>
        <button
          type="button"
          title="Download the whole machine, to go on here or with tanktics run --resume"
          onMouseDown={keepFocus}
          onClick={() => keepRun(live)}
        >
          Keep run
        </button>
        <button type="button" title="Stop here and look inside, or go back in time" onClick={debug}>
          Debug
        </button>
      </div>
      <fieldset class="row program-buttons" aria-label="Speed">
        {SPEEDS.map(([name, value]) => (
          <button
            key={name}
            type="button"
            class={value === isFast ? 'primary' : ''}
            aria-pressed={value === isFast}
            onMouseDown={keepFocus}
            onClick={() => onFast(value)}
          >
            {name}
          </button>
        ))}
      </fieldset>
      <div class="row program-calls">
        <span>
          <strong>{calls.count.toLocaleString('en')}</strong> USR {calls.count === 1 ? 'call' : 'calls'}
        </span>
        <button type="button" disabled={calls.count === 0} onClick={onInspect}>
          Inspect calls
        </button>
      </div>
    </section>
  );
}
