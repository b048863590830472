/** The board: a map that fits its box and takes clicks and keys, with the rose, a key and zoom buttons beside it. */

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { hexAfterArrow } from '../../hex/cursor.js';
import { allHexes, type Hex, isOnBoard, middleHex } from '../../hex/geometry.js';
import { labelOn, readHex } from '../../hex/labels.js';
import { describeHex, type Scene, type SceneMap } from '../../hex/scene.js';
import { Layers } from './layers.js';
import { centreOf, hexagon, RADIUS, sheetOf, viewBoxOf } from './plane.js';
import { Rose } from './rose.js';
import { TerrainKey, TerrainLayer } from './terrain.js';
import { useZoom } from './zoom.js';
import './board.css';

export interface BoardProps extends Scene {
  /** The digit for each direction, clockwise from north. */
  rose?: readonly number[];
  /** Scrolled into view. The keyboard cursor moves there when it changes. */
  focus?: Hex;
  onPick?(hex: Hex): void;
  label: string;
}

function Targets({ map }: { map: SceneMap }): JSX.Element {
  return (
    <g class="board-targets">
      {allHexes(map).map((hex) => (
        <path key={labelOn(map, hex)} data-hex={labelOn(map, hex)} d={hexagon(centreOf(hex))} />
      ))}
    </g>
  );
}

function hexUnder({ target }: Event, map: SceneMap): Hex | undefined {
  return target instanceof SVGElement ? readHex(target.dataset.hex ?? '', map) : undefined;
}

/** The middle of the blue force, or of the marked hexes on which it is to be placed. */
function heartOf({ counters = [], marks = [], objective }: Scene): Hex | undefined {
  const force = counters.filter(({ side, status }) => side === 'blue' && status !== 'wreck');
  const pieces: readonly { hex: Hex }[] = force.length > 0 ? force : marks;
  if (pieces.length === 0) return objective;
  const mean = (axis: keyof Hex): number =>
    Math.round(pieces.reduce((sum, { hex }) => sum + hex[axis], 0) / pieces.length);
  return { column: mean('column'), row: mean('row') };
}

export function Board(props: BoardProps): JSX.Element {
  const { map, rose, objective, counters, marks, lines, focus, onPick, label } = props;
  const sheet = sheetOf(map);
  const [cursor, setCursor] = useState(middleHex(map));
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
    if (focus && isOnBoard(focus, map)) moveCursor(focus);
  }, [focus?.column, focus?.row]);

  // Preact skips an element that it has seen before, so a move of the pointer redraws none of these.
  const terrain = useMemo(() => <TerrainLayer map={map} />, [map]);
  const targets = useMemo(() => <Targets map={map} />, [map]);
  const key = useMemo(() => <TerrainKey map={map} />, [map]);
  const layers = useMemo(
    () => <Layers objective={objective} counters={counters} marks={marks} lines={lines} />,
    [objective, counters, marks, lines],
  );

  const click = (event: MouseEvent): void => {
    const hex = hexUnder(event, map);
    if (!hex) return;
    // The map stays still, so that a second tap finds the same hex.
    setCursor(hex);
    onPick?.(hex);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const moved = hexAfterArrow(event.key, cursor, map);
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
            viewBox={viewBoxOf(sheet)}
            style={{ '--shape': sheet.width / sheet.height }}
            aria-label={label}
            {...role}
            onClick={click}
            onPointerOver={(event) => setHovered(hexUnder(event, map))}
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
          {rose && <Rose digits={rose} />}
          {key}
          <span class="board-place">{hovered && labelOn(map, hovered)}</span>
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
