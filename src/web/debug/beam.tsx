/** Where the beam is, over the picture. What lies below it is still the frame before. */

import type { JSX } from 'preact';
import { beamOf } from '../../debug/views/stop-text.js';
import { FIRST_VISIBLE_CLOCK, FIRST_VISIBLE_LINE, FRAME_WIDTH } from '../../machine/gtia/picture.js';
import type { Machine } from '../../machine/machine.js';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../program/picture/pixels.js';

export function Beam({ machine }: { machine: Machine }): JSX.Element {
  const { scanLine, cycle } = beamOf(machine);
  const row = scanLine - FIRST_VISIBLE_LINE;
  const column = 2 * (2 * cycle - FIRST_VISIBLE_CLOCK) - (FRAME_WIDTH - PICTURE_WIDTH) / 2;
  const isBlank = row < 0 || row >= PICTURE_HEIGHT;
  const share = (value: number, whole: number): string => `${(100 * Math.max(0, Math.min(whole, value))) / whole}%`;
  return (
    <div
      class="debug-beam"
      role="img"
      aria-label={`The beam is on scan line ${scanLine}`}
      style={{ '--row': share(row + 0.5, PICTURE_HEIGHT), '--column': share(column, PICTURE_WIDTH) }}
    >
      {isBlank ? <em>vertical blank</em> : <span />}
    </div>
  );
}
