import { describe, expect, it } from 'vitest';
import { distance } from '../../../src/hex/geometry.js';
import { hexLabel } from '../../../src/hex/labels.js';
import { terrainAt } from '../../../src/tanktics/routines/terrain.js';
import { forcesFor, hex, newGame, range, setUpKeys, textsOf } from '../../support/game.js';
import { mapOf } from '../routines/native/scenery.js';

function accepted(before) {
  return [...'0123456789']
    .filter((key) => {
      const game = newGame(1);
      game.type(before);
      return textsOf(game.type(key), 'refused').length === 0;
    })
    .join('');
}

describe('the questions', () => {
  it('take five scenarios and up to eight units', () => {
    expect([accepted(''), accepted('1')]).toEqual(['12345', '12345678']);
  });

  it.each([
    [1, '12345'],
    [2, '12345678'],
    [3, '12345'],
    [4, '12345678'],
    [5, '12345'],
  ])('of scenario %i take the types %s', (scenario, types) => {
    expect(accepted(`${scenario}1`)).toBe(types);
  });

  it.each([1, 2, 4])('of scenario %i take six enemy types', (scenario) => {
    expect(accepted(`${scenario}11`)).toBe('123456');
  });

  it.each([3, 5])('of scenario %i give the enemy twice as many guns unasked', (scenario) => {
    const game = newGame(1);
    game.type(`${scenario}211`);
    expect(game.view).toMatchObject({ turn: 1, enemyCount: 4, enemyType: { name: '76mm AT gun' } });
  });

  it('take letters for numbers, in either case', () => {
    const game = newGame(1);
    game.type('bBhAf');
    expect(game.view).toMatchObject({ scenario: 2, players: [{ type: 8 }, { type: 1 }], enemyType: { name: 'JS-II' } });
  });

  it.each(['', '1', '11', '111', '4111', '4111J2\n', '1111A'])('answer a stray X after %j and ask again', (keys) => {
    const game = newGame(1);
    game.type(keys);
    const { prompt } = game.view;
    game.type('X\n');
    expect([game.screen[21], game.view.prompt]).toEqual(['X ONLY ENDS A TURN, AT THE UNIT PROMPT', prompt]);
  });
});

describe('deployment', () => {
  const away = (least, most) => (place, objective) =>
    distance(place, objective) >= least && distance(place, objective) <= most;
  const columns = (first, last) => (place) =>
    place.column >= hex(`${first}1`).column && place.column <= hex(`${last}1`).column;

  it.each([
    [1, columns('I', 'X'), away(12, 99), away(12, 18)],
    [2, columns('I', 'X'), away(1, 6), away(12, 18)],
    [3, columns('I', 'X'), away(12, 18), away(0, 6)],
    [4, columns('A', 'G'), columns('H', 'L'), columns('W', 'FF')],
    [5, columns('A', 'G'), columns('W', 'FF'), (place, goal) => columns('H', 'L')(place) || away(0, 0)(place, goal)],
  ])('keeps to the zones of scenario %i, and shows where the player stands', (scenario, isGoal, isOurs, isTheirs) => {
    for (const seed of range(12).map((index) => 32 * index)) {
      const game = newGame(seed);
      game.type(setUpKeys(forcesFor(scenario, seed)));
      const { state, goals } = game.snapshot();
      const { objective } = state;
      const players = state.players.filter((unit) => unit.alive);
      const places = [...players, ...state.computers].map((unit) => unit.hex);
      expect(players.length).toBe(scenario === 4 ? 0 : state.computers.length / 2);
      expect(isGoal(objective)).toBe(true);
      expect(players.filter((unit) => !isOurs(unit.hex, objective))).toEqual([]);
      expect(state.computers.filter((unit) => !isTheirs(unit.hex, objective))).toEqual([]);
      expect(new Set(places.map(hexLabel)).size).toBe(places.length);
      expect([objective, ...places, ...goals].map((place) => terrainAt(game.map, place))).not.toContain('lake');
      expect(goals.every((goal) => distance(goal, objective) <= 9)).toBe(true);
      for (const unit of players)
        expect(game.screen.join()).toContain(`AT ${hexLabel(unit.hex)} FACING ${unit.facing}`);
    }
  });

  it.each([2, 3, 5])('ends on a map without cover in scenario %i', (scenario) => {
    const game = newGame(1, { map: mapOf('plain') });
    game.type(setUpKeys(forcesFor(scenario, 160)));
    expect(game.view.turn).toBe(1);
  });

  it('refuses a map with no room', () => {
    expect(() => newGame(1, { map: mapOf('lake') })).toThrow(/too much lake/);
  });

  it('places units by hand on free land in columns H-L', () => {
    const game = newGame(1);
    game.type('42181');
    expect(textsOf(game.type('G5\nM5\nH25\n\nL7\nh1\n72H1\n'), 'refused')).toEqual([
      ...new Array(4).fill('THAT IS NOT A HEX FROM H1 TO L24'),
      'THAT HEX IS A LAKE',
      'TYPE 1 TO 6, OR A LETTER WITH A AS 1',
      'THAT HEX IS TAKEN',
    ]);
    game.type('L25\b4\n6');
    expect(game.screen.slice(13, 16)).toEqual([
      'A PANZER IIIJ AT H1 FACING 2',
      'B 88MM AT GUN AT L24 FACING 6',
      '--- TURN 1 ---',
    ]);
  });
});
