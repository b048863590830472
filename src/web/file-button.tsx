/** A button that asks for a file. */

import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  onFile(...files: File[]): void;
  readonly takesSeveral?: boolean;
  readonly children: ComponentChildren;
}

export function FileButton({ onFile, takesSeveral, children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise choosing the same file again would not count as a change.
    currentTarget.value = '';
    if (files.length > 0) onFile(...files);
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input ref={input} type="file" multiple={takesSeveral} hidden onChange={take} />
    </>
  );
}
