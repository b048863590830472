/** The map, the counters and the tables of a match, to read on the screen or to print. */

import type { JSX } from 'preact';
import { allHexes } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import type { Match } from '../../tabletop/kit/match.js';
import { Counter } from '../board/counter.js';
import { centreOf, sheetOf, viewBoxOf } from '../board/plane.js';
import { TerrainKey, TerrainLayer } from '../board/terrain.js';
import { Sheet } from '../print/sheet.js';
import { Table } from '../print/table.js';
import '../print/print.css';

/** The room for the map on a sheet, in millimetres. */
const PAPER = { width: 226, height: 186 };
const LABEL_RISE = 9;
/** The side of a cut square, in the map's units. */
const CUT = 30;
const TABLES_ON_A_SHEET = 3;

export function MatchSheets({ match, onClose }: { match: Match; onClose(): void }): JSX.Element {
  const { rules, map, state } = match;
  const area = sheetOf(map);
  const scale = Math.min(PAPER.width / area.width, PAPER.height / area.height);
  const onPaper = (length: number): string => `${(length * scale).toFixed(2)}mm`;
  const credit = { game: rules.title, standing: 'an unaffiliated version' };
  const orders = {
    title: 'Orders to type',
    heads: ['Order', 'Meaning'],
    rows: Object.entries(rules.verbs).map(([name, { usage, meaning }]) => [`${name} ${usage}`, meaning]),
  };
  const tables = [...rules.tables, orders];
  const firsts = tables.flatMap((_, index) => (index % TABLES_ON_A_SHEET === 0 ? [index] : []));
  return (
    <div class="print-view">
      <div class="panel row print-controls">
        <button type="button" class="primary" onClick={() => window.print()}>
          Print
        </button>
        <button type="button" onClick={onClose}>
          Back to the game
        </button>
        <span class="faint">
          For A4 or Letter. Enlarge the map and the counters alike. <code>tanktics tabletop odds</code> works out
          attacks.
        </span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section class="print-preview" aria-label="Preview of the sheets" tabIndex={0}>
        <div class="print-sheets">
          {firsts.map((first) => (
            <Sheet key={first} name="Tables" layout="tabletop-tables" {...credit}>
              {tables.slice(first, first + TABLES_ON_A_SHEET).map(({ title, heads, rows }) => (
                <Table key={title} caption={title} heads={heads} rows={rows} />
              ))}
            </Sheet>
          ))}
          <Sheet name="Map" layout="print-map" {...credit}>
            <svg
              viewBox={viewBoxOf(area)}
              style={{ width: onPaper(area.width), height: onPaper(area.height) }}
              role="img"
              aria-label="The map, with every hex labelled"
            >
              <TerrainLayer map={map} />
              <g class="print-hex-labels" font-size={8}>
                {allHexes(map).map((hex) => (
                  <text x={centreOf(hex).x} y={centreOf(hex).y - LABEL_RISE}>
                    {labelOn(map, hex)}
                  </text>
                ))}
              </g>
            </svg>
            <div class="print-map-margin">
              <TerrainKey map={map} />
            </div>
          </Sheet>
          <Sheet name="Counters" layout="tabletop-counters" {...credit}>
            <div style={{ '--cut': onPaper(CUT) }}>
              {rules.counterMix(state).map((counter) => (
                <svg class="print-cut" viewBox="-22.5 -27.5 45 45" role="img" aria-label={counter.name}>
                  <Counter counter={{ ...counter, facing: counter.facing && 1 }} />
                </svg>
              ))}
            </div>
          </Sheet>
        </div>
      </section>
    </div>
  );
}
