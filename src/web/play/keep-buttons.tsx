/** The game as a file, which the command line opens too, or as a link. */

import type { JSX } from 'preact';
import type { Game } from '../../tanktics/game/game.js';
import { formatLink } from '../../tanktics/game/link.js';
import { formatSave, saveOf } from '../../tanktics/game/save.js';
import { download } from '../files.js';
import type { Notice } from './use-table.js';

export function KeepButtons({ game, onNotice }: { game: Game; onNotice(notice: Notice): void }): JSX.Element {
  const share = async (): Promise<void> => {
    const link = new URL(formatLink(saveOf(game)), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      onNotice({ text: 'Copied a link to the game as it stands:', link });
    } catch {
      onNotice({ text: 'This link opens the game as it stands:', link });
    }
  };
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
