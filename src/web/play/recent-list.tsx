/** The way back to the games that were played before this one. */

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../input/errors.js';
import type { Game } from '../../tanktics/game/game.js';
import { type Save, saveOf } from '../../tanktics/game/save.js';
import { scenarioOf } from '../../tanktics/game/scenarios.js';
import { download } from '../files.js';
import {
  forgetGames,
  identityOf,
  type RecentGame,
  recentGameOf,
  recentGames,
  saveOfRecent,
  storedList,
} from './recent-games.js';

interface Props {
  readonly current: Game;
  onResume(save: Save): void;
  onMessage(text: string): void;
}

function gamesBesides(current: Game): { games: RecentGame[]; fault?: string } {
  const identity = identityOf(recentGameOf(saveOf(current)));
  try {
    return { games: recentGames().filter((game) => identityOf(game) !== identity) };
  } catch (error) {
    return { games: [], fault: messageOf(error) };
  }
}

function titleOf({ seed, state: { scenario, turn, result } }: RecentGame): string {
  const stage = turn === 0 ? 'deployment' : `${result ? 'ended on ' : ''}turn ${turn}`;
  return `${scenarioOf(scenario).name}, ${stage}, seed ${seed}`;
}

export function RecentList({ current, onResume, onMessage }: Props): JSX.Element | null {
  const [isForgotten, setForgotten] = useState(false);
  const { games, fault } = useMemo(() => gamesBesides(current), [current, isForgotten]);
  const resume = (game: RecentGame): void => {
    try {
      onResume(saveOfRecent(game));
    } catch (error) {
      onMessage(`That game cannot be opened: ${messageOf(error)}`);
    }
  };
  const startAfresh = (): void => {
    download('tanktics-recent-unreadable.json', storedList() ?? '');
    forgetGames();
    setForgotten(true);
  };
  if (games.length === 0 && !fault) return null;
  return (
    <fieldset>
      <legend>Recent games</legend>
      {games.map((game) => (
        <button key={identityOf(game)} type="button" onClick={() => resume(game)}>
          {titleOf(game)}
        </button>
      ))}
      {fault && (
        <>
          <p class="refusal">The list cannot be read: {fault}</p>
          <button type="button" onClick={startAfresh}>
            Download it, and start a new list
          </button>
        </>
      )}
    </fieldset>
  );
}
