/** Once a trace is open, chooses between it and the calls made on the page. */

import type { JSX } from 'preact';
import './styles/trace-switch.css';

interface Props {
  readonly isShown: boolean;
  readonly other: 'game' | 'program';
  onShow(isShown: boolean): void;
}

export function TraceSwitch({ isShown, other, onShow }: Props): JSX.Element {
  return (
    <div class="trace-switch row">
      <button type="button" aria-pressed={isShown} onClick={() => onShow(true)}>
        The trace's calls
      </button>
      <button type="button" aria-pressed={!isShown} onClick={() => onShow(false)}>
        The {other}'s calls
      </button>
    </div>
  );
}
