/** Counters. The player's are pale squares and the computer's are dark discs, so the sides differ in grey too. */

import type { JSX } from 'preact';
import { type CounterStyle, describeCounter } from './pieces.js';
import { DEGREES_A_SIDE } from './plane.js';
import './counter.css';

const SQUARE = 'M-11-14h22q3 0 3 3v22q0 3-3 3h-22q-3 0-3-3v-22q0-3 3-3z';
const DISC = 'M0-15a15 15 0 0 1 0 30a15 15 0 0 1 0-30z';
const TANK = 'M-8.5 8h16l1 1.4l-2.2 2.4h-12.6l-2.6-2.4zM-5 7.6l.8-2.8h5.4l.8 .8h8v1.1h-7.6v.9z';
const GUN =
  'M-3 7.2l12.6-3l.3 1.2l-12.6 3.2zM-9 11l8-3.2l.5 1.3l-8 3zM.6 4.2h1.3l1.2 4h-1.4zM0 7a2.5 2.5 0 0 1 0 5a2.5 2.5 0 0 1 0-5z';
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
  const { side, letter, type, facing, status, selected, ghost } = counter;
  const isSquare = side === 'player';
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
      <text class="counter-letter" y="2.6">
        {letter}
      </text>
      <path class="counter-silhouette" d={type?.moves === 0 ? GUN : TANK} />
      {facing && status !== 'wreck' ? <Pointer facing={facing} isSquare={isSquare} /> : null}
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
