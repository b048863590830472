import { describe, expect, it } from 'vitest';
import { armourFacing, defenceAgainst } from '../../src/tabletop/tank/gunnery.js';
import { drivingCost, isLineClear } from '../../src/tabletop/tank/terrain.js';
import { at, give, labelOf, mapText, startMatch } from './support.js';

/** Each side is such as `PzIVh 0505 4`: a type, a hex and a facing. All hold, and are spotted unless `isHidden`. */
function position(blue, red, { cells, lines, terrain = 'mixed', kind = 'assault', isHidden = false, more = '' } = {}) {
  const sides = [blue, red].map((side) => side.split(', ').map((unit) => unit.split(' ')));
  const [first, second] = sides.map((side) => side.map(([type]) => `1 ${type}`).join(', '));
  const scenario = `kind=${kind}\nterrain=${terrain}\nblue=${first}\nred=${second}\nred panic=0\n${more.includes('blue panic') ? '' : 'blue panic=0\n'}${more}`;
  const match = startMatch('tank', { scenario, map: mapText(cells, lines) });
  for (const [index, [, hex, facing = 1]] of sides.flat().entries()) {
    Object.assign(match.state.units[index], {
      hex: at(hex),
      facing: Number(facing),
      place: 'map',
      isSpotted: !isHidden,
      order: { kind: 'hold' },
    });
  }
  Object.assign(match.state, { turn: 1, phase: 'orders', toAct: 0 });
  return match;
}
const where = ({ state }) => state.units.map((unit) => (unit.place === 'map' ? labelOf(unit) : unit.place)).join(' ');
const turn = (match, blue, red, rolls) => give(match, [blue, 'done', red, 'done'].filter(Boolean).join(';'), rolls);

describe('the terrain', () => {
  const field = (options) => position('M4 0101', 'M4 2420', options).state;
  const isClear = (options, to = '0510') => isLineClear(field(options), at('0505'), at(to));

  it('blocks a line with forest, berms and slopes, but not at its ends, in a pit or on an open map', () => {
    const blocked = [
      { cells: { '0507': 'F' } },
      { lines: ['berm 0507 S'] },
      { lines: ['slope 0507 S'], terrain: 'open' },
    ];
    const pit = ['0506 S', '0508 N', '0406 SE', '0407 NE', '0606 SW', '0607 NW'].map((side) => `slope ${side}`);
    const clear = [
      { cells: { '0510': 'F', '0505': 'F' } },
      { lines: ['berm 0510 N', 'slope 0505 S'] },
      { cells: { '0507': 'F' }, lines: ['berm 0507 S'], terrain: 'open' },
      { lines: pit },
    ];
    expect([blocked.map((options) => isClear(options)), clear.map((options) => isClear(options))]).toEqual([
      [false, false, false],
      [true, true, true, true],
    ]);
    expect(isClear({ cells: { '0604': 'F' } }, '0705')).toBe(false);
  });

  it.each([
    ['open', 1, 6],
    ['mixed', 4, 11],
    ['closed', Infinity, 15],
  ])('reads forest behind a berm as %s', (terrain, cost, defence) => {
    const state = field({ terrain, cells: { '0510': 'F' }, lines: ['berm 0510 N'] });
    expect(drivingCost(state, 5)(at('0509'), 4, at('0510'))).toBe(cost);
    expect(defenceAgainst(state, { arm: 'tank', type: 'M4', hex: at('0510'), facing: 1 }, [at('0505')])).toBe(defence);
  });

  it('protects with a slope that falls away from the shooter, if it is in every line', () => {
    const squad = { arm: 'infantry', hex: at('0510') };
    const defence = (line, ...origins) => defenceAgainst(field({ lines: [line] }), squad, origins.map(at));
    expect([
      defence('slope 0509 S', '0505'),
      defence('slope 0510 N', '0505'),
      defence('slope 0509 S', '0505', '0515'),
    ]).toEqual([7, 1, 1]);
  });
});

it('takes a shot on the front, the side or the rear', () => {
  const armour = ['0505', '0809', '0910', '0812', '0515'].map((from) =>
    armourFacing({ hex: at('0510'), facing: 1 }, at(from)),
  );
  expect(armour).toEqual(['Front', 'Side', 'Side', 'Side', 'Rear']);
  expect(armourFacing({ hex: at('0510'), facing: 1 }, at('0709'))).toBe('Front');
});

it('fires at the same moment, and stops a mover before it moves', () => {
  const duel = position('PzIVh 0505 4', 'M4/76 0510 1');
  turn(duel, 'fire A A', 'fire A A', [1]);
  expect([where(duel), duel.state.wrecks.length, duel.state.ending.winner]).toEqual([
    'destroyed destroyed',
    2,
    undefined,
  ]);
  const flight = position('M4 0505 4', 'M4 0510 4');
  expect(turn(flight, 'fire A A', 'move A 0515', [6])[0].text).toBe('Blue A at Red A needs 7, rolls 6: destroyed.');
  expect(flight.state.wrecks).toEqual([at('0510')]);
});

it('does not fire through a friend or its path, or outside the arc of a fixed gun', () => {
  const match = position('M4 0505, M4 0307', 'M4 0510, JPzV 1005 1');
  expect(turn(match, 'fire A A; move B 0707', '', [1])[0].text).toBe('A cannot fire: a friend is in the way.');
  expect(() => give(match, 'done; fire B A')).toThrow('outside its arc');
});

it('gives opportunity fire to the first across the line, and loses it to a friend', () => {
  const match = position('PzIVh 0501', 'M4 0310, M4 0812');
  turn(match, 'watch A 0520', 'move A 0710; move B 0412', [1]);
  expect(where(match)).toBe('0501 destroyed 0412');
  const spoilt = position('PzIVh 0501, M4 0405', 'M4 0812');
  turn(spoilt, 'watch A 0520; move B 0605', 'move A 0412', [1]);
  expect(where(spoilt)).toBe('0501 0605 0412');
});

it('moves through friends, stops at enemies, reverses two hexes, and keeps an order standing', () => {
  const match = position('M4 0501, M4 0502, M4 1005, M4 1510 1', 'M4 1009');
  expect(() => give(match, 'reverse D 1513')).toThrow('at most 2');
  turn(match, 'move A 0512; move C 1009; reverse D 1512 face N', 'move A 1005');
  expect(where(match)).toBe('0506 0502 1007 1512 1008');
  turn(match);
  expect(labelOf(match.state.units[0])).toBe('0511');
});

it('spreads a group into a line, and enters a column a few tanks at a time', () => {
  const match = position('M4 0501, M4 0502, M4 0503', 'M4 2420');
  turn(match, 'move all 0506');
  expect(
    where(match)
      .split(' ')
      .slice(0, 3)
      .map((label) => label.slice(0, 2))
      .sort(),
  ).toEqual(['04', '05', '06']);
  const column = startMatch('tank', { map: mapText() });
  give(column, 'enter 1301; enter 1320; done; done');
  expect(where(column)).toMatch(/^1304 1303 1302 1301 waiting /);
});

it('adds the firepower of tanks against dug-in troops, and overruns them straight on', () => {
  const match = position('M4 0505, M4 0705', '75AT 0510 4, infantry 0510, infantry 2020');
  expect([match.read('fire A A').summary, match.read('fire all A').summary]).toEqual([
    'A: fire at A, 0% if it stays',
    'A,B: fire at A, 100% if it stays',
  ]);
  turn(match, 'move A 0508');
  turn(match, 'overrun A 0510', 'move B 0511');
  expect(where(match)).toBe('0511 0705 destroyed destroyed 2020');
});

it('lets infantry in ambush stop an overrun', () => {
  const match = position('M4 0507', 'infantry 0510');
  turn(match, 'overrun A 0510', 'watch A', [1]);
  expect(where(match)).toBe('destroyed 0510');
});

it('finds dug-in troops only next door or by their fire', () => {
  const seenAfter = (blue, red, roll) => {
    const match = position('T34/85 0505 4', '76AT 0510 1', { isHidden: true });
    const said = turn(match, blue, red, [roll]).filter(({ to }) => to !== 1);
    return [match.viewOf(0).enemies.length, said.at(-1).text];
  };
  expect(seenAfter('', 'fire A 0505', 4)).toEqual([0, 'Someone unseen at Blue A: a miss.']);
  expect([
    seenAfter('', 'fire A 0505', 3)[0],
    seenAfter('move A 0508', '', 1)[0],
    seenAfter('move A 0509', '', 6)[0],
  ]).toEqual([1, 0, 1]);
});

it('panics by the last digit of the hex: fire is lost, and a mover bolts', () => {
  const match = position('PzIVh 0510, M4 0820, M4 1011', 'M4 0515', { more: 'blue panic=1' });
  turn(match, 'fire A A; move B 0919; move C 1012', '', [2]);
  expect(where(match)).toBe('0510 0818 1012 0515');
});

it('halves the firepower of a side at its loss level, and then lets a meeting end', () => {
  const match = position('PzIVh 0205 4', 'M4 0210 1, M4/76 0610', { kind: 'meeting', more: 'red losses=1' });
  expect(() => give(match, 'exit A')).toThrow('until a side is shaken');
  turn(match, 'fire A A', '', [1]);
  // Half of 13, rounded up, against the side of a tank that has turned to go.
  expect(turn(match, 'exit A', 'fire B A')[0].text).toContain('needs 4');
  expect(match.state.ending.text).toBe('Blue wins: Blue has 1 of 1 left, and Red 1 of 2.');
});

it('wins a rearguard with half the column off the south edge', () => {
  const match = position('M4 0519, M4 0501, M4 0601', 'M4 2001', { kind: 'rearguard' });
  turn(match, 'exit A');
  expect(match.state.ending.winner).toBe(0);
});
