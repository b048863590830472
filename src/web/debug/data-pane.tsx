/** Memory, BASIC's variables, the chips and the display list. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ExpressionReader } from '../../debug/commands/expressions.js';
import { Words } from '../../debug/commands/words.js';
import type { Debugger } from '../../debug/debugger.js';
import { CHIPS, chipLines } from '../../debug/views/chips.js';
import { displayListLines, displayListStart } from '../../debug/views/display-list.js';
import { bytesAt, characterOf } from '../../debug/views/memory.js';
import { InputError } from '../../input/errors.js';
import { formatAddress, hexDigits } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { contains } from '../../parity/spans.js';
import type { PageDebugger } from './page-debugger.js';
import { Tabs } from './tabs.js';

const [ROWS, ROW_BYTES] = [32, 8];

const TEXTS = {
  Variables: ({ variables }: Debugger): string[] =>
    formatTable(variables.all.map(({ name, text }) => [name.replace('(', '()'), text])),
  Chips: ({ run }: Debugger): string[] => CHIPS.flatMap((chip) => chipLines(run.machine, chip)),
  'Display list': ({ run }: Debugger): string[] => displayListLines(run.machine, displayListStart(run.machine)),
};

function addressIn(text: string, session: Debugger): number | string {
  try {
    const words = new Words(text);
    const address = new ExpressionReader(session, words).address();
    words.end();
    return address;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function MemoryRows({ debug, start }: { debug: PageDebugger; start: number }): JSX.Element {
  const { run, breakpoints, symbols } = debug.session;
  const cell = (byte: number, address: number): JSX.Element => {
    const watch = breakpoints.find(({ trigger }) => trigger.kind === 'memory' && contains(trigger.span, address));
    const command = watch ? `delete ${watch.number}` : `watch ${formatAddress(address)}`;
    return (
      <button
        key={address}
        type="button"
        tabIndex={-1}
        aria-pressed={watch !== undefined}
        title={`Watch ${symbols.describe(address)}`}
        onClick={() => debug.obey(command, true)}
      >
        {hexDigits(byte, 2)}
      </button>
    );
  };
  const rows = Array.from({ length: ROWS }, (_, row) => start + row * ROW_BYTES).filter(
    (address) => address < run.memory.length,
  );
  return (
    <>
      {rows.map((address) => {
        const bytes = bytesAt(run.machine, address, ROW_BYTES);
        return (
          <div key={address}>
            <span class="faint">{hexDigits(address, 4)} </span>
            {bytes.map((byte, offset) => cell(byte, address + offset))}
            <span class="faint"> {bytes.map(characterOf).join('')}</span>
          </div>
        );
      })}
    </>
  );
}

export function DataPane({ debug }: { debug: PageDebugger }): JSX.Element {
  const { session } = debug;
  const names = [
    'Memory',
    ...(session.statements.hasBasic ? (['Variables'] as const) : []),
    'Chips',
    'Display list',
  ] as const;
  const [chosen, choose] = useState<(typeof names)[number]>('Memory');
  const [place, setPlace] = useState('$80');
  const start = addressIn(place, session);
  const memory =
    typeof start === 'number' ? <MemoryRows debug={debug} start={start} /> : <p class="debug-error">{start}</p>;
  return (
    <section class="panel debug-data" aria-label="Data">
      <Tabs<typeof chosen> names={names} chosen={chosen} onChoose={choose} />
      {chosen === 'Memory' && (
        <label class="row">
          From{' '}
          <input
            value={place}
            size={10}
            spellcheck={false}
            autocapitalize="off"
            onInput={(event) => setPlace(event.currentTarget.value)}
          />
          <span class="faint">Click a byte to watch it.</span>
        </label>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <section class="debug-text" aria-label={chosen} tabIndex={0}>
        {chosen === 'Memory' ? memory : TEXTS[chosen](session).join('\n')}
      </section>
    </section>
  );
}
