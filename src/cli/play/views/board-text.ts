/** The board as lines to print, at most 80 characters wide. */

import type { ChalkInstance } from 'chalk';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { BOARD } from '../../../tanktics/routines/terrain.js';
import { COMPACT, drawMap } from '../../board/hex-map.js';
import { HEADING } from '../../board/symbols.js';
import { painted, type Row, span } from '../../terminal/canvas.js';
import { followAction } from './camera.js';
import { COUNTER_LEGEND, GROUND_LEGEND } from './counters.js';
import { headline, roseRows } from './panel.js';
import { terminalScene } from './scene.js';

export interface BoardWindow {
  /** How many rows of hexes to show, round the action. Each takes two lines. */
  readonly rows: number;
}

/** A headline, the map with the rose beside it, and a legend. */
export function boardLines(view: PlayerView, colours: ChalkInstance, window: BoardWindow = BOARD): string[] {
  const box = followAction(view, { columns: BOARD.columns, rows: Math.max(2, Math.min(window.rows, BOARD.rows)) });
  const map = drawMap(terminalScene(view), box, { pitch: COMPACT, colourLevel: colours.level }).rows();
  const rose = roseRows(view.rules).map((row) => row.slice(0, 4));
  const rows: Row[] = [
    [span(headline(view), HEADING)],
    ...map.map((row, index) => [...row, span(' '), ...(rose[index - 1] ?? [])]),
    COUNTER_LEGEND,
    GROUND_LEGEND,
  ];
  return rows.map((row) => painted(row, colours));
}
