/** Which run is in the page. Nothing takes the place of one that is in use without the user's word. */

import { useEffect, useRef, useState } from 'preact/hooks';
import type { MediaFile } from '../../media/volume.js';
import { afterRun, type Launch, switchOn } from './launch.js';
import { LiveRun } from './live-run.js';
import type { MachineSettings } from './settings.js';
import { useSettings } from './use-settings.js';
import { withFilesOf } from './written-files.js';

interface Loaded {
  readonly launch?: Launch;
  readonly live?: LiveRun;
  readonly writtenEarlier: readonly MediaFile[];
}

export interface LeaveQuestion {
  /** What the button says that goes ahead. */
  readonly verb: string;
  answer(isYes: boolean): void;
}

export interface Session extends Loaded {
  readonly settings: MachineSettings;
  readonly question: LeaveQuestion | undefined;
  open(read: () => Launch | Promise<Launch>): void;
  /** Switches off and on again, with these changes. */
  restart(changes?: Partial<Launch>, settings?: MachineSettings): void;
  /** For those that the machine does not notice. */
  setSettings(settings: MachineSettings): void;
}

export function useSession(onStarted: (live: LiveRun | undefined) => void, onError: (error: unknown) => void): Session {
  const [loaded, setLoaded] = useState<Loaded>({ writtenEarlier: [] });
  const [settings, setSettings] = useSettings(onError);
  const [question, setQuestion] = useState<LeaveQuestion>();
  const latestRequest = useRef(0);
  const present = useRef(loaded);
  present.current = loaded;

  useEffect(() => {
    const ask = (event: BeforeUnloadEvent): void => {
      const { live, writtenEarlier } = present.current;
      if (live?.isInUse || withFilesOf(live?.run, writtenEarlier).length > 0) event.preventDefault();
    };
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, []);

  const mayReplace = async (verb: string): Promise<boolean> => {
    if (!present.current.live?.isInUse) return true;
    const isYes = await new Promise<boolean>((answer) => setQuestion({ verb, answer }));
    setQuestion(undefined);
    return isYes;
  };

  /** The new run is made first, so that a file which cannot be started changes nothing and asks nothing. */
  const replace = async (
    verb: string,
    read: () => Launch | Promise<Launch>,
    chosen: MachineSettings,
  ): Promise<void> => {
    const request = ++latestRequest.current;
    try {
      const launch = await read();
      const run = switchOn(launch, chosen);
      if (request !== latestRequest.current || !(await mayReplace(verb))) return;
      const live = run && new LiveRun(run, launch.title);
      const program = run && launch.programs.has(run.source.name) ? run.source.name : undefined;
      const writtenEarlier = withFilesOf(present.current.live?.run, present.current.writtenEarlier);
      setLoaded({ launch: { ...launch, program }, live, writtenEarlier });
      if (chosen !== settings) setSettings(chosen);
      onStarted(live);
    } catch (error) {
      onError(error);
    }
  };

  const restart = (changes?: Partial<Launch>, chosen: MachineSettings = settings): void => {
    const { launch, live } = loaded;
    if (launch) replace('Restart', () => ({ ...(live ? afterRun(launch, live.run) : launch), ...changes }), chosen);
    else setSettings(chosen);
  };

  return { ...loaded, settings, question, open: (read) => replace('Open', read, settings), restart, setSettings };
}
