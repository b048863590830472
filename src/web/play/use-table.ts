/** The current game. Every key goes through here, so the game is always stored. */

import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../input/errors.js';
import type { GameEvent } from '../../tanktics/game/events.js';
import type { Game } from '../../tanktics/game/game.js';
import { parseLink } from '../../tanktics/game/link.js';
import { chanceSeed } from '../../tanktics/game/port/seeding.js';
import { formatSave, parseSave, type Save, saveOf } from '../../tanktics/game/save.js';
import type { PlayerView } from '../../tanktics/game/view.js';
import { download } from '../files.js';
import { isTabletopLink } from '../links.js';
import { gameBeforeLastHex, type NewGame, resumeGame, startGame } from './games.js';
import { rememberGame } from './recent-games.js';
import { storedGame, storeGame } from './storage.js';

export interface Notice {
  readonly text: string;
  readonly link?: string;
  readonly action?: { readonly label: string; run(): void };
}

export type MapAndRules = Pick<Game, 'map' | 'rules'>;

export interface GameTable {
  readonly game: Game;
  readonly view: PlayerView;
  /** What last happened, up to the latest order. */
  readonly news: readonly GameEvent[];
  /** Why the last key did nothing. */
  readonly refusal: string | undefined;
  /** The map and rules on the set-up form, while the form has the player's attention and the game takes no keys. */
  readonly setUp: MapAndRules | undefined;
  /** Opens the form if need be, with the game's own map and rules. */
  changeSetUp(change?: Partial<MapAndRules>): void;
  leaveSetUp(): void;
  /** Lets `play` type at the game, and shows what came of it. */
  act(play: (game: Game) => GameEvent[]): void;
  start(options: NewGame, keys: string): void;
  resume(save: Save): void;
  /** Used at the facing question. Gives the game that is now current. */
  takeBackHex(): Game | undefined;
}

function firstGame(): { game: Game; notice?: Notice } {
  const stored = storedGame();
  try {
    if (stored !== undefined) return { game: resumeGame(parseSave(stored)) };
  } catch (error) {
    const action = { label: 'Download it', run: () => download('tanktics-unreadable.save.json', stored ?? '') };
    return {
      game: startGame({ seed: chanceSeed() }, ''),
      notice: { text: `The game kept here cannot be opened: ${messageOf(error)}`, action },
    };
  }
  return { game: startGame({ seed: chanceSeed() }, '') };
}

export function useTable(tell: (notice: Notice | undefined) => void): GameTable {
  const [first] = useState(firstGame);
  const [{ game, news, refusal }, setState] = useState<Pick<GameTable, 'game' | 'news' | 'refusal'>>({
    game: first.game,
    news: [],
    refusal: undefined,
  });
  const [setUp, setSetUp] = useState<MapAndRules | undefined>(first.game.view.objective ? undefined : first.game);

  const keep = (kept: Game, earlier?: Save): void => {
    const save = saveOf(kept);
    if (!storeGame(formatSave(save)))
      tell({ text: 'This browser will not keep the game, so save it to a file before you leave.' });
    rememberGame(save, earlier);
  };
  const lay = (next: Game, earlier?: Save): void => {
    setState({ game: next, news: [], refusal: undefined });
    setSetUp(undefined);
    keep(next, earlier);
  };
  const replace = (next: Game, previous: Game = game): void => {
    const { objective, result } = previous.view;
    const whereItIs = rememberGame(saveOf(previous)) ? ' It is listed under New game.' : '';
    const action = { label: 'Go back to it', run: () => replace(previous, next) };
    tell(objective && !result ? { text: `This took the place of a game in progress.${whereItIs}`, action } : undefined);
    lay(next);
  };
  const followLink = (): void => {
    const { hash, pathname, search } = location;
    if (hash === '' || isTabletopLink(hash)) return;
    // A reload should resume the game, not open the link again.
    history.replaceState(null, '', pathname + search);
    try {
      const link = parseLink(hash);
      replace('save' in link ? resumeGame(link.save) : startGame({ seed: link.seed }, link.keys));
    } catch (error) {
      tell({ text: `The link cannot be opened: ${messageOf(error)}` });
    }
  };
  useLayoutEffect(() => tell(first.notice), [first, tell]);
  useLayoutEffect(() => {
    followLink();
    addEventListener('hashchange', followLink);
    return () => removeEventListener('hashchange', followLink);
  });

  const act: GameTable['act'] = (play) => {
    try {
      const earlier = saveOf(game);
      const events = play(game);
      const isNews = events.some(({ type }) => type === 'report' || type === 'ended');
      setState((old) => ({
        game,
        news: isNews ? events : old.news,
        refusal: events.find((event) => event.type === 'refused')?.text,
      }));
      keep(game, earlier);
    } catch (error) {
      tell({ text: messageOf(error) });
    }
  };
  const takeBackHex: GameTable['takeBackHex'] = () => {
    try {
      const before = gameBeforeLastHex(game);
      lay(before, saveOf(game));
      return before;
    } catch (error) {
      tell({ text: messageOf(error) });
      return undefined;
    }
  };
  return {
    game,
    view: game.view,
    news,
    refusal,
    setUp,
    changeSetUp: (change) => setSetUp((old) => ({ map: (old ?? game).map, rules: (old ?? game).rules, ...change })),
    leaveSetUp: () => setSetUp(undefined),
    act,
    takeBackHex,
    start: (options, keys) => replace(startGame(options, keys)),
    resume: (save) => replace(resumeGame(save)),
  };
}
