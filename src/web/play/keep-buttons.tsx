/** The game as a file, which the command line opens too, or as a link. */

import type { JSX } from 'preact';
import type { Game } from '../../tanktics/game/game.js';
import { formatLink } from '../../tanktics/game/link.js';
import { formatSave, saveOf } from '../../tanktics/game/save.js';
import { download } from '../files.js';
import { shareLink } from '../links.js';
import type { Notice } from './use-table.js';

export function KeepButtons({ game, onNotice }: { game: Game; onNotice(notice: Notice): void }): JSX.Element {
  const share = async (): Promise<void> => onNotice(await shareLink(formatLink(saveOf(game))));
  return (
    <>
      <button
        type="button"
        onClick={() => download(`tanktics-${game.seed}-turn-${game.view.turn}.save.json`, formatSave(saveOf(game)))}
      >
        Save
      </button>
      <button type="button" onClick={share}>
        Link
      </button>
    </>
  );
}
