/** Runs a user's disk, tape, listing or suspended run. A file that cannot be opened changes nothing. */

import type { JSX } from 'preact';
import { useEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import { InputError, messageOf } from '../../input/errors.js';
import type { MediaFile } from '../../media/volume.js';
import { startRun } from '../../run/start-run.js';
import type { ProgramCalls } from '../inspect/index.js';
import { AtariScreen } from '../screen/atari-screen.js';
import { ControlPad } from './control-pad.js';
import { DropZone, OpenButtons } from './drop-zone.js';
import { MediumFiles, WrittenFiles } from './file-lists.js';
import { LiveRun } from './live-run.js';
import { type Opened, type OpenedMedium, openFile, reconstructionDisk } from './opening.js';
import { RunPanel } from './run-panel.js';
import { ScreenKeys } from './screen-keys.js';
import { useTicks } from './use-ticks.js';
import { withFilesOf } from './written-files.js';
import './program.css';

interface Props {
  /** The latest to be dropped. */
  readonly file: File | undefined;
  readonly active: boolean;
  onOpened(): void;
  onMessage(text: string): void;
  onCalls(calls: ProgramCalls): void;
  onInspect(): void;
}

interface Loaded {
  readonly medium?: OpenedMedium;
  readonly live?: LiveRun;
  readonly writtenEarlier: readonly MediaFile[];
}

/** Listing the written files copies them. */
const TICKS_BETWEEN_LISTINGS = 25;

export function ProgramView({ file, active, onOpened, onMessage, onCalls, onInspect }: Props): JSX.Element {
  const [{ medium, live, writtenEarlier }, setLoaded] = useState<Loaded>({ writtenEarlier: [] });
  const [isFast, setFast] = useState(false);
  const [isJoystick, setJoystick] = useState(false);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const latestRequest = useRef(0);
  const revision = useTicks(live, active, isFast);

  const onError = (error: unknown): void => {
    onMessage(messageOf(error));
    if (!(error instanceof InputError)) reportError(error);
  };

  const load = async (open: () => Opened | Promise<Opened>): Promise<void> => {
    const request = ++latestRequest.current;
    try {
      const { medium, run } = await open();
      if (request !== latestRequest.current) return;
      const live = run && new LiveRun(run, medium.image ?? medium.file.name);
      setLoaded((last) => ({ medium, live, writtenEarlier: withFilesOf(last.live?.run, last.writtenEarlier) }));
      if (live) onCalls(live.calls);
      onOpened();
    } catch (error) {
      onError(error);
    }
  };

  const start = (name: string): void => {
    const volume = medium?.volume;
    if (volume) load(() => ({ medium, run: startRun(volume, { program: name, disk: medium.disk }) }));
  };

  useEffect(() => {
    if (file) load(() => openFile(file));
  }, [file]);

  const written = useMemo(
    () => <WrittenFiles files={withFilesOf(live?.run, writtenEarlier)} />,
    [live, live?.status, writtenEarlier, Math.floor(revision / TICKS_BETWEEN_LISTINGS)],
  );
  // A disk may hold thousands of files, and the view is drawn at every tick.
  const files = useMemo(
    () =>
      medium && (
        <MediumFiles
          medium={medium}
          started={live?.run.source.name}
          onImage={(path) => load(() => openFile(medium.file, path))}
          onProgram={start}
        />
      ),
    [medium, live],
  );

  const openers = {
    onFile: (chosen: File) => load(() => openFile(chosen)),
    onOwnDisk: () => load(async () => openFile(await reconstructionDisk())),
  };
  if (!medium) return <DropZone {...openers} />;
  if (!live) {
    return (
      <div class="program-side program-choice">
        <h2 class="panel">{medium.volume ? 'Which program should run?' : 'Which image should be opened?'}</h2>
        {files}
        {written}
        <div class="panel">
          <OpenButtons {...openers} />
        </div>
      </div>
    );
  }
  return (
    <div class="program">
      <div class="program-monitor">
        <AtariScreen memory={live.run.memory} revision={revision} label="The program's screen" />
        <ScreenKeys live={live} isActive={active} isJoystick={isJoystick} onError={onError} />
        <p class="program-prompt" hidden={!live.isGoing}>
          Click or tap the screen to type
        </p>
      </div>
      <ControlPad live={live} isJoystick={isJoystick} onJoystick={setJoystick} />
      <div class="program-side">
        <RunPanel
          live={live}
          isFast={isFast}
          onFast={setFast}
          onChange={redraw}
          onRestart={() => start(live.run.source.name)}
          onInspect={onInspect}
        />
        {live.warnings.map((warning) => (
          <p key={warning} class="panel">
            Warning: {warning}
          </p>
        ))}
        {written}
        {files}
        <div class="panel">
          <OpenButtons {...openers} />
        </div>
      </div>
    </div>
  );
}
