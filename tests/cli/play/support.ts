/** Games, frames and stand-in streams for testing the views without a terminal. */

import { PassThrough } from 'node:stream';
import { playGame } from '../../../src/cli/play/play-game.js';
import { PlaySession } from '../../../src/cli/play/session.js';
import { BoardView } from '../../../src/cli/play/views/board-view.js';
import { plainText } from '../../../src/cli/terminal/canvas.js';
import { Game } from '../../../src/tanktics/game/game.js';
import { nativeEngine } from '../../../src/tanktics/routines/engines.js';

export const SMALL = { width: 80, height: 24 };
export const LARGE = { width: 140, height: 55 };

export function gameAfter(keys = '', options = {}) {
  const game = new Game({ seed: 3, engine: nativeEngine, ...options });
  game.type(keys);
  return game;
}

export function linesOf(gameView, size = SMALL) {
  return gameView.frame(size).canvas.rows().map(plainText);
}

export function boardOf(game) {
  const gameView = new BoardView(game, 0);
  const session = new PlaySession(game, gameView, () => {});
  return { gameView, session, text: (size = SMALL) => linesOf(gameView, size).join('\n') };
}

/** What stands on a hex, found as a reader would: by the labels along the top and down the side. */
export function readHexAt(lines, label) {
  const [, letters, number] = /([A-Z]+)(\d+)/.exec(label);
  const top = lines.findIndex((line) => /^. . +[A-Z]+ +[A-Z]+ /.test(line) && !line.includes('TANKTICS'));
  const x = lines[top].search(new RegExp(`\\b${letters}\\b`));
  const y = lines.findIndex((line) => line.startsWith(number.padStart(2))) + ((letters.charCodeAt(0) + 1) % 2);
  return x < 0 ? '' : lines[y].slice(x - 1, x + 3);
}

export function seat(game, options = {}, isTTY = false) {
  const stdin = Object.assign(new PassThrough(), {
    isTTY,
    isRaw: false,
    setRawMode: (isRaw) => Object.assign(stdin, { isRaw }),
  });
  const stdout = Object.assign(new PassThrough(), { isTTY, columns: 80, rows: 24 });
  let output = '';
  stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  const all = { classic: false, forces: {}, auto: false, quiet: false, afterTurn() {}, ...options };
  return { stdin, stdout, output: () => output, done: playGame(game, all, { stdin, stdout }) };
}

export async function piped(game, chunks, options = {}) {
  const { stdin, output, done } = seat(game, options);
  for (const chunk of chunks) {
    stdin.write(chunk);
    await new Promise(setImmediate);
  }
  stdin.end();
  await done;
  await new Promise(setImmediate);
  return output();
}
