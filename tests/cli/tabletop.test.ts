import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { TableScreen } from '../../src/cli/tabletop/table-screen.js';
import { plainText } from '../../src/cli/terminal/canvas.js';
import { Seat } from '../../src/tabletop/kit/seat.js';
import { parseMatch, parseMatchLink } from '../../src/tabletop/save.js';
import { json, refusal, scratchFolder, tanktics } from '../support/cli.js';
import { mapText, startMatch } from '../tabletop/support.js';

const fixture = (name) => readFileSync(`fixtures/formats/v1.${name}`, 'utf8');

it('opens version 1 of the save, the link, the map and the scenario', () => {
  const results = ['ogre', 'tank', 'invasion'].map((game) => parseMatch(fixture(`${game}.tabletop.json`)).match.state);
  expect(results.map(({ turn, ending }) => [turn, ending.winner])).toEqual([
    [9, 0],
    [8, 1],
    [6, 0],
  ]);
  expect(parseMatchLink(fixture('tabletop-link.txt')).match.state.ending.text).toBe('Red wins: Blue is shaken.');
  expect(startMatch('ogre', { map: fixture('board') }).map.ground.filter((kind) => kind === 'crater')).toHaveLength(17);
  expect(startMatch('tank', { scenario: fixture('scenario') }).state.units).toHaveLength(35);
});

it('reads a map and a scenario as a spreadsheet saves them', () => {
  const cells = (text) => text.replace(/(?<=\S) +(?=\S)/g, ';').replaceAll('\n', '\r\n');
  const clean = startMatch('ogre', { map: fixture('board') });
  const saved = startMatch('ogre', {
    map: cells(fixture('board')).toLowerCase(),
    scenario: '"Ogre";"mark iii"\r\nArmor;12\r\ninfantry:20\r\nforward\t20\r\ncomplete,30',
  });
  expect(JSON.stringify(saved.state)).toBe(JSON.stringify(clean.state));
});

it.each([
  [{ map: `${mapText()}\nriver 0101 N` }, 'the map: line 21: this game has no "river"'],
  [{ map: `${mapText()}\nberm 0101 W` }, 'line 21: "W" is not a direction'],
  [{ map: `${mapText()}\n..` }, 'row 21 has 2 cells, and row 1 has 24'],
  [{ map: mapText({}, [], 61) }, 'may have from 8 to 60'],
  [{ scenario: 'game = ogre' }, 'the scenario: line 1: game must be one of tank'],
  [{ scenario: `${fixture('scenario')}fog = 1` }, 'line 12: "fog" is unknown'],
  [{ scenario: fixture('scenario').replace('= 15 PzIVh\n', '= 15 Tiger\n') }, 'blue needs a number and one of PzIVh'],
  [{ scenario: 'tanktics scenario 2' }, 'upgrade tanktics'],
])('says what is wrong with a map or a scenario: %#', (setting, message) => {
  expect(() => startMatch('tank', setting)).toThrow(message);
});

it('works out odds, plays by itself and counts wins', () => {
  expect(json('tabletop odds ogre attack=3 defence=1')).toEqual({ destroyed: 4 / 6, disabled: 2 / 6 });
  expect(refusal('tabletop odds tank firepower=3 range=1')).toContain('"defence" is missing');
  const { winner, turns } = json('tabletop play tank --auto --seed 5');
  const { results } = json('tabletop simulate tank --games 1 --seed 5 --jobs 1');
  expect(results.find(({ wins }) => wins === 1)).toMatchObject({ side: winner, meanTurns: turns });
});

it('takes orders from a pipe, keeps the game at a bad one, and sets another game aside', () => {
  const cwd = scratchFolder();
  const first = tanktics('tabletop play tank --seed 2 --save g.json', {
    cwd,
    input: 'enter 2001\r\nMove all to 2010\nfire A\n',
  });
  expect([first.status, first.stderr]).toEqual([
    2,
    expect.stringMatching(/play --load g.json\n.*line 3: "A" is none of your units on the map/),
  ]);
  expect(json('tabletop play --load g.json --save g.json', { cwd, input: 'done\n' })).toMatchObject({
    turns: 2,
    winner: null,
  });
  expect(existsSync(join(cwd, 'g-2.json'))).toBe(false);
  expect(tanktics('tabletop play ogre --save g.json', { cwd }).stderr).toContain('kept as g-2.json');
  expect(tanktics('tabletop replay g-2.json --turn 1', { cwd }).stdout).toContain('Turn 1 · Blue: orders');
  writeFileSync(join(cwd, 'notes.txt'), 'mine');
  expect(refusal('tabletop play ogre --save notes.txt', { cwd })).toContain('left alone');
});

function screenOf(game, people) {
  const seat = new Seat(startMatch(game), people);
  const screen = new TableScreen(seat, () => {});
  return (...keys) => {
    for (const key of keys.flatMap((each) => (/^(up|down|escape)$/.test(each) ? each : [...each]))) screen.press(key);
    return screen.frame({ width: 80, height: 24 }).canvas.rows().map(plainText).join('\n');
  };
}

it('gives orders by the cursor, and previews those that are typed', () => {
  const press = screenOf('ogre', [1]);
  expect(press('\r')).toContain('1 Move to 0822');
  expect(press('\r')).toContain('<O >');
  expect(press('move 0819')).toContain('cannot get there with 1 move');
  expect(press('\x7f\x7f21')).toContain('Move to 0821');
});

it("covers the screen between two people's secret orders", () => {
  const press = screenOf('tank', [0, 1]);
  const covered = press('enter 2001\r');
  expect([covered.includes('Pass the keyboard to Red'), covered.includes('2001')]).toEqual([true, false]);
  expect(press('\r')).toContain('Choose the hex');
});
