/** Lines of code, scrolled so that the current one is in sight. */

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './panes.css';

export interface CodeLine {
  readonly margin: string;
  readonly code: string;
  readonly comment?: string;
  readonly isCurrent?: boolean;
  /** Only where a click sets and clears a breakpoint. */
  readonly hasBreakpoint?: boolean;
  readonly onClick?: () => void;
}

/** Lines kept in sight beyond the current one. */
const MARGIN_LINES = 2;

export function CodePane({ title, lines }: { title: string; lines: readonly CodeLine[] }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const current = lines.findIndex(({ isCurrent }) => isCurrent);

  useLayoutEffect(() => {
    const line = box.current?.querySelector<HTMLElement>('[aria-current]');
    if (!box.current || !line) return;
    const { scrollTop, clientHeight } = box.current;
    const [top, margin] = [line.offsetTop - scrollTop, MARGIN_LINES * line.offsetHeight];
    if (top < margin || top + margin > clientHeight) box.current.scrollTop = line.offsetTop - clientHeight / 2;
  }, [title, current, lines[current]?.margin]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the stepping keys.
    <section ref={box} class="inspect-source" aria-label={title} tabIndex={0}>
      {lines.map(({ margin, code, comment, isCurrent, hasBreakpoint, onClick }, index) => {
        const text = (
          <>
            <span class="inspect-address">{margin}</span>
            <span>{code}</span>
            {comment !== undefined && <i>{comment}</i>}
          </>
        );
        if (!onClick) return <div key={index}>{text}</div>;
        const click = (): void => {
          // The line may be gone after a move, and the keys must go on working.
          box.current?.focus();
          onClick();
        };
        return (
          <button
            key={index}
            type="button"
            tabIndex={-1}
            aria-current={isCurrent ? 'step' : undefined}
            aria-pressed={hasBreakpoint}
            onMouseDown={(event) => event.preventDefault()}
            onClick={click}
          >
            {text}
          </button>
        );
      })}
    </section>
  );
}
