import { expect, it } from 'vitest';
import { newDefender, ogreSpeed } from '../../src/tabletop/ogre/state.js';
import { at, give, labelOf, mapText, offered, startMatch } from './support.js';

/** The Ogre is in 0810, in turn 5. `units` is such as `heavy 0809, infantry 0808 3`. */
function position(phase, units, { map = mapText({}, [], 15, 22), ...ogre } = {}) {
  const match = startMatch('ogre', { map });
  const { state } = match;
  Object.assign(state, { turn: 5, phase, toAct: phase === 'advance' || phase === 'attack' ? 1 : 0 });
  Object.assign(state.ogre, { hex: at('0810'), ...ogre });
  for (const [kind, hex, squads = 1] of units.split(', ').map((unit) => unit.split(' ')))
    state.defenders.push(newDefender(state, kind, at(hex), Number(squads)));
  return match;
}
const unit = ({ state }, id) => state.defenders.find((each) => each.id === id);
const FAR = 'post 0101, heavy 0201';

it('holds the defence to its budget and its ground', () => {
  const match = startMatch('ogre');
  expect(() => give(match, 'place heavy 0817')).toThrow('rows 1 to 16');
  expect(() => give(match, 'place heavy 0107')).toThrow('crater');
  give(match, 'place howitzer 0808; place howitzer 0908; place howitzer 1008; place gev 0708');
  expect(() => give(match, 'place infantry 0608 1')).toThrow('at most 20 attack strength');
  give(match, 'place howitzer 0101; place howitzer 0201');
  expect(() => give(match, 'place howitzer 0301')).toThrow('not enough left');
  expect(() => give(match, 'done')).toThrow('more to place: post, heavy');
  give(match, 'remove G1; place howitzer 0301');
});

it('brings the Ogre ashore for two hexes, and slows it with its treads', () => {
  const match = position('advance', FAR, { hex: undefined });
  match.state.turn = 1;
  expect(() => give(match, 'move 0821')).toThrow('comes ashore in row 22');
  expect(() => give(match, 'move 0822; move 0820')).toThrow('with 1 move');
  expect([45, 31, 30, 16, 15, 1, 0].map((treads) => ogreSpeed({ ...match.state.ogre, treads }))).toEqual([
    3, 3, 2, 2, 1, 1, 0,
  ]);
});

it('lets only the Ogre and infantry over rubble, and nobody into a crater', () => {
  const map = mapText(
    { '0403': 'C' },
    ['rubble 0303 N NE SE S SW NW', 'rubble 1003 N NE SE S SW NW', 'rubble 0810 N'],
    15,
    22,
  );
  const match = position('movement', 'post 0101, heavy 0303, infantry 1003, gev 0402', { map });
  expect(offered(match, 'H1')).toEqual([]);
  expect(offered(match, 'I1')).toHaveLength(18);
  expect(offered(match, 'G1')).not.toContain('move G1 0403');
  expect(offered(position('advance', FAR, { map }))).toContain('move 0807');
});

it('rams twice a turn, for treads, and destroys what is disabled or cannot move', () => {
  const match = position('advance', `${FAR}, heavy 0809, howitzer 0808, gev 0807`);
  give(match, 'move 0809; move 0808', [3]);
  expect([unit(match, 'H2').disabledIn, unit(match, 'W1'), match.state.ogre.treads]).toEqual([5, undefined, 42]);
  expect(offered(match)).not.toContain('move 0807');
  const again = position('advance', `${FAR}, gev 0809`);
  give(again, 'move 0809; move 0809', [1]);
  expect(unit(again, 'G1')).toBeUndefined();
});

it('lets a tank ram the Ogre for one tread', () => {
  const match = position('movement', `${FAR}, missile 0808`);
  give(match, 'move M1 0810');
  expect([unit(match, 'M1'), match.state.ogre.treads]).toEqual([undefined, 44]);
});

it('runs over a squad only while it has antipersonnel guns', () => {
  const squadsLeft = (ogre) => {
    const match = position('advance', `${FAR}, infantry 0809 3`, ogre);
    give(match, 'move 0809');
    return unit(match, 'I1').squads;
  };
  expect([squadsLeft({}), squadsLeft({ weapons: [{ id: 'B1', kind: 'main' }] })]).toEqual([2, 3]);
});

it('splits and joins infantry, which then has the moves of whoever went furthest', () => {
  const match = position('movement', `${FAR}, infantry 0505 3, infantry 0503 2`);
  expect(() => give(match, 'move I1 0503')).toThrow('cannot end there');
  give(match, 'move I1 0503 1');
  expect([unit(match, 'I1').squads, unit(match, 'I2').squads]).toEqual([2, 3]);
  expect(() => give(match, 'move I2 0502')).toThrow('cannot move now');
});

it('spends missiles, combines weapons, and sweeps infantry once a turn', () => {
  const match = position('attack', `${FAR}, heavy 0808, infantry 0809 3, gev 0710`);
  expect(match.read('fire R1,S1 H2').summary).toBe('Fire at H2, 9 to 3: 67% destroyed, 33% disabled');
  expect(() => give(match, 'fire A1 G1')).toThrow('antipersonnel');
  give(match, 'fire R1,S1 H2; fire A1-A3 I1', [3]);
  expect([unit(match, 'H2'), unit(match, 'I1').squads]).toEqual([undefined, 2]);
  expect(match.state.ogre.weapons.map(({ id }) => id)).not.toContain('R1');
  expect(() => give(match, 'fire A4 I1')).toThrow('once a turn');
});

it("keeps a unit disabled until the Ogre's next fire is over, and destroys it at a second D", () => {
  const match = position('attack', `${FAR}, heavy 0808`);
  give(match, 'fire S1 H2; done', [3]);
  expect(() => give(match, 'move H2 0807')).toThrow('cannot move now');
  give(match, 'done; done; done; move H2 0807');
  expect(labelOf(unit(match, 'H2'))).toBe('0807');
  const twice = position('attack', `${FAR}, heavy 0808`);
  give(twice, 'fire S1 H2; fire S2 H2', [3]);
  expect(unit(twice, 'H2')).toBeUndefined();
});

it('attacks treads one unit at a time but for infantry, at one in three, for the attack strength', () => {
  const match = position('fire', `${FAR}, heavy 0808, missile 0807, infantry 0809 3, infantry 0710 2, gev 0812`);
  expect(() => give(match, 'fire H2,M1 treads')).toThrow('only infantry');
  give(match, 'fire I1,I2 treads; fire H2 treads; fire M1 secondary', [5, 4, 4]);
  expect([match.state.ogre.treads, match.state.ogre.weapons.length]).toEqual([40, 15]);
  give(match, 'done');
  expect(match.state.phase).toBe('second move');
  expect(offered(match, 'G1')).toContain('move G1 0815');
  expect(offered(match, 'G1')).not.toContain('move G1 0816');
});

const WRECK = { treads: 1, weapons: [] };
const ASHORE = { hex: at('0822') };
it.each([
  ['Complete Ogre', 'attack', 'post 0809', {}, 'fire A1 CP'],
  ['Ogre', 'advance', 'heavy 0101', ASHORE, 'leave'],
  ['Marginal Ogre', 'fire', 'heavy 0809', WRECK, 'fire H1 treads'],
  [
    'Complete defence',
    'fire',
    `post 0101, ${[4, 5, 6, 7, 8].map((row) => `howitzer 080${row}`).join(', ')}`,
    WRECK,
    'fire W1 treads',
  ],
  ['Defence', 'fire', 'post 0101, heavy 0809', WRECK, 'fire H1 treads'],
  ['Marginal defence', 'advance', FAR, ASHORE, 'leave'],
])('ends in a %s victory', (level, phase, units, ogre, order) => {
  const match = position(phase, units, ogre);
  give(match, order);
  expect(match.state.ending).toEqual({
    winner: level.includes('Ogre') ? 1 : 0,
    text: expect.stringMatching(`^${level} victory`),
  });
});
