/** The registers and flags, and the bytes that the call has changed so far. What the last instruction changed is marked. */

import type { JSX } from 'preact';
import { STACK_PAGE } from '../../../cpu/bus.js';
import { formatAddress, grouped } from '../../../input/numbers.js';
import { HEX } from '../../../trace/formats/spelling.js';
import { RegisterRow } from '../../panes/register-row.js';
import type { Timeline } from '../call/timeline.js';

const MOST_CHANGES = 120;

export function RegistersPane({ timeline }: { timeline: Timeline }): JSX.Element {
  const { registers, record, steps, position } = timeline;
  const changes = timeline.changes
    .filter(({ address, isFresh }) => isFresh || (address & 0xff00) !== STACK_PAGE)
    .sort((one, other) => Number(other.isFresh) - Number(one.isFresh));
  return (
    <div class="inspect-state">
      <RegisterRow registers={registers} before={steps[position - 1]} unknown={record.unknown} />
      <h3>Bytes changed so far</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <ul class="inspect-changes" aria-label="Bytes changed so far" tabIndex={0}>
        {changes.slice(0, MOST_CHANGES).map(({ address, before, now, isFresh }) => (
          <li key={address} class={isFresh ? 'inspect-fresh' : ''} title={formatAddress(address)}>
            <span>{record.symbols.nameOf(address) ?? formatAddress(address)}</span> {HEX[before]}→<b>{HEX[now]}</b>
          </li>
        ))}
        {changes.length > MOST_CHANGES && <li>and {grouped(changes.length - MOST_CHANGES)} more</li>}
      </ul>
    </div>
  );
}
