/** The 6502's registers and flags. Those that have just changed are marked. */

import type { JSX } from 'preact';
import type { Registers } from '../../cpu/state.js';
import { HEX, hexWord } from '../../trace/formats/spelling.js';
import { TEXT_FLAGS } from '../../trace/formats/text-writer.js';
import './panes.css';

interface Props {
  readonly registers: Registers | undefined;
  readonly before: Registers | undefined;
  /** Those that a trace did not record. */
  readonly unknown?: readonly string[];
}

const REGISTERS = ['a', 'x', 'y', 's'] as const;
const FLAG_LETTERS = [...TEXT_FLAGS[0xff]];

export function RegisterRow({ registers, before = registers, unknown }: Props): JSX.Element {
  return (
    <section class="inspect-registers" aria-label="Registers">
      {registers && before ? (
        <>
          <span>
            PC <b>{hexWord(registers.pc)}</b>
          </span>
          {REGISTERS.map((name) => (
            <span key={name} class={registers[name] === before[name] ? '' : 'inspect-fresh'}>
              {name.toUpperCase()} <b>{unknown?.includes(name) ? '??' : HEX[registers[name]]}</b>
            </span>
          ))}
          {FLAG_LETTERS.map((letter, index) => {
            const [now, was] = [registers, before].map(({ p }) => TEXT_FLAGS[p][index] === letter);
            return (
              <span key={letter} class={now === was ? '' : 'inspect-fresh'}>
                {letter}
                <b>{unknown?.includes('p') ? '?' : Number(now)}</b>
              </span>
            );
          })}
        </>
      ) : (
        <span class="faint">The registers here were not recorded.</span>
      )}
    </section>
  );
}
