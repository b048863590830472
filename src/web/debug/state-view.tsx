/** Why the run stopped, the registers, the call stack, and what is being watched. */

import type { JSX } from 'preact';
import { displayValue } from '../../debug/commands/showing.js';
import { callStackLines } from '../../debug/views/call-stack.js';
import { reasonLines } from '../../debug/views/stop-text.js';
import { counted, formatByte } from '../../input/numbers.js';
import { printable } from '../../input/text.js';
import { RegisterRow } from '../panes/register-row.js';
import type { PageDebugger } from './page-debugger.js';

export function StateView({ debug }: { debug: PageDebugger }): JSX.Element {
  const { session, interpreter, previousStop, isBusy } = debug;
  const { breakpoints, run, variables } = session;
  const rows = [
    ...breakpoints.map(({ number, text, trigger, hits, isEnabled }) => {
      const byte =
        trigger.kind === 'memory' && trigger.span.bytes === 1
          ? formatByte(run.machine.peek(trigger.span.address))
          : undefined;
      const value = trigger.kind === 'variable' ? variables.find(trigger.name)?.text : byte;
      return { text, value: isEnabled ? (value ?? counted(hits, 'hit')) : 'disabled', removal: `delete ${number}` };
    }),
    ...interpreter.state.displays.map((display) => ({
      text: display.text,
      value: displayValue(display),
      removal: `undisplay ${display.text}`,
    })),
  ];
  return (
    <section class="panel debug-state" aria-label="The machine's state">
      <p role="status" class="debug-reason">
        {isBusy ? 'Running…' : printable(reasonLines(session).join(' ')) || 'Stepped.'}
      </p>
      <RegisterRow registers={session.stop} before={previousStop} />
      <h3>Breakpoints and watches</h3>
      <ul aria-label="Breakpoints and watches">
        {rows.length === 0 && <li class="faint">None yet.</li>}
        {rows.map(({ text, value, removal }) => (
          <li key={removal}>
            <span>{printable(text)}</span>
            <b>{printable(value)}</b>
            <button type="button" aria-label={`Remove ${text}`} onClick={() => debug.obey(removal, true)}>
              ×
            </button>
          </li>
        ))}
      </ul>
      <h3>Call stack</h3>
      <ul aria-label="Call stack">
        {callStackLines(session).map((line, index) => (
          <li key={index}>{printable(line)}</li>
        ))}
      </ul>
    </section>
  );
}
