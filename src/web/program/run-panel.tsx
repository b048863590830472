/** How the run stands, and the buttons that pause, stop, restart and keep it. */

import type { JSX } from 'preact';
import { printable } from '../../input/text.js';
import { download } from '../files.js';
import { keepFocus } from './control-pad.js';
import type { LiveRun, LiveStatus } from './live-run.js';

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
  failed: 'Error',
};
const SPEEDS = Object.entries({ 'Atari speed': false, 'Flat out': true });

export function RunPanel({ live, isFast, onFast, onChange, onRestart, onInspect }: Props): JSX.Element {
  const { run, calls, status, error } = live;
  const pause = (): void => {
    live.togglePause();
    onChange();
  };
  const stop = (): void => {
    live.stop();
    onChange();
  };
  const keep = (): void => download(`${run.source.name.toLowerCase()}.run.json`, run.suspend());
  return (
    <section class="panel" aria-label="The run">
      <h2>{printable(run.source.name)}</h2>
      <p role="status" class={`program-status ${status}`}>
        <strong>{STATUS_WORDS[status]}</strong>
        {error && `: ${printable(error)}`}
        {run.activity.isInIdleLoop && `: line ${run.line} loops for ever and changes nothing`}
      </p>
      <p class="faint program-clock">
        {!live.hasFinished && `Line ${run.line} · `}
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
          disabled={live.hasFinished}
          title="Download the whole machine, to go on here or with tanktics run --resume"
          onClick={keep}
        >
          Keep run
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
