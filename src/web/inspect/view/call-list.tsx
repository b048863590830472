/** The calls, filtered. Only the rows in sight are in the page, so a list of any length scrolls smoothly. */

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { grouped } from '../../../input/numbers.js';
import { filterRows } from '../logs/call-filter.js';
import { type CallLog, type CallRow, unitsOf, verdictWord } from '../logs/call-log.js';
import { FilterBar } from './filter-bar.js';
import type { Visit } from './use-visit.js';

interface Props {
  readonly log: CallLog;
  readonly revision: number;
  readonly active: boolean;
  readonly visit: Visit;
  onChange(change: Partial<Visit>): void;
  onMoreWork(): void;
  onOpen(row: CallRow): void;
}

const ROW_HEIGHT = 58;
const ROWS_DRAWN = 40;
const ROWS_ABOVE = 4;
const VERDICT_SIGNS = { match: '✓', mismatch: '✗', none: '–' } as const;
const MOVES: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
};

function RowText({ row }: { row: CallRow }): JSX.Element {
  const turn = row.turn === undefined ? undefined : row.turn === 0 ? 'set-up' : `turn ${row.turn}`;
  const facts = [turn, row.program, row.line !== undefined && `line ${row.line}`, `${grouped(row.cycles)} cycles`];
  return (
    <>
      <div class="inspect-row-head">
        <b>{row.name}</b>
        <span class="faint">#{row.number}</span>
        <span>{unitsOf(row).join(' → ')}</span>
        <span class={`inspect-verdict ${row.verdict ?? ''}`}>
          {VERDICT_SIGNS[row.verdict ?? 'none']} {verdictWord(row)}
        </span>
      </div>
      <div class="faint">{facts.filter(Boolean).join(' · ')}</div>
      <div class="inspect-row-fields">
        <span>{row.inputs}</span>
        {row.outputs && <span>→ {row.outputs}</span>}
      </div>
    </>
  );
}

export function CallList({ log, revision, active, visit, onChange, onMoreWork, onOpen }: Props): JSX.Element {
  const { routine, query, scrollTop: top } = visit;
  const openRow = visit.call?.row;
  const box = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => filterRows(log.rows, routine, query), [log, revision, routine, query]);
  useLayoutEffect(() => {
    if (box.current && active) box.current.scrollTop = top;
  }, [routine, query, active]);
  const first = Math.max(0, Math.min(Math.floor(top / ROW_HEIGHT) - ROWS_ABOVE, rows.length - ROWS_DRAWN));
  const drawn = rows.slice(first, first + ROWS_DRAWN);

  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.key in MOVES) || !box.current || rows.length === 0) return;
    event.preventDefault();
    const index = Math.max(0, Math.min((openRow ? rows.indexOf(openRow) : -1) + MOVES[event.key], rows.length - 1));
    const { scrollTop, clientHeight } = box.current;
    box.current.scrollTop = Math.min(index * ROW_HEIGHT, Math.max(scrollTop, (index + 1) * ROW_HEIGHT - clientHeight));
    onOpen(rows[index]);
  }

  return (
    <section class="panel inspect-list" aria-label="USR calls">
      <h2>{log.title}</h2>
      <FilterBar log={log} found={rows} visit={visit} onChange={onChange} onMoreWork={onMoreWork} />
      {log.notice && <p class="inspect-notice">{log.notice}</p>}
      <div
        ref={box}
        class="inspect-rows"
        role="listbox"
        aria-label="Calls"
        aria-activedescendant={openRow && drawn.includes(openRow) ? `call-${openRow.number}` : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onScroll={(event) => active && onChange({ scrollTop: event.currentTarget.scrollTop })}
      >
        <div style={{ height: `${rows.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
          {drawn.map((row, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys.
            <div
              key={row.number}
              id={`call-${row.number}`}
              role="option"
              aria-selected={row === openRow}
              aria-posinset={first + index + 1}
              aria-setsize={rows.length}
              title={`${row.inputs} → ${row.outputs}`}
              style={{ height: `${ROW_HEIGHT}px` }}
              onClick={() => onOpen(row)}
            >
              <RowText row={row} />
            </div>
          ))}
        </div>
      </div>
    </section>
  );
}
