/** The Inspect view: the list of calls, and the one that is open. */

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { messageOf } from '../../../input/errors.js';
import { openCall } from '../call/open-call.js';
import type { CallLog, CallRow } from '../logs/call-log.js';
import { GameLog } from '../logs/game-log.js';
import { TraceLog } from '../logs/trace-log.js';
import { CallList } from './call-list.js';
import { CallView } from './call-view.js';
import { type InspectSource, useLog } from './use-log.js';
import { useVisit } from './use-visit.js';
import './inspect.css';
import './phone.css';

interface Props {
  readonly source: InspectSource | undefined;
  readonly active: boolean;
  onMessage(text: string): void;
}

function Invitation({ title, children }: { title: string; children: JSX.Element[] | JSX.Element }): JSX.Element {
  return (
    <section class="panel inspect-invitation">
      <div>
        <h2>{title}</h2>
        {children}
      </div>
    </section>
  );
}

export function Inspector({ source, active, onMessage }: Props): JSX.Element {
  const { log, reading, revision, refresh, resume } = useLog(source, active, onMessage);
  const [visit, update] = useVisit(log);
  const wanted = useRef<CallRow | undefined>(undefined);

  async function open(from: CallLog, row: CallRow): Promise<void> {
    wanted.current = row;
    try {
      const record = await from.open(row);
      if (wanted.current === row) update({ call: openCall(row, record) });
      // Opening a trace's call gives it a verdict, which the filter may ask for.
      if (from instanceof TraceLog) refresh();
    } catch (error) {
      onMessage(`Call ${row.number} of ${from.title} cannot be read: ${messageOf(error)}`);
    }
  }

  function body(): JSX.Element {
    if (!log) {
      return (
        <Invitation title="Nothing to inspect yet">
          <p>Play a game, run a program, or drop a JSONL trace on the page.</p>
        </Invitation>
      );
    }
    if (log instanceof GameLog && log.isSecret) {
      const reveal = (): void => {
        log.reveal();
        refresh();
      };
      return (
        <Invitation title="This shows the hidden tanks">
          <p>The game is not over, and its calls tell where every enemy tank is and where it is heading.</p>
          <button type="button" class="primary" onClick={reveal}>
            Reveal the hidden tanks
          </button>
        </Invitation>
      );
    }
    return (
      <div class="inspect-columns">
        <CallList
          key={log}
          log={log}
          revision={revision}
          active={active}
          visit={visit}
          onChange={update}
          onMoreWork={resume}
          onOpen={(row) => open(log, row)}
        />
        {visit.call ? (
          <CallView call={visit.call} active={active} />
        ) : (
          <Invitation title="Open a call">
            <p>Step through its instructions in either direction, and watch the hexes that it touches light up.</p>
            <p class="faint">
              A <b>sight</b> call shows a line of sight with its rolls; a <b>move</b> call shows how a tank scores its
              six neighbours.
            </p>
          </Invitation>
        )}
      </div>
    );
  }

  return (
    <div class="inspect">
      {reading && (
        <div class="panel row inspect-reading">
          <span>Reading {reading.title}</span>
          <progress value={reading.progress} aria-label="Trace read so far" />
          <button type="button" onClick={() => reading.stop()}>
            Stop
          </button>
        </div>
      )}
      {body()}
    </div>
  );
}
