/** A row of buttons that choose what a pane shows. */

import type { JSX } from 'preact';

interface Props<Name extends string> {
  readonly names: readonly Name[];
  readonly chosen: Name;
  onChoose(name: Name): void;
}

export function Tabs<Name extends string>({ names, chosen, onChoose }: Props<Name>): JSX.Element {
  return (
    <div class="debug-tabs">
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => onChoose(name)}>
          {name}
        </button>
      ))}
    </div>
  );
}
