/** Runs a user's disk, tape, cartridge, program or suspended run. A file that cannot be opened changes nothing. */

import type { JSX } from 'preact';
import { useEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { InputError, messageOf } from '../../input/errors.js';
import { printable } from '../../input/text.js';
import { LazyDebugView } from '../debug/lazy-debug-view.js';
import type { ProgramCalls } from '../inspect/index.js';
import { DropZone, OpenButtons } from './drop-zone.js';
import { MediumFiles, WrittenFiles } from './file-lists.js';
import { LeaveDialog } from './leave-dialog.js';
import { MachinePanel } from './machine-panel.js';
import { openFiles, openImage } from './opening.js';
import { inPageWords } from './page-words.js';
import { RunPanel } from './run-panel.js';
import { Speaker } from './sound/speaker.js';
import { Stage } from './stage.js';
import { useFrames } from './use-frames.js';
import { useSession } from './use-session.js';
import { withFilesOf } from './written-files.js';
import './program.css';
import './stage.css';
import './stage-small.css';

export interface ProgramViewProps {
  /** The latest to be dropped. */
  readonly files: readonly File[] | undefined;
  readonly active: boolean;
  onOpened(): void;
  /** Brings this view to the front, to ask a question. */
  onShow(): void;
  onMessage(text: string): void;
  onCalls(calls: ProgramCalls): void;
  onInspect(): void;
}

/** Listing the written files copies them. */
const REDRAWS_BETWEEN_LISTINGS = 5;
const GESTURES = ['pointerup', 'keydown'];

function useSpeaker(isWanted: boolean, onError: (error: unknown) => void): Speaker {
  const [speaker] = useState(() => new Speaker());
  useEffect(() => {
    if (!isWanted) return;
    const wake = (): void => void speaker.switchOn().catch(onError);
    if (navigator.userActivation?.hasBeenActive) wake();
    for (const gesture of GESTURES) addEventListener(gesture, wake);
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, wake);
    };
  }, [isWanted]);
  return speaker;
}

export function ProgramView(props: ProgramViewProps): JSX.Element {
  const { files, active, onOpened, onShow, onMessage, onCalls, onInspect } = props;
  const onError = (error: unknown): void => {
    onMessage(inPageWords(messageOf(error)));
    if (!(error instanceof InputError)) reportError(error);
  };
  const session = useSession((started) => {
    if (started) onCalls(started.calls);
    onOpened();
  }, onError);
  const { launch, live, writtenEarlier, settings, question } = session;
  const [isFast, setFast] = useState(false);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const isActive = active && !question;
  const speaker = useSpeaker(live !== undefined && !settings.isMuted, onError);
  const revision = useFrames(live, isActive, isFast, settings.isMuted ? undefined : speaker);

  useEffect(() => {
    if (files) session.open(() => openFiles(files));
  }, [files]);
  useEffect(() => {
    if (question) onShow();
  }, [question]);

  const written = useMemo(
    () => <WrittenFiles files={withFilesOf(live?.run, writtenEarlier)} />,
    [live, live?.status, writtenEarlier, Math.floor(revision / REDRAWS_BETWEEN_LISTINGS)],
  );
  // A disk may hold thousands of files, and the view is drawn several times a second.
  const contents = useMemo(() => {
    if (!launch || (!launch.archive && launch.volume.files.length === 0)) return undefined;
    const { archive } = launch;
    return (
      <MediumFiles
        launch={launch}
        onImage={(path) => archive && session.open(() => openImage(archive.file, path))}
        onProgram={(program) => session.restart({ program, boot: undefined })}
      />
    );
  }, [launch, settings]);
  const machine = useMemo(() => <MachinePanel session={session} onError={onError} />, [launch, settings, question]);

  if (!launch) return <DropZone onOpen={session.open}>{machine}</DropZone>;
  const lists = (
    <>
      {written}
      {contents}
      {machine}
      <div class="panel">
        <OpenButtons onOpen={session.open} />
      </div>
    </>
  );
  if (!live) {
    return (
      <div class="program-side program-choice">
        <h2 class="panel">{launch.medium ? 'Which program should run?' : 'Which image should be opened?'}</h2>
        {lists}
      </div>
    );
  }
  if (live.debugging) {
    return (
      <>
        <LazyDebugView live={live} isActive={isActive} onLeave={redraw} onError={onError} />
        {question && active && <LeaveDialog live={live} question={question} />}
      </>
    );
  }
  return (
    <div class="program">
      <Stage live={live} session={session} speaker={speaker} isActive={isActive} onError={onError} />
      <div class="program-side">
        <RunPanel
          live={live}
          isFast={isFast}
          onFast={setFast}
          onChange={redraw}
          onRestart={() => session.restart()}
          onInspect={onInspect}
        />
        {[...live.run.warnings, ...(live.run.remarks ?? [])].map((warning) => (
          <p key={warning} class="panel program-warning">
            Warning: {printable(inPageWords(warning))}
          </p>
        ))}
        {lists}
      </div>
      {question && active && <LeaveDialog live={live} question={question} />}
    </div>
  );
}
