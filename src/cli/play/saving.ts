/** Keeps a game in progress on disk: in the file that was asked for, or else in one that is new. */

import type { Game } from '../../tanktics/game/game.js';
import { formatSave, parseSave, saveOf } from '../../tanktics/game/save.js';
import { checkHoldsOnly, existingText, setAside, writeSomewhere } from '../files/kept-work.js';

export function checkSavePath(path: string): void {
  checkHoldsOnly('save', '--save', path, parseSave);
}

/** Whatever is at `path` is set aside, unless `game` has been through that very position. */
export function makeRoomForGame(game: Game, path: string): void {
  const text = existingText(path);
  if (text === '') return;
  const [old, current] = [parseSave(text), saveOf(game)];
  const isSameSetting =
    formatSave({ ...old, romHash: current.romHash, snapshot: current.snapshot }) === formatSave(current);
  if (!(isSameSetting && game.keys.startsWith(old.snapshot.keys))) setAside(path, 'game');
}

export function saveGame(game: Game, wanted: string | undefined): string {
  return writeSomewhere(formatSave(saveOf(game)), wanted, `tanktics-${game.seed}.save.json`);
}
