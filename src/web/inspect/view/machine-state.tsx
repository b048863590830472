/** The registers and flags, and the bytes that the call has changed so far. What the last instruction changed is marked. */

import type { JSX } from 'preact';
import { STACK_PAGE } from '../../../cpu/bus.js';
import { formatAddress, grouped } from '../../../input/numbers.js';
import { HEX, hexWord } from '../../../trace/formats/spelling.js';
import { TEXT_FLAGS } from '../../../trace/formats/text-writer.js';
import type { Timeline } from '../call/timeline.js';

const REGISTERS = ['a', 'x', 'y', 's'] as const;
const FLAG_LETTERS = [...TEXT_FLAGS[0xff]];
const MOST_CHANGES = 120;

export function RegistersPane({ timeline }: { timeline: Timeline }): JSX.Element {
  const { registers, record, steps, position } = timeline;
  const before = steps[position - 1] ?? registers;
  const changes = timeline.changes
    .filter(({ address, isFresh }) => isFresh || (address & 0xff00) !== STACK_PAGE)
    .sort((one, other) => Number(other.isFresh) - Number(one.isFresh));
  return (
    <div class="inspect-state">
      <section class="inspect-registers" aria-label="Registers">
        {registers ? (
          <>
            <span>
              PC <b>{hexWord(registers.pc)}</b>
            </span>
            {REGISTERS.map((name) => (
              <span key={name} class={registers[name] === before[name] ? '' : 'inspect-fresh'}>
                {name.toUpperCase()} <b>{record.unknown?.includes(name) ? '??' : HEX[registers[name]]}</b>
              </span>
            ))}
            {FLAG_LETTERS.map((letter, index) => {
              const [now, was] = [registers, before].map(({ p }) => TEXT_FLAGS[p][index] === letter);
              return (
                <span key={letter} class={now === was ? '' : 'inspect-fresh'}>
                  {letter}
                  <b>{record.unknown?.includes('p') ? '?' : Number(now)}</b>
                </span>
              );
            })}
          </>
        ) : (
          <span class="faint">The registers here were not recorded.</span>
        )}
      </section>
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
