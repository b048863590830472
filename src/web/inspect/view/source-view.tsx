/** The calls in progress and the lines around the next instruction. Clicking a line runs to it. */

import type { JSX } from 'preact';
import { hexWord } from '../../../trace/formats/spelling.js';
import { type CodeLine, CodePane } from '../../panes/code-pane.js';
import type { SourceListing } from '../call/listing.js';
import type { CallFrame, Timeline } from '../call/timeline.js';
import { rowFields } from '../logs/call-log.js';

interface Props {
  readonly timeline: Timeline;
  readonly listing: SourceListing;
  onSeek(position: number): void;
}

function summary(frame: CallFrame | undefined): string {
  if (!frame?.parent) return '';
  return [rowFields(frame.call.inputs), rowFields(frame.outputs)].filter(Boolean).join(' → ');
}

export function SourceView({ timeline, listing, onSeek }: Props): JSX.Element {
  const { stack, step, position, length } = timeline;

  const lines = listing.lines.map(({ address, code, comment, isRun }): CodeLine => {
    const isCurrent = address !== undefined && address === step?.pc;
    const margin = `${isCurrent ? (position < length ? '▶' : '■') : ' '} ${address === undefined ? '    ' : hexWord(address)}`;
    const onClick = isRun && address !== undefined ? () => onSeek(timeline.visitTo(address)) : undefined;
    return { margin, code, comment, isCurrent, onClick };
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
      <CodePane title={listing.title} lines={lines} />
    </>
  );
}
