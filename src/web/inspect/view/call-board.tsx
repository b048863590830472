/** The board as it stands at the current instruction, with what the call has lit and the reasons in words. */

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PROGRAM_RULES } from '../../../tanktics/game/rules.js';
import { roseDigits, sceneMapOf } from '../../../tanktics/game/scene.js';
import { Board } from '../../board/index.js';
import { countersIn, mapIn, objectiveIn } from '../call/field.js';
import { ownLoadAddress, workspaceOver } from '../call/own-code.js';
import type { StoryScene } from '../call/story.js';
import type { Timeline } from '../call/timeline.js';
import { Scores } from './scores.js';

export function CallBoard({ timeline, scene }: { timeline: Timeline; scene: StoryScene }): JSX.Element | null {
  const { forces } = timeline.record;
  const workspace = useMemo(() => workspaceOver(timeline.memory), [timeline]);
  const map = useMemo(() => (ownLoadAddress(timeline.memory) === undefined ? undefined : mapIn(workspace)), [timeline]);
  if (!map) return null;
  const { marks, lines, notes, neighbours } = scene;
  return (
    <>
      <div class="inspect-board">
        <Board
          label="The board during the call"
          map={sceneMapOf(map)}
          rose={roseDigits(forces?.rules ?? PROGRAM_RULES)}
          objective={objectiveIn(workspace)}
          counters={countersIn(workspace, forces)}
          marks={marks}
          lines={lines}
          focus={marks.at(-1)?.hex}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <section class="panel inspect-story" aria-label="On the board" tabIndex={0}>
        <h3>On the board</h3>
        {notes.map((note, index) => (
          <p key={index}>{note}</p>
        ))}
        {notes.length === 0 && <p class="faint">{marks.length > 0 ? 'The hex in hand is lit.' : 'No hex is lit.'}</p>}
        {neighbours.length > 0 && <Scores scene={scene} />}
      </section>
    </>
  );
}
