/** What lies on the map during a game: washes, the objective, arrows, counters and figures, in that order. */

import type { JSX } from 'preact';
import { type Hex, sameHex } from '../../hex/geometry.js';
import type { BoardLine, CounterSpec, Mark, Scene } from '../../hex/scene.js';
import { Counter, Flag } from './counter.js';
import { advance, centreOf, hexagon, ORIGIN, placedAt, polyline, RADIUS, spell } from './plane.js';
import './layers.css';

const INNER_HEXAGON = hexagon(ORIGIN, RADIUS - 1.5);
const SIGNS: Partial<Record<Mark['kind'], string>> = {
  target: 'M0-20a20 20 0 0 1 0 40a20 20 0 0 1 0-40M0-25v9M0 25v-9M-25 0h9M25 0h-9',
  blocked: 'M-16-16L16 16M16-16L-16 16',
};
const ARROWHEAD = 'M0 0L-11 6L-8.5 0L-11-6Z';
/** Arrows stop this far from the centre of a hex with a counter in it. */
const COUNTER_CLEARANCE = 15;
const SHAFT_SETBACK = 7;
const FIGURE_WIDTH = 8;
const [ABOVE_COUNTER, BELOW_COUNTER] = [-20, 17];
const SOUTHERLY = [3, 4, 5];

type IsOccupied = (hex: Hex) => boolean;

function Arrow({ line: { hexes, kind }, isOccupied }: { line: BoardLine; isOccupied: IsOccupied }): JSX.Element | null {
  if (hexes.length < 2) return null;
  const last = hexes[hexes.length - 1];
  const points = (kind === 'route' ? hexes.slice(0, -1) : [hexes[0]]).map(centreOf);
  const [from, to] = [points[points.length - 1], centreOf(last)];
  const tip = advance(to, from, isOccupied(last) ? COUNTER_CLEARANCE : 0);
  const shaft = polyline([...points, advance(tip, from, SHAFT_SETBACK)]);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g class={`arrow arrow-${kind}`}>
      <path class="arrow-casing" d={shaft} />
      <path class="arrow-shaft" d={shaft} />
      <path class="arrow-head" d={ARROWHEAD} transform={`translate(${spell(tip)}) rotate(${degrees})`} />
    </g>
  );
}

function Wash({ mark: { hex, kind } }: { mark: Mark }): JSX.Element {
  return (
    <g class={`mark-${kind}`} transform={placedAt(hex)}>
      <path class="mark-wash" d={INNER_HEXAGON} />
      {SIGNS[kind] && <path class="mark-sign" d={SIGNS[kind]} />}
    </g>
  );
}

function Figure({ mark: { hex, kind, text = '' }, drop }: { mark: Mark; drop: number }): JSX.Element {
  const width = FIGURE_WIDTH * (text.length + 0.8);
  return (
    <g class={`mark-figure mark-${kind}`} transform={`${placedAt(hex)} translate(0 ${drop})`}>
      <rect x={-width / 2} y="-7.5" width={width} height="15" rx="7.5" />
      <text y="4.4">{text}</text>
    </g>
  );
}

/** A figure leaves clear the letter, the facing pointer and the flag. */
function dropOf(hex: Hex, counters: readonly CounterSpec[], objective: Hex | undefined): number {
  const here = counters.filter((counter) => sameHex(counter.hex, hex));
  if (here.some(({ facing = 0 }) => SOUTHERLY.includes(facing))) return ABOVE_COUNTER;
  return here.length > 0 || (objective && sameHex(objective, hex)) ? BELOW_COUNTER : 0;
}

/** Wrecks and old sightings lie under whatever has come since. */
function heightOf({ status, ghost }: CounterSpec): number {
  if (status === 'wreck') return 0;
  if (status === 'last-seen') return 1;
  return ghost ? 3 : 2;
}

function Counters({ counters }: { counters: readonly CounterSpec[] }): JSX.Element {
  const stacked = counters.toSorted((first, second) => heightOf(first) - heightOf(second));
  return (
    <g>
      {stacked.map((counter, index) => {
        const { x, y } = centreOf(counter.hex);
        const depth = stacked.slice(index + 1).filter(({ hex, ghost }) => !ghost && sameHex(hex, counter.hex)).length;
        const burial = depth > 0 ? ` translate(${depth % 2 === 1 ? -13 : 13}px, -12px) scale(0.6)` : '';
        const name = `${counter.side} ${counter.letter} ${counter.ghost ? 'ghost' : ''}`;
        // A counter glides from hex to hex only if its letter tells it from the rest.
        const isOneOfMany = counter.letter === '' || counter.status === 'unidentified';
        return (
          <g
            key={isOneOfMany ? `${name} ${x} ${y} ${depth}` : name}
            class={counter.ghost ? undefined : 'board-piece'}
            style={{ transform: `translate(${x}px, ${y}px)${burial}` }}
          >
            <Counter counter={counter} />
          </g>
        );
      })}
    </g>
  );
}

export function Layers(props: Omit<Scene, 'map'>): JSX.Element {
  const { objective, counters = [], marks = [], lines = [] } = props;
  const isOccupied: IsOccupied = (hex) => counters.some((counter) => sameHex(counter.hex, hex));
  return (
    <g>
      <g>
        {marks.map((mark) => (
          <Wash mark={mark} />
        ))}
      </g>
      {objective && <path class="objective-hex" d={hexagon(centreOf(objective), RADIUS + 1)} />}
      <g>
        {lines.map((line) => (
          <Arrow line={line} isOccupied={isOccupied} />
        ))}
      </g>
      <Counters counters={counters} />
      <g>{marks.map((mark) => mark.text && <Figure mark={mark} drop={dropOf(mark.hex, counters, objective)} />)}</g>
      {objective && (
        <g transform={`${placedAt(objective)}${isOccupied(objective) ? ' translate(19 -17) scale(0.75)' : ''}`}>
          <Flag />
        </g>
      )}
    </g>
  );
}
