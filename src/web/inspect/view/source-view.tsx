/** The calls in progress and the lines around the next instruction. Clicking a line runs to it. */

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hexWord } from '../../../trace/formats/spelling.js';
import type { SourceListing } from '../call/listing.js';
import type { CallFrame, Timeline } from '../call/timeline.js';
import { rowFields } from '../logs/call-log.js';

interface Props {
  readonly timeline: Timeline;
  readonly listing: SourceListing;
  onSeek(position: number): void;
}

/** Lines kept in sight beyond the current one. */
const MARGIN_LINES = 2;

function summary(frame: CallFrame | undefined): string {
  if (!frame?.parent) return '';
  return [rowFields(frame.call.inputs), rowFields(frame.outputs)].filter(Boolean).join(' → ');
}

export function SourceView({ timeline, listing, onSeek }: Props): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const { stack, step, position, length } = timeline;

  useLayoutEffect(() => {
    const line = box.current?.querySelector<HTMLElement>('[aria-current]');
    if (!box.current || !line) return;
    const { scrollTop, clientHeight } = box.current;
    const [top, margin] = [line.offsetTop - scrollTop, MARGIN_LINES * line.offsetHeight];
    if (top < margin || top + margin > clientHeight) box.current.scrollTop = line.offsetTop - clientHeight / 2;
  });

  return (
    <>
      <section class="inspect-stack" aria-label="Calls in progress">
        {stack.map((frame) => (
          <button key={frame} type="button" title="Go to its start" onClick={() => onSeek(frame.start)}>
            {frame.call.name}
          </button>
        ))}
        <span class="faint">{position === length ? 'At the end' : summary(stack.at(-1))}</span>
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the stepping keys. */}
      <section ref={box} class="inspect-source" aria-label={listing.title} tabIndex={0}>
        {listing.lines.map(({ address, code, comment, isRun }, index) => {
          const isCurrent = address !== undefined && address === step?.pc;
          const text = (
            <>
              <span class="inspect-address">
                {isCurrent ? (position < length ? '▶' : '■') : ' '} {address === undefined ? '    ' : hexWord(address)}
              </span>
              <span>{code}</span>
              <i>{comment}</i>
            </>
          );
          if (!isRun || address === undefined) return <div key={index}>{text}</div>;
          return (
            <button
              key={index}
              type="button"
              tabIndex={-1}
              aria-current={isCurrent ? 'step' : undefined}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => {
                // The line may be gone after the move, and the keys must go on working.
                box.current?.focus();
                onSeek(timeline.visitTo(address));
              }}
            >
              {text}
            </button>
          );
        })}
      </section>
    </>
  );
}
