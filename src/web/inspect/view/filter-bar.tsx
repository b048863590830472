/** The filter above the list, with how many calls it finds and why if it finds none. */

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { grouped } from '../../../input/numbers.js';
import { asksForVerdict, exampleQuery, explainNoMatches } from '../logs/call-filter.js';
import type { CallLog, CallRow } from '../logs/call-log.js';
import { TraceLog } from '../logs/trace-log.js';
import type { Visit } from './use-visit.js';

interface Props {
  readonly log: CallLog;
  /** A new array whenever the log or the filter has changed. */
  readonly found: readonly CallRow[];
  readonly visit: Visit;
  onChange(change: Partial<Visit>): void;
  onMoreWork(): void;
}

const MOST_NAMES = 200;

export function FilterBar({ log, found, visit: { routine, query }, onChange, onMoreWork }: Props): JSX.Element {
  const { rows } = log;
  const names = useMemo(() => [...new Set(rows.map((row) => row.name))].slice(0, MOST_NAMES), [found]);
  const why = useMemo(() => found.length === 0 && rows.length > 0 && explainNoMatches(rows, routine, query), [found]);
  return (
    <>
      <div class="inspect-filter">
        <select
          aria-label="Routine"
          value={routine}
          onChange={(event) => onChange({ routine: event.currentTarget.value, scrollTop: 0 })}
        >
          <option value="">All routines</option>
          {names.toSorted().map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <input
          type="search"
          aria-label="Filter the calls"
          placeholder={exampleQuery(rows)}
          value={query}
          onInput={(event) => onChange({ query: event.currentTarget.value, scrollTop: 0 })}
        />
      </div>
      <p class="row faint inspect-count">
        {found.length < rows.length && `${grouped(found.length)} of `}
        {grouped(rows.length)} {rows.length === 1 ? 'call' : 'calls'}
        {log.progress < 1 && <progress value={log.progress} aria-label="Calls checked so far" />}
      </p>
      {why && (
        <p class="inspect-notice" role="status">
          {why}
        </p>
      )}
      {log instanceof TraceLog && !log.checksAll && asksForVerdict(query) && (
        <p class="inspect-notice">
          A trace's call is checked when it is opened.{' '}
          <button
            type="button"
            onClick={() => {
              log.checksAll = true;
              onMoreWork();
            }}
          >
            Check them all
          </button>
        </p>
      )}
    </>
  );
}
