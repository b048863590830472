/** One printed page. */

import type { ComponentChildren, JSX } from 'preact';

export function Sheet(props: {
  name: string;
  layout: string;
  children: ComponentChildren;
  game?: string;
  standing?: string;
}): JSX.Element {
  return (
    <section class={`print-sheet ${props.layout}`} aria-label={props.name}>
      <header>
        <strong>{props.game ?? 'TANKTICS'}</strong>
        <em>{props.standing ?? 'a reconstruction'}</em>
        <h2>{props.name}</h2>
      </header>
      {props.children}
    </section>
  );
}
