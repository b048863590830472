import { expect, it } from 'vitest';
import { at, give, labelOf, mapText, offered, startMatch } from './support.js';

/** Blue is to act. Each side is such as `T1 0505, S1 0506`, and has its headquarters in a corner unless it says. */
function position(phase, blue, red, cells = {}, lines = []) {
  const match = startMatch('invasion', { map: mapText({ 2203: 'T', 2218: 'T', ...cells }, lines) });
  const places = [`HQ 2203, ${blue}`, `HQ 2218, ${red}`].map(
    (side) => new Map(side.split(', ').map((unit) => unit.split(' '))),
  );
  const units = match.state.units
    .filter(({ side, id }) => places[side].has(id))
    .map((unit) => ({ ...unit, hex: at(places[unit.side].get(unit.id)) }));
  Object.assign(match.state, { turn: 1, phase, toAct: 0, first: 0, units });
  return match;
}
const unit = ({ state }, side, id) => state.units.find((each) => each.side === side && each.id === id);
const furthestSouth = (match, id) =>
  Math.max(
    ...offered(match, id)
      .filter((order) => / 05\d\d$/.test(order))
      .map((order) => Number(order.slice(-2))),
  );

it('sets up in a sector of its own, with the headquarters in the nearest town', () => {
  const match = startMatch('invasion');
  give(match, 'sector A');
  expect(() => give(match, 'place T1 0503')).toThrow('of your sector');
  expect(() => give(match, 'place HQ 1904')).toThrow('nearest');
  give(match, 'place HQ 0604; place T1 0502');
  expect(() => give(match, 'done')).toThrow('more to place: S1');
});

it('fires along rows, and only artillery fires over rough ground and troops', () => {
  const match = position('fire', 'T1 0505, G1 0504, T2 1005, S1 1006', 'T1 0508, S1 0707, S2 1008', { '0506': 'F' });
  expect(() => give(match, 'fire T1 0508')).toThrow('0506 is in the way');
  expect(() => give(match, 'fire T2 1008')).toThrow('1006 is in the way');
  expect(() => give(match, 'fire T1 S1')).toThrow('straight row');
  give(match, 'fire G1 T1; done', [3]);
  expect(unit(match, 1, 'T1')).toBeUndefined();
  expect(() => give(match, 'move G1 0503')).toThrow('after firing');
});

it('drops rockets beyond their dead zone, and one less round about, on friends too', () => {
  const match = position('fire', 'R1 0505, S1 0509', 'S1 0510, T1 0511, S2 0508');
  expect(() => give(match, 'fire R1 S2')).toThrow('from 4 to 8');
  expect(match.read('fire R1 0510').summary).toBe('Fire at Red S1 83%, Blue S1 67%, Red T1 33%');
  give(match, 'fire R1 0510', [4]);
  expect([unit(match, 1, 'S1'), unit(match, 0, 'S1'), labelOf(unit(match, 1, 'T1'))]).toEqual([
    undefined,
    undefined,
    '0511',
  ]);
});

it('moves as on the slowest ground, a hex less over a river, and over a bridge as on the road', () => {
  const road = Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9].map((row) => [`050${row}`, '=']));
  const river = Array.from(
    { length: 24 },
    (_, column) => `river ${String(column + 1).padStart(2, '0')}03 S${column % 2 ? ' SE SW' : ''}`,
  );
  const reach = (cells, lines) => furthestSouth(position('movement', 'T1 0502', 'S1 1515', cells, lines), 'T1');
  expect([
    reach({}),
    reach({}, river),
    reach(road),
    reach(road, river),
    reach({ ...road, '0505': 'F' }, ['road 0505']),
  ]).toEqual([6, 5, 8, 8, 8]);
  const wood = position('movement', 'T1 0502, T2 0503', 'S1 1515', { '0504': 'F' });
  expect([offered(wood, 'T1').includes('move T1 0504'), offered(wood, 'T2').includes('move T2 0504')]).toEqual([
    false,
    true,
  ]);
});

it('carries four soldiers, who cannot move when they get out and die with the APC', () => {
  const match = position('movement', 'C1 0505, S1 0504, S2 0506, S3 0404, S4 0405, S5 0604', 'T1 0512');
  give(match, 'move S1 0505; move S2 0505; move S3 0505; move S4 0505');
  expect(() => give(match, 'move S5 0505')).toThrow('cannot end');
  give(match, 'move C1 0509; unload C1 0508');
  expect(() => give(match, 'move S1 0507')).toThrow('again');
  give(match, 'done; fire T1 C1', [1]);
  expect(match.state.units.filter(({ side }) => side === 0).map(({ id }) => id)).toEqual(['HQ', 'S1', 'S5']);
});

it('is won by destroying the headquarters', () => {
  const match = position('fire', 'S1 2216', 'S1 0101');
  give(match, 'fire S1 HQ', [5]);
  expect(match.state.ending.winner).toBe(0);
});
