/** Asks before a run that is in use is thrown away. */

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { LiveRun } from './live-run.js';
import { keepRun, runNameOf } from './run-panel.js';
import type { LeaveQuestion } from './use-session.js';

export function LeaveDialog({
  live,
  question: { verb, answer },
}: {
  live: LiveRun;
  question: LeaveQuestion;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const close = (choice: 'cancel' | 'keep' | 'discard'): void => {
    if (choice === 'keep') keepRun(live);
    dialog.current?.close();
    answer(choice !== 'cancel');
  };
  return (
    <dialog ref={dialog} class="panel program-question" aria-label="Leave this run?" onCancel={() => answer(false)}>
      <h2>{runNameOf(live)} is still running</h2>
      <p>Your place in it will be lost, unless you keep the run as a file that opens here again.</p>
      <div class="row program-buttons">
        <button type="button" onClick={() => close('cancel')}>
          Cancel
        </button>
        <button type="button" onClick={() => close('keep')}>
          Keep it, then {verb.toLowerCase()}
        </button>
        <button type="button" class="primary" onClick={() => close('discard')}>
          {verb} anyway
        </button>
      </div>
    </dialog>
  );
}
