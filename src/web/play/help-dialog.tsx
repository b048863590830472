/** The rules in brief, and what each counter means. */

import type { JSX, RefObject } from 'preact';
import type { CounterStyle } from '../../hex/scene.js';
import { howToWin } from '../../tanktics/game/briefing.js';
import { scenarioOf } from '../../tanktics/game/scenarios.js';
import { counterFace } from '../../tanktics/game/scene.js';
import type { PlayerView } from '../../tanktics/game/view.js';
import { CounterIcon } from '../board/index.js';

const LEGEND: readonly (readonly [CounterStyle, string])[] = [
  [{ ...counterFace('player', 'A'), facing: 2, status: 'ready' }, 'Yours, pointing the way it faces'],
  [{ ...counterFace('computer', 'A'), facing: 5, status: 'sighted' }, 'An enemy sighted this turn'],
  [{ ...counterFace('computer', 'A'), facing: 5, status: 'last-seen' }, 'Where one was last seen'],
  [{ ...counterFace('computer', 'A'), facing: 5, status: 'wreck' }, 'A wreck'],
];

interface Props {
  readonly handle: RefObject<HTMLDialogElement | null>;
  readonly view: PlayerView;
}

export function HelpDialog({ handle, view: { scenario } }: Props): JSX.Element {
  return (
    <dialog ref={handle} class="panel play-help" aria-label="How to play">
      <h2>How to play</h2>
      {scenario > 0 && (
        <p>
          <b>{scenarioOf(scenario).name}.</b> {howToWin(scenario).join(' ')}
        </p>
      )}
      <p>
        The flag is the objective. Each turn, each unit may <b>look</b> once and then take one order: drive, turn, fire
        or pass. The enemy is hidden until a unit sights it, and only that unit can fire at it.
      </p>
      <p>
        Close the range, keep to forest and depressions, and show the enemy your front. Driving into an enemy is a ram,
        which a coin decides. The score counts each side's survivors, and for more the nearer they are to the objective.
      </p>
      <ul>
        {LEGEND.map(([counter, meaning]) => (
          <li key={meaning}>
            <CounterIcon counter={counter} /> {meaning}
          </li>
        ))}
      </ul>
      <p>
        By keyboard: a unit's letter, then its order and Enter. <b>L</b> looks, <b>FB</b> fires at enemy B, <b>1</b>-
        <b>6</b> drive by the rose, <b>7</b> and <b>8</b> turn, and <b>0</b> passes. <b>X</b> ends the turn, and Esc
        takes back.
      </p>
      <form method="dialog">
        <button type="submit">Close</button>
      </form>
    </dialog>
  );
}
