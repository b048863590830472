/** The board: a map that fits its box and takes clicks and keys, with the rose, a key and zoom buttons beside it. */

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { allHexes, type Hex, isOnBoard } from '../../hex/geometry.js';
import { hexLabel, readHex } from '../../hex/labels.js';
import type { Rules } from '../../tanktics/game/rules.js';
import { BOARD } from '../../tanktics/routines/terrain.js';
import { cursorAfter, MIDDLE_HEX } from './cursor.js';
import { Layers } from './layers.js';
import { type BoardLine, describeHex, type Scene } from './pieces.js';
import { centreOf, hexagon, RADIUS, SHEET, viewBoxOf } from './plane.js';
import { Rose } from './rose.js';
import { TerrainKey, TerrainLayer } from './terrain.js';
import { useZoom } from './zoom.js';
import './board.css';

export interface BoardProps extends Scene {
  rules: Rules;
  lines?: readonly BoardLine[];
  /** Scrolled into view. The keyboard cursor moves there when it changes. */
  focus?: Hex;
  onPick?(hex: Hex): void;
  label: string;
}

function Targets(): JSX.Element {
  return (
    <g class="board-targets">
      {allHexes(BOARD).map((hex) => (
        <path key={hexLabel(hex)} data-hex={hexLabel(hex)} d={hexagon(centreOf(hex))} />
      ))}
    </g>
  );
}

function hexUnder({ target }: Event): Hex | undefined {
  return target instanceof SVGElement ? readHex(target.dataset.hex ?? '', BOARD) : undefined;
}

/** The middle of the player's force, or of the marked hexes on which it is to be placed. */
function heartOf({ counters = [], marks = [], objective }: Scene): Hex | undefined {
  const force = counters.filter(({ side, status }) => side === 'player' && status !== 'wreck');
  const pieces: readonly { hex: Hex }[] = force.length > 0 ? force : marks;
  if (pieces.length === 0) return objective;
  const mean = (axis: keyof Hex): number =>
    Math.round(pieces.reduce((sum, { hex }) => sum + hex[axis], 0) / pieces.length);
  return { column: mean('column'), row: mean('row') };
}

export function Board(props: BoardProps): JSX.Element {
  const { map, rules, objective, counters, marks, lines, focus, onPick, label } = props;
  const [cursor, setCursor] = useState(MIDDLE_HEX);
  const [hovered, setHovered] = useState<Hex>();
  const zoom = useZoom(cursor);
  const moveCursor = (hex: Hex): void => {
    setCursor(hex);
    zoom.reveal(hex);
  };
  useLayoutEffect(() => {
    zoom.frame(onPick && heartOf(props));
  }, [onPick === undefined, objective?.column, objective?.row]);
  useLayoutEffect(() => {
    if (focus && isOnBoard(focus, BOARD)) moveCursor(focus);
  }, [focus?.column, focus?.row]);

  // Preact skips an element that it has seen before, so a move of the pointer redraws none of these.
  const terrain = useMemo(() => <TerrainLayer map={map} />, [map]);
  const targets = useMemo(() => <Targets />, []);
  const key = useMemo(() => <TerrainKey />, []);
  const layers = useMemo(
    () => <Layers objective={objective} counters={counters} marks={marks} lines={lines} />,
    [objective, counters, marks, lines],
  );

  const click = (event: MouseEvent): void => {
    const hex = hexUnder(event);
    if (!hex) return;
    // The map stays still, so that a second tap finds the same hex.
    setCursor(hex);
    onPick?.(hex);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const moved = cursorAfter(event.key, cursor);
    if (moved) {
      moveCursor(moved);
      setHovered(moved);
    } else if (event.key === 'Enter' || event.key === ' ') onPick?.(cursor);
    else return;
    event.preventDefault();
  };
  const role = onPick
    ? ({ role: 'application', tabindex: 0, onKeyDown: press, onBlur: () => setHovered(undefined) } as const)
    : ({ role: 'img' } as const);

  return (
    <div class="board">
      <div class="board-frame">
        <div class="board-window" ref={zoom.box}>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the key handler comes with the role. */}
          <svg
            class="board-map"
            viewBox={viewBoxOf(SHEET)}
            style={{ '--shape': SHEET.width / SHEET.height }}
            aria-label={label}
            {...role}
            onClick={click}
            onPointerOver={(event) => setHovered(hexUnder(event))}
            onPointerLeave={() => setHovered(undefined)}
          >
            {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus, and the cursor speaks for it. */}
            <g class="board-drawing" aria-hidden="true">
              {terrain}
              {layers}
              {hovered && <path class="board-hover" d={hexagon(centreOf(hovered))} />}
              {onPick && <path class="board-cursor" d={hexagon(centreOf(cursor), RADIUS + 3)} />}
            </g>
            {targets}
          </svg>
        </div>
        <div class="board-margin">
          <Rose rules={rules} />
          {key}
          <span class="board-place">{hovered && hexLabel(hovered)}</span>
          <div class="board-zoom">
            <button type="button" aria-label="Zoom in" aria-disabled={!zoom.closer} onClick={zoom.closer}>
              +
            </button>
            <button type="button" aria-label="Zoom out" aria-disabled={!zoom.further} onClick={zoom.further}>
              −
            </button>
          </div>
        </div>
      </div>
      {onPick && (
        <span class="visually-hidden" aria-live="polite">
          {describeHex(cursor, props)}
        </span>
      )}
    </div>
  );
}
