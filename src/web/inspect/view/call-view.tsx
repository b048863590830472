/** An open call: the controls, its source and the machine's state, with the board and the result beside them. */

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { grouped } from '../../../input/numbers.js';
import type { OpenCall } from '../call/open-call.js';
import { sceneAt } from '../call/story.js';
import type { Timeline } from '../call/timeline.js';
import { CallBoard } from './call-board.js';
import { CallResult } from './call-result.js';
import { RegistersPane } from './machine-state.js';
import { SourceView } from './source-view.js';

interface Move {
  readonly label: string;
  readonly caption: string;
  readonly key: string;
  /** From wherever the timeline then is. */
  target(): number;
}

function movesOf(timeline: Timeline, beats: readonly number[]): Move[] {
  const earlier = (): number => beats.findLast((beat) => beat < timeline.position) ?? 0;
  const later = (): number => beats.find((beat) => beat > timeline.position) ?? timeline.length;
  const onBoard = [
    { label: 'Previous hex', caption: '‹ Hex', key: 'p', target: earlier },
    { label: 'Next hex', caption: 'Hex ›', key: 'n', target: later },
  ];
  return [
    { label: 'Go to the start', caption: '|‹', key: 'Home', target: () => 0 },
    { label: 'Step back', caption: '‹ Back', key: 'ArrowLeft', target: () => timeline.position - 1 },
    { label: 'Step forward', caption: 'Step ›', key: 'ArrowRight', target: () => timeline.position + 1 },
    { label: 'Step over', caption: 'Over', key: 'o', target: () => timeline.afterNext },
    { label: 'Step out', caption: 'Out', key: 'u', target: () => timeline.afterReturn },
    { label: 'Go to the end', caption: '›|', key: 'End', target: () => timeline.length },
    ...(beats.length > 0 ? onBoard : []),
  ];
}

/** Typing in a field, or in a dialog, is not stepping. */
function isForStepping({ target, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.closest('input:not([type="range"]), select, textarea, dialog');
  return !(isTyping || defaultPrevented || ctrlKey || metaKey || altKey);
}

export function CallView({ call, active }: { call: OpenCall; active: boolean }): JSX.Element {
  const { row, timeline, story, lister, basicLine } = call;
  const { record } = timeline;
  const heading = useRef<HTMLDivElement>(null);
  const [, setMovesMade] = useState(0);
  const { position } = timeline;
  const moves = movesOf(
    timeline,
    story.map((beat) => beat.position),
  );

  function seek(target: number): void {
    timeline.seek(target);
    setMovesMade((count) => count + 1);
  }

  // On a phone the call lies below the list, out of sight.
  useLayoutEffect(() => heading.current?.scrollIntoView({ block: 'start' }), [call]);

  useLayoutEffect(() => {
    if (!active) return undefined;
    const listen = (event: KeyboardEvent): void => {
      const move = moves.find(({ key }) => key.toLowerCase() === event.key.toLowerCase());
      if (!move || !isForStepping(event)) return;
      event.preventDefault();
      seek(move.target());
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });

  return (
    <>
      <section class="panel inspect-code" aria-label="The open call">
        <div class="inspect-heading" ref={heading}>
          <h2>
            {row.name} <span class="faint">#{row.number}</span>
          </h2>
          <span class="faint inspect-place">
            {grouped(position)} of {grouped(timeline.length)} instructions · {grouped(timeline.cycles)} cycles
          </span>
        </div>
        {basicLine && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
          <section class="inspect-basic" aria-label="The BASIC line" tabIndex={0}>
            <b>{row.program}</b> {basicLine}
          </section>
        )}
        {record.caveat && <p class="inspect-notice">{record.caveat}</p>}
        <div class="inspect-moves">
          {moves.map(({ label, caption, key, target }) => (
            <button
              key={key}
              type="button"
              class={key === 'ArrowRight' ? 'primary' : ''}
              aria-label={label}
              aria-keyshortcuts={key}
              title={`${label} (${key.replace('Arrow', '')})`}
              onClick={() => seek(target())}
            >
              {caption}
            </button>
          ))}
        </div>
        <input
          type="range"
          aria-label="Instruction"
          min={0}
          max={timeline.length}
          value={position}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <SourceView timeline={timeline} listing={lister.listing} onSeek={seek} />
        <RegistersPane timeline={timeline} />
      </section>
      <div class="inspect-side">
        <CallBoard timeline={timeline} scene={sceneAt(story, position)} />
        <CallResult row={row} timeline={timeline} />
      </div>
    </>
  );
}
