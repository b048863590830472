/** The monitor and the controls under it: all that full screen shows. */

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ControlPad } from './input/control-pad.js';
import { keepFocus } from './input/holding.js';
import { focusKeys, ScreenKeys } from './input/screen-keys.js';
import type { LiveRun } from './live-run.js';
import { Picture } from './picture/picture.js';
import type { Speaker } from './sound/speaker.js';
import type { Session } from './use-session.js';

interface Props {
  readonly live: LiveRun;
  readonly session: Session;
  readonly speaker: Speaker;
  readonly isActive: boolean;
  onError(error: unknown): void;
}

export function Stage({ live, session, speaker, isActive, onError }: Props): JSX.Element {
  const { settings, launch } = session;
  const stage = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const [chosenJoystick, setJoystick] = useState<boolean>();
  // What starts with no BASIC program is most likely a game.
  const isJoystick = chosenJoystick ?? (launch?.medium !== undefined && launch.program === undefined);
  useEffect(() => setJoystick(undefined), [launch?.title]);

  const toggleFullScreen = (): void => {
    (document.fullscreenElement ? document.exitFullscreen() : stage.current?.requestFullscreen())?.catch(onError);
    focusKeys(field.current);
  };
  const chooseJoystick = (isChosen: boolean): void => {
    setJoystick(isChosen);
    focusKeys(field.current);
  };

  return (
    <div class="program-stage" ref={stage}>
      <div class="program-monitor">
        <Picture live={live} hasArtifacts={settings.hasArtifacts} />
        <ScreenKeys live={live} field={field} isActive={isActive} isJoystick={isJoystick} onError={onError} />
        <p class={isJoystick ? 'program-prompt in-game' : 'program-prompt'} hidden={!live.isGoing}>
          Click or tap the screen to type
        </p>
      </div>
      <div class="program-knobs">
        <button
          type="button"
          disabled={!speaker.isPossible}
          title={speaker.isPossible ? undefined : 'A browser plays sound only from localhost or over HTTPS'}
          onMouseDown={keepFocus}
          onClick={() => session.setSettings({ ...settings, isMuted: !settings.isMuted })}
        >
          {settings.isMuted ? 'Unmute' : 'Mute'}
        </button>
        <button type="button" hidden={!document.fullscreenEnabled} onMouseDown={keepFocus} onClick={toggleFullScreen}>
          {document.fullscreenElement ? 'Leave full screen' : 'Full screen'}
        </button>
      </div>
      <ControlPad live={live} isJoystick={isJoystick} onJoystick={chooseJoystick} />
    </div>
  );
}
