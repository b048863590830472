/** The full-screen views, read as a player would read them. */

import { Chalk } from 'chalk';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardLines } from '../../../src/cli/play/views/board-text.js';
import { BoardView } from '../../../src/cli/play/views/board-view.js';
import { ClassicView } from '../../../src/cli/play/views/classic-view.js';
import { hexLabel } from '../../../src/hex/labels.js';
import { autoplay } from '../../../src/tanktics/game/auto/autoplay.js';
import { EVEN_FORCES } from '../../../src/tanktics/game/forces.js';
import { Game } from '../../../src/tanktics/game/game.js';
import { driveOf } from '../../../src/tanktics/game/preview.js';
import { PROGRAM_RULES } from '../../../src/tanktics/game/rules.js';
import { nativeEngine } from '../../../src/tanktics/routines/engines.js';
import { boardOf, gameAfter, LARGE, linesOf, readHexAt, SMALL, seat } from './support.js';

const ARROWS = ' ↑↗↘↓↙↖';
const PLAIN = new Chalk({ level: 0 });

/** While the battle lasts, since its end shows every enemy. */
function* moments(forces, every) {
  const game = gameAfter();
  let count = 0;
  for (const _ of autoplay(game, forces))
    if (game.view.turn > 0 && !game.view.result && count++ % every === 0) yield game;
}

describe('the board', () => {
  it('draws every kind of counter on the hex that its labels name', () => {
    const kinds = new Set();
    for (const game of moments(EVEN_FORCES[1], 3)) {
      const { players, contacts, turn } = game.view;
      const lines = linesOf(new BoardView(game, 0), LARGE);
      const pieces = [
        ...players.map((unit, index) => ({ ...unit, letter: 'ABC'[index], ends: unit.alive ? '[]' : '##' })),
        ...contacts.map((seen) => ({
          ...seen,
          letter: 'abcdef'[seen.enemy],
          ends: seen.destroyed ? '##' : seen.turn === turn ? '<>' : '()',
        })),
      ];
      for (const { hex, letter, facing, ends } of pieces) {
        if (pieces.filter((other) => hexLabel(other.hex) === hexLabel(hex)).length > 1) continue;
        expect(readHexAt(lines, hexLabel(hex))).toBe(ends[0] + letter + ARROWS[facing] + ends[1]);
        kinds.add(ends);
      }
    }
    expect([...kinds].sort()).toEqual(['##', '()', '<>', '[]']);
  });

  it.each(EVEN_FORCES)('shows nothing of hidden tanks in scenario $scenario', (forces) => {
    for (const game of moments(forces, 17)) {
      const snapshot = structuredClone(game.snapshot());
      for (const [column, tank] of snapshot.state.computers.entries()) {
        Object.assign(tank, { hex: { column, row: 5 }, facing: (tank.facing % 6) + 1 });
      }
      const other = new Game({ seed: 3, engine: nativeEngine }, snapshot);
      for (const size of [SMALL, LARGE]) {
        const [first, second] = [game, other].map((each) => new BoardView(each, 3).frame(size).canvas.rows());
        expect(JSON.stringify(second)).toBe(JSON.stringify(first));
      }
      expect(boardLines(other.view, PLAIN)).toEqual(boardLines(game.view, PLAIN));
    }
  });

  it('scrolls at 80x24, and comes back to each unit that is picked', () => {
    const game = gameAfter('18123451231');
    const { gameView, session } = boardOf(game);
    for (const [index, { hex }] of game.view.players.entries()) {
      linesOf(gameView);
      for (let times = 0; times < 16; times++) for (const key of ['right', 'down']) session.press(key);
      expect(linesOf(gameView)[1]).toContain('FF');
      expect(linesOf(gameView)[18]).toMatch(/^24/);
      session.press('ABCDEFGH'[index]);
      expect(readHexAt(linesOf(gameView), hexLabel(hex))).toContain(`[${'ABCDEFGH'[index]}`);
      for (const key of '\r\r') session.press(key);
    }
  });

  it('foretells where the game takes any move order', () => {
    fc.assert(
      fc.property(fc.nat(500), fc.stringMatching(/^[1-8]{1,12}$/), (seed, order) => {
        const game = gameAfter('28333333331A', { seed, rules: { ...PROGRAM_RULES, rose: [4, 5, 6, 1, 2, 3] } });
        const { end } = driveOf(game.view, 0, order);
        game.type(`${order}\n`);
        expect(game.view.players[0]).toMatchObject(end);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it('shows the line, a route and its cost, odds, and refusals', () => {
    expect(boardOf(gameAfter('42381')).text()).toContain('┃');
    expect(boardOf(gameAfter('42381A1\n')).text()).toContain('THAT IS NOT A HEX FROM H1 TO L24');
    const placed = '42381J12\n2I9\n3A';
    expect(boardOf(gameAfter(placed)).text()).not.toContain('┃');
    // J11 is plain, and J10 is road.
    expect(boardOf(gameAfter(`${placed}11`)).text()).toContain('To J10 (road) facing 1, 4 of 11 points');
    const looked = [...Array(20).keys()].map((seed) => gameAfter(`${placed}L\n`, { seed }));
    const spotter = looked.find(({ view }) => view.contacts.length > 0);
    expect(boardOf(spotter).text()).toMatch(/Odds of a kill: F[a-d] \d+%/);
  });

  it("prints the rules' own rose", () => {
    const text = boardOf(gameAfter('1131', { rules: { ...PROGRAM_RULES, rose: [4, 5, 6, 1, 2, 3] } })).text();
    expect(text).toMatch(/3 ↖↑↗ 5.*\n.*2 ↙↓↘ 6/);
  });

  it('opens help without touching the game, and still takes the next key', () => {
    const game = gameAfter('1131');
    const { session, text } = boardOf(game);
    session.press('?');
    expect(text()).toContain('Ctrl-C leaves.');
    session.press('a');
    expect(text()).not.toContain('Ctrl-C');
    expect(game.keys).toBe('1131A');
  });

  it('says what size it needs', () => {
    expect(boardOf(gameAfter()).text({ width: 79, height: 24 })).toContain('needs 80x24');
  });

  it('prints within 80 columns, whole or in part', () => {
    const { view } = gameAfter('1131');
    expect(Math.max(...boardLines(view, PLAIN).map((line) => line.length))).toBeLessThanOrEqual(80);
    const part = boardLines(view, PLAIN, { rows: 6 }).filter((line) => /^[ \d]\d/.test(line));
    expect(part).toHaveLength(6);
  });
});

describe('the classic view', () => {
  it.each(['', '1131', '1131A12', '1131A123\b', '1131AQ\n'])('is the screen and its cursor after %j', (keys) => {
    const game = gameAfter(keys);
    const gameView = new ClassicView(game);
    const size = { width: 40, height: 24 };
    expect(linesOf(gameView, size).map((line) => line.trimEnd())).toEqual(game.screen);
    expect(gameView.frame(size).cursor).toEqual({ x: game.snapshot().cursorColumn, y: 22 });
  });
});

describe("a newcomer's habits", () => {
  function pressed(keys, game = gameAfter('12331')) {
    const { session, text } = boardOf(game);
    for (const key of keys) session.press(key);
    return { game, text: text() };
  }

  it('keeps the unit through one RETURN after its letter, and drops it at a second', () => {
    expect(pressed('a\r').game.view.prompt).toEqual({ kind: 'order', unit: 0 });
    expect(pressed('a\r\r').game.view.prompt).toEqual({ kind: 'unit' });
    expect(pressed('al\r\r').game.view.prompt).toEqual({ kind: 'unit' });
  });

  it('says how to leave when Q is pressed for a unit', () => {
    expect(pressed('q').text).toContain('Ctrl-C saves the game');
  });

  it('keeps a loss in view after its report has scrolled away', () => {
    const game = gameAfter('28555555551XXXAL\n\nBL\n\nCL\n\n', { seed: 5 });
    expect(pressed('x', game).text).toMatch(/You have lost B\b/);
  });

  it('leaves on a Ctrl-C that closely follows Esc', async () => {
    const { stdin, done } = seat(gameAfter('12331'), {}, true);
    stdin.write('\x1b\x03');
    await done;
    expect(stdin.isRaw).toBe(false);
  });
});
