import { expect, it } from 'vitest';
import { sameHex } from '../../../src/hex/geometry.js';
import { orderFor, routesFor, sightOdds } from '../../../src/tanktics/game/preview.js';
import { PROGRAM_RULES } from '../../../src/tanktics/game/rules.js';
import { hex, ofType, position, range, textsOf } from '../../support/game.js';

const terrain = { M11: 'lake', N11: 'forest', L12: 'rough', M13: 'road', M14: 'road', M15: 'road', K11: 'depression' };

it.each([
  ['an attacker beside the objective', { objective: 'M14' }],
  ['a defender beside it', { scenario: 2, objective: 'M14' }],
  ['another rose', { rules: { ...PROGRAM_RULES, rose: [3, 2, 1, 6, 5, 4] } }],
  ['a sighted enemy', { computers: ['M14', 'FF1'] }],
])('previews the moves that the port then makes, with %s', (_, scene) => {
  const start = () => {
    const game = position({ terrain, players: ['M12', 'N12'], ...scene });
    game.type('AL\n');
    return game;
  };
  const { view } = start();
  const routes = routesFor(view, 0).slice(1);
  expect(routes.length).toBeGreaterThan(15);
  for (const [index, route] of routes.entries()) {
    const facing = sameHex(route.hex, hex('M14')) ? route.facing : 1 + (index % 6);
    const events = start().type(`${orderFor(view, route, facing)}\n`);
    const [moved] = ofType(events, 'moved');
    expect([moved.route.at(-1), moved.facing]).toEqual([route.hex, facing]);
    expect(textsOf(events).join()).not.toContain('CUT SHORT');
  }
});

it.each(['plain', 'rough'])('previews the odds of a sighting from %s exactly', (ground) => {
  const scene = { computers: ['M7'], terrain: { M12: ground, M10: 'rough', M7: 'depression' } };
  const looks = range(64).map((rolls) => position({ ...scene, dice: [rolls % 8, rolls >> 3] }).type('AL\n'));
  const seen = looks.filter((events) => ofType(events, 'looked')[0].contacts.length > 0);
  expect(sightOdds(position(scene).view, hex('M12'), hex('M7'))).toBe(seen.length / 64);
});
