/** What the board says of winning and of the end, its shortcuts, and how it wraps reports. */

import { describe, expect, it } from 'vitest';
import { WARNING } from '../../../src/cli/board/symbols.js';
import { reportRows } from '../../../src/cli/play/views/reports.js';
import { plainText } from '../../../src/cli/terminal/canvas.js';
import { hexLabel } from '../../../src/hex/labels.js';
import { howItEnded, howToWin } from '../../../src/tanktics/game/briefing.js';
import { position, SCENARIO_NUMBERS } from '../../support/game.js';
import { boardOf, gameAfter, LARGE, linesOf, piped, readHexAt } from './support.js';

function pressed(keys, game = gameAfter('12331')) {
  const { gameView, session, text } = boardOf(game);
  for (const key of keys) session.press(key);
  return { game, gameView, text: text() };
}

it.each(SCENARIO_NUMBERS)('says how scenario %i is won, on the menu and in help', (scenario) => {
  for (const keys of [`${scenario}`, `${scenario}13?`]) {
    const words = pressed(keys, gameAfter()).text.replace(/\s+/g, ' ');
    for (const sentence of howToWin(scenario)) expect(words).toContain(sentence);
  }
});

describe('the end', () => {
  it('gives the verdict and its cause, and shows every enemy', () => {
    const { game, gameView, text } = pressed('aq\r', gameAfter('22331'));
    expect(text).toContain('A DRAW');
    expect(text).toContain(howItEnded(game.view));
    expect(game.view.contacts).toEqual([]);
    const shown = game.view.revealed.map(({ hex }) => readHexAt(linesOf(gameView, LARGE), hexLabel(hex)).slice(0, 2));
    expect(shown).toEqual(['<a', '<b', '<c', '<d']);
  });

  it('is explained in a transcript too', async () => {
    const game = gameAfter('22331');
    const output = await piped(game, ['AQ\n']);
    expect(output).toContain(howItEnded(game.view));
    expect(output.match(/survived/g)).toHaveLength(4);
  });

  it('outlasts a RETURN pressed after X out of habit', () => {
    const doomed = () => position({ computers: ['M10 2'], dice: [0] });
    expect(pressed('x\r', doomed()).text).toContain('Your force was wiped out');
    expect(pressed('x\r\r', doomed()).text).toContain('Choose a scenario');
  });
});

describe('shortcuts', () => {
  it.each([
    ['l', 'AL\n\nBL\n\n'],
    ['ll', 'AL\n\nBL\n\n'],
    ['al\r', 'AL\n'],
    ['bx', 'B\nX'],
    ['a0\rq\r', 'A0\nBQ\n'],
    ['a0\rb0\rq', 'A0\nB0\n'],
  ])("turn %j into the Atari's %j", (keys, sent) => {
    expect(pressed(keys).game.keys).toBe(`12331${sent}`);
  });

  it('take a hex back at the facing question', () => {
    expect(pressed('j12\r', gameAfter('42381')).text).toMatch(/\[A\?\].*FACING OF A/s);
    const { view } = pressed('j12\r\x7fi9\r93', gameAfter('42381')).game;
    expect(view.prompt).toEqual({ kind: 'place', unit: 1 });
    expect([hexLabel(view.players[0].hex), view.players[0].facing]).toEqual(['I9', 3]);
  });

  it('leave a bad hex for the game to refuse', () => {
    expect(pressed('j12\r2j12\r', gameAfter('42381')).text).toContain('THAT HEX IS TAKEN');
    expect(pressed('a1\r', gameAfter('42381')).text).toContain('THAT IS NOT A HEX');
    expect(pressed('a1\rj12\r', gameAfter('42381')).text).not.toContain('THAT IS NOT A HEX');
  });
});

describe('reports', () => {
  it.each([
    ['A SEES ENEMY B AT AA12 FACING 1', ['A SEES ENEMY B', '  AT AA12 FACING 1']],
    ['A 88MM AT GUN AT AA12 FACING 1', ['A 88MM AT GUN', '  AT AA12 FACING 1']],
    ['SHOT FROM 3: B LOST AT N12 FACING 4', ['SHOT FROM 3: B LOST', '  AT N12 FACING 4']],
    ['CUT SHORT: OUT OF MOVEMENT POINTS', ['CUT SHORT:', '  OUT OF MOVEMENT POINTS']],
  ])('wrap %j between phrases', (report, lines) => {
    expect(reportRows([report], 29).map(plainText)).toEqual(lines);
  });

  it('keep each facing beside its word at 110 columns', () => {
    const game = position({ computers: ['M10 2'], dice: [0] });
    game.type('X');
    const text = boardOf(game).text({ width: 110, height: 40 });
    expect(text).toContain('  AT M12 FACING 1');
    expect(text).not.toMatch(/FACING *$/m);
  });

  it('are shown whole or not at all', () => {
    const rows = reportRows(['SHOT FROM 3: B LOST AT N12 FACING 4', 'A SEES NOTHING'], 30, 2);
    expect(rows.map(plainText)).toEqual(['A SEES NOTHING']);
  });

  it('colour a unit lost to a ram as a loss', () => {
    expect(reportRows(['RAM, ENEMY A: B LOST AT N12 FACING 4'], 40)[0][0].style).toBe(WARNING);
  });
});
