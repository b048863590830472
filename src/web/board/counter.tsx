/** Counters. Blue's are pale squares and red's are dark discs, so the sides differ in grey too. */

import type { JSX } from 'preact';
import { type CounterStyle, describeCounter, type Silhouette } from '../../hex/scene.js';
import { DEGREES_A_SIDE } from './plane.js';
import './counter.css';

const SQUARE = 'M-11-14h22q3 0 3 3v22q0 3-3 3h-22q-3 0-3-3v-22q0-3 3-3z';
const DISC = 'M0-15a15 15 0 0 1 0 30a15 15 0 0 1 0-30z';
const SILHOUETTES: Readonly<Record<Silhouette, string>> = {
  tank: 'M-8.5 8h16l1 1.4l-2.2 2.4h-12.6l-2.6-2.4zM-5 7.6l.8-2.8h5.4l.8 .8h8v1.1h-7.6v.9z',
  gun: 'M-3 7.2l12.6-3l.3 1.2l-12.6 3.2zM-9 11l8-3.2l.5 1.3l-8 3zM.6 4.2h1.3l1.2 4h-1.4zM0 7a2.5 2.5 0 0 1 0 5a2.5 2.5 0 0 1 0-5z',
  infantry: 'M-6.5 5h13v7h-13zM-4.2 6l4.2 2l4.2-2zM-4.2 11h8.4l-4.2-2zM-5.6 6.4v4.2l4.4-2.1zM5.6 6.4l-4.4 2.1l4.4 2.1z',
  carrier: 'M-8.5 6h12l5 2.4v1.8h-17zM-6.6 10.2h3v1.8h-3zM-1.6 10.2h3v1.8h-3zM3.4 10.2h3v1.8h-3z',
  hovercraft: 'M-9 11.8q0-3 3-3h12q3 0 3 3zM-7 4.6h1.6l1 2h6.4l3.5 1.7h-12.5z',
  rockets: 'M-8.5 9h17l-2 2.8h-13zM-6 7l11-3l.6 2l-11 2.6z',
  giant: 'M-10 9h20l-1.6 2.8h-16.8zM-8 8.6l1.5-2h1.5v-2.6h1.8v2.6h5.2l1 .4h7v.9h-6l.6 .7z',
  post: 'M-7 11.8v-3.6l2.4-2.2h4v-2h1.2v2h4l2.4 2.2v3.6z',
};
/** Slim and notched, because an even triangle points three ways. */
const POINTER = 'M0-27L5.5-12L0-15.5L-5.5-12Z';
/** A square's edge is further off across its corners. */
const CORNERWARD_SHIFT = 1.6;

function Pointer({ facing, isSquare }: { facing: number; isSquare: boolean }): JSX.Element {
  const shift = isSquare && facing % 3 !== 1 ? CORNERWARD_SHIFT : 0;
  const transform = `rotate(${(facing - 1) * DEGREES_A_SIDE}) translate(0 ${-shift})`;
  return <path class="counter-pointer" d={POINTER} transform={transform} />;
}

/** Drawn about the origin. */
export function Counter({ counter }: { counter: CounterStyle }): JSX.Element {
  const { side, letter, silhouette = 'tank', badge, facing, status, selected, ghost } = counter;
  const isSquare = side === 'blue';
  const plate = isSquare ? SQUARE : DISC;
  return (
    <g class={`counter counter-${side} counter-${ghost ? 'ghost' : status}`}>
      {selected && !ghost && (
        <g transform="scale(1.26)">
          <path class="counter-halo" d={plate} />
        </g>
      )}
      <path class="counter-edge" d={plate} transform="translate(1 1.6)" />
      <path class="counter-plate" d={plate} />
      {status === 'wreck' && <path class="counter-cross" d="M-12-12L12 12M12-12L-12 12" />}
      <text class={`counter-letter${letter.length > 1 ? ' counter-pair' : ''}`} y="2.6">
        {letter}
      </text>
      <path class="counter-silhouette" d={SILHOUETTES[silhouette]} />
      {facing && status !== 'wreck' ? <Pointer facing={facing} isSquare={isSquare} /> : null}
      {badge && (
        <g class="counter-badge" transform="translate(-12 11)">
          <circle r="5.6" />
          <text y="3.4">{badge}</text>
        </g>
      )}
      {status === 'disabled' && <path class="counter-cross" d="M-12 12L12-12" />}
      {(status === 'done' || status === 'last-seen') && !ghost && (
        // The badge keeps to the side that the pointer leaves free.
        <g class="counter-badge" transform={`translate(${facing === 3 ? -12 : 12} 11)`}>
          <circle r="5.6" />
          {status === 'done' ? <path d="M-3 0l2.2 2.4l3.8-4.8" /> : <text y="3.4">?</text>}
        </g>
      )}
    </g>
  );
}

export function CounterIcon({ counter }: { counter: CounterStyle }): JSX.Element {
  return (
    <svg class="counter-icon" viewBox="-25 -25 50 50" role="img" aria-label={describeCounter(counter)}>
      <Counter counter={counter} />
    </svg>
  );
}

/** Drawn about the origin. */
export function Flag(): JSX.Element {
  return (
    <g class="objective-flag">
      <path d="M-6-13q4-2 8 0t10 0v12q-6 2-10 0t-8 0z" />
      <path d="M-6-14V12m-4 0h8" />
    </g>
  );
}
