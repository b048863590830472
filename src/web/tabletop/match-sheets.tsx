/** The map, the counters and the tables of a match, to read on the screen or to print. */

import type { JSX } from 'preact';
import { allHexes } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { totalOf } from '../../tabletop/kit/best.js';
import type { Match } from '../../tabletop/kit/match.js';
import type { RuleTable } from '../../tabletop/kit/rule-table.js';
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
/** A table's caption and heads take as much room as this many rows. */
const [ROWS_ON_A_SHEET, HEAD_ROWS] = [37, 3];

type PrintedTable = Pick<RuleTable, 'title' | 'heads' | 'rows'>;

function inSheets(tables: readonly PrintedTable[]): PrintedTable[][] {
  const sheets: PrintedTable[][] = [[]];
  for (const table of tables) {
    const last = sheets[sheets.length - 1];
    if (totalOf([...last, table], ({ rows }) => rows.length + HEAD_ROWS) <= ROWS_ON_A_SHEET) last.push(table);
    else sheets.push([table]);
  }
  return sheets;
}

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
          {inSheets([...rules.tables, orders]).map((tables) => (
            <Sheet key={tables[0].title} name="Tables" layout="tabletop-tables" {...credit}>
              {tables.map(({ title, heads, rows }) => (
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
