import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GameDice } from '../../src/hex/dice.js';
import { InputError } from '../../src/input/errors.js';
import { TABLETOP_GAMES } from '../../src/tabletop/games.js';
import { automaticOrders, playOut } from '../../src/tabletop/kit/players.js';
import { formatMatch, formatMatchLink, parseMatch, parseMatchLink } from '../../src/tabletop/save.js';
import { casesOf } from '../support/sweeps.js';
import { startMatch } from './support.js';

const anyPlayers = fc.tuple(fc.constantFrom('random', 'computer'), fc.constantFrom('random', 'computer'));
const whole = ({ state, log }) => JSON.stringify({ ...state, map: undefined, log });
const step = (match, players) => {
  for (const order of automaticOrders(match, players[match.state.toAct])) match.give(order);
};
/** With fewer turns, so that many games can be played to their end. */
const shortMatch = (rules, scenario, seed) =>
  startMatch(rules.name, { seed, scenario: `${rules.scenarios[scenario % rules.scenarios.length]}turns = 8\n` });

describe.each(TABLETOP_GAMES)('$title', (rules) => {
  const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1974, numRuns, endOnFailure: true });

  it('ends under any legal play, and goes on from a save at any point to the same end', () => {
    check(casesOf(1, 5), fc.nat(), fc.nat(), anyPlayers, fc.nat(150), (scenario, seed, players, steps) => {
      const match = shortMatch(rules, scenario, seed);
      for (let count = 0; count < steps && !match.state.ending; count++) step(match, players);
      const resumed = parseMatch(formatMatch({ match, people: [0] })).match;
      expect(whole(resumed)).toBe(whole(match));
      expect(whole(playOut(resumed, players))).toBe(whole(playOut(match, players)));
      expect(match.state.turn).toBeLessThanOrEqual(8);
      expect(whole(parseMatchLink(formatMatchLink({ match, people: [1] })).match)).toBe(whole(match));
    });
  });

  it('offers only legal orders, and refuses any other with a reason and no change', () => {
    const words = [
      ...Object.keys(rules.verbs),
      ...'all A B,C A-T H1 S1 I1 CP HQ 0505 1201 0822 9999 N treads 2 -1 , - will constructor'.split(' '),
    ];
    const anyOrder = fc
      .tuple(fc.constantFrom(...Object.keys(rules.verbs)), fc.array(fc.constantFrom(...words), { maxLength: 3 }))
      .map((parts) => parts.flat().join(' '));
    check(
      casesOf(1, 5),
      fc.nat(),
      fc.nat(),
      fc.nat(90),
      fc.array(anyOrder, { minLength: 60, maxLength: 60 }),
      (scenario, seed, steps, orders) => {
        const match = shortMatch(rules, scenario, seed);
        for (let count = 0; count < steps && !match.state.ending; count++) step(match, ['computer', 'random']);
        const view = match.viewOf(match.state.toAct);
        const selections = match.state.ending
          ? []
          : [
              [],
              ...rules
                .situation(view)
                .pieces.slice(0, 3)
                .map(({ id }) => [id]),
            ];
        for (const { order } of selections.flatMap((selected) => rules.offers(view, selected))) match.read(order);
        for (const order of orders) {
          const before = whole(match);
          try {
            match.give(order);
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
            expect(whole(match)).toBe(before);
          }
        }
      },
    );
  });

  it.each([0, 1])('has a computer that beats a random player nine times in ten as side %i', (side) => {
    const games = casesOf(1, 10);
    const players = side === 0 ? ['computer', 'random'] : ['random', 'computer'];
    const wins = Array.from({ length: games }, (_, seed) => playOut(startMatch(rules.name, { seed }), players)).filter(
      ({ state }) => state.ending.winner === side,
    );
    expect(wins.length / games).toBeGreaterThanOrEqual(0.9);
  });
});

it('shows a side of TANK! nothing that depends on what is hidden from it', () => {
  const rules = TABLETOP_GAMES.find(({ name }) => name === 'tank');
  const everythingFor = (match, side) => {
    const view = match.viewOf(side);
    const offers = rules.offers(view, [view.own[0].id]).slice(0, 30);
    return JSON.stringify([
      { ...view, map: undefined },
      rules.situation(view),
      offers,
      rules.decide(view, new GameDice(1)),
    ]);
  };
  let secrets = 0;
  const property = fc.property(
    fc.constantFrom(0, 1, 2, 7, 9, 11),
    fc.nat(),
    anyPlayers,
    fc.nat(40),
    (scenario, seed, players, steps) => {
      const match = shortMatch(rules, scenario, seed);
      for (let count = 0; count < steps && !match.state.ending; count++) step(match, players);
      const { units, toAct, ending } = match.state;
      if (ending) return;
      const shown = everythingFor(match, toAct);
      const enemies = units.filter(({ side }) => side !== toAct);
      const hidden = enemies.filter(({ isSpotted, place }) => !isSpotted && place !== 'destroyed');
      const told = match
        .logFor(toAct)
        .map(({ text }) => text)
        .join('\n');
      for (const { id, side } of hidden) expect(told).not.toMatch(new RegExp(`${rules.sides[side]} ${id}\\b`));
      for (const unit of enemies) Object.assign(unit, { order: { kind: 'face', direction: 2 }, chosenFacing: 3 });
      for (const unit of hidden) Object.assign(unit, { facing: (unit.facing % 6) + 1, id: '?' });
      for (const unit of hidden.filter(({ arm }) => arm !== 'tank')) unit.hex = { column: 30, row: 2 };
      const tanks = hidden.filter(({ arm, place }) => arm === 'tank' && place === 'map');
      for (const [index, hex] of tanks
        .map((unit) => unit.hex)
        .reverse()
        .entries())
        tanks[index].hex = hex;
      secrets += hidden.length;
      expect(everythingFor(match, toAct)).toBe(shown);
    },
  );
  fc.assert(property, { seed: 1974, numRuns: casesOf(4, 25), endOnFailure: true });
  expect(secrets).toBeGreaterThan(0);
});
