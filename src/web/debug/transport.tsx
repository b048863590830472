/** The buttons that move the run, and the timeline to drag it along. */

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { cycleOf } from '../../debug/time/position.js';
import { beamOf } from '../../debug/views/stop-text.js';
import { grouped } from '../../input/numbers.js';
import type { PageDebugger } from './page-debugger.js';

interface Props {
  readonly debug: PageDebugger;
  readonly isActive: boolean;
  onPlay(): void;
}

/** With Shift, each key goes backward. */
const MOVES = [
  { command: 'step', caption: 'Step', key: 's' },
  { command: 'over', caption: 'Over', key: 'o' },
  { command: 'out', caption: 'Out', key: 'u' },
  { command: 'statement', caption: 'Statement', key: 't' },
  { command: 'frame', caption: 'Frame', key: 'f' },
  { command: 'continue', caption: 'Continue', key: 'c' },
];

function useKeys(debug: PageDebugger, isActive: boolean): void {
  useEffect(() => {
    if (!isActive) return undefined;
    const listen = (event: KeyboardEvent): void => {
      const { target, key, shiftKey, ctrlKey, metaKey, altKey } = event;
      if (key === 'Escape') debug.interrupt();
      const isTyping = target instanceof Element && target.closest('input:not([type="range"]), dialog');
      const move = MOVES.find((each) => each.key === key.toLowerCase());
      if (!move || isTyping || ctrlKey || metaKey || altKey) return;
      event.preventDefault();
      void debug.obey(`${shiftKey ? 'reverse-' : ''}${move.command}`, true);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [debug, isActive]);
}

export function Transport({ debug, isActive, onPlay }: Props): JSX.Element {
  const { session, isBusy } = debug;
  const { run, history, statements } = session;
  const { frame, scanLine, cycle } = beamOf(run.machine);
  const frameOf = (position: number): number => cycleOf(position) / run.machine.cyclesPerFrame;
  const [first, last] = [Math.floor(frameOf(history.start)), Math.ceil(frameOf(history.end))];
  const wanted = useRef<number>(undefined);
  useKeys(debug, isActive);

  // A drag asks for more frames than can be reached in time, so only the latest is gone to.
  const drag = async (to: number): Promise<void> => {
    const isUnderWay = wanted.current !== undefined;
    wanted.current = to;
    for (let done: number | undefined; !isUnderWay && done !== wanted.current; ) {
      done = wanted.current;
      await debug.obey(done === last ? 'goto end' : `goto frame ${done}`, true);
    }
    if (!isUnderWay) wanted.current = undefined;
  };

  return (
    <section class="panel debug-transport" aria-label="Moving through the run">
      <div class="debug-moves">
        {MOVES.filter(({ command }) => command !== 'statement' || statements.hasBasic).map(
          ({ command, caption, key }) => (
            <span key={command}>
              <button
                type="button"
                aria-label={`${caption} back`}
                title={`${caption} back (Shift+${key.toUpperCase()})`}
                onClick={() => debug.obey(`reverse-${command}`, true)}
              >
                ‹
              </button>
              <button
                type="button"
                title={`${caption} (${key.toUpperCase()})`}
                onClick={() => debug.obey(command, true)}
              >
                {caption}
              </button>
            </span>
          ),
        )}
        <button type="button" disabled={!isBusy} title="Stop a long move (Esc)" onClick={() => debug.interrupt()}>
          Break
        </button>
        <button
          type="button"
          class="primary"
          disabled={isBusy}
          title="Leave the debugger. What came after this point is forgotten"
          onClick={onPlay}
        >
          Play from here
        </button>
      </div>
      <input
        type="range"
        aria-label="Timeline"
        min={first}
        max={last}
        value={wanted.current ?? (history.position === history.end ? last : frame)}
        onInput={(event) => drag(event.currentTarget.valueAsNumber)}
      />
      <span class="debug-time">
        Frame <b>{grouped(frame)}</b> · scan line <b>{scanLine}</b> · cycle <b>{cycle}</b>
      </span>
    </section>
  );
}
