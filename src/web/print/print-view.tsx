/** The map, counters and reference card for playing on a table: a preview on screen, and all that the page prints. */

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Rules } from '../../tanktics/game/rules.js';
import type { TerrainMap } from '../../tanktics/routines/terrain.js';
import { CounterSheet } from './counter-sheet.js';
import { QUARTERS, WHOLE_MAP } from './map-parts.js';
import { MapSheet } from './map-sheet.js';
import { ReferenceCard } from './reference-card.js';
import './print.css';

export function PrintView({ map, rules }: { map: TerrainMap; rules: Rules }): JSX.Element {
  const [isLarge, setLarge] = useState(false);
  // This view stays mounted through a game, and must not be drawn again at every move.
  const sheets = useMemo(
    () => (
      <div class="print-sheets">
        {[WHOLE_MAP, ...(isLarge ? QUARTERS : [])].map((part) => (
          <MapSheet key={part.name} map={map} rules={rules} part={part} />
        ))}
        <CounterSheet />
        <ReferenceCard rules={rules} />
      </div>
    ),
    [map, rules, isLarge],
  );
  return (
    <div class="print-view">
      <div class="panel row print-controls">
        <button type="button" class="primary" onClick={() => window.print()}>
          Print
        </button>
        <label class="row">
          <input type="checkbox" checked={isLarge} onChange={(event) => setLarge(event.currentTarget.checked)} />
          Add the large map, over four pages
        </label>
        <span class="faint">
          For A4 or Letter, at 100%. Play on it with <code>tanktics play --classic</code>.
        </span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section class="print-preview" aria-label="Preview of the sheets" tabIndex={0}>
        {sheets}
      </section>
    </div>
  );
}
