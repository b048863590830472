import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hexLabel } from '../../../src/hex/labels.js';
import { Autoplayer } from '../../../src/tanktics/game/auto/autoplay.js';
import { terrainAt } from '../../../src/tanktics/routines/terrain.js';
import { forcesFor, newGame, ofType } from '../../support/game.js';

const anyKey = fc.oneof(
  fc.constantFrom(...'0123456789ABFLQXxj\n\n\n\b'),
  fc.nat(255).map((code) => String.fromCharCode(code)),
  fc.string({ unit: 'grapheme', maxLength: 2 }),
);
const anyOrder = fc.stringMatching(/^([1-8]{1,30}|F[A-Z]|L|0|[G-M][0-9]{1,2})$/).map((order) => `${order}\n`);
const SENSIBLE = undefined;
const mostlyValid = fc.oneof(
  { weight: 8, arbitrary: fc.constant(SENSIBLE) },
  { weight: 2, arbitrary: anyOrder },
  { weight: 1, arbitrary: anyKey },
);

/** Whatever has been typed, these must hold. Gives what does not. */
function faultsOf(game, events, told) {
  const { state, screen } = game.snapshot();
  const living = [...state.players, ...state.computers].filter((unit) => unit.alive);
  const shown = (enemy, place) =>
    events.some(
      ({ text }) =>
        text?.includes(`ENEMY ${String.fromCharCode(65 + enemy)} `) && text.includes(`AT ${hexLabel(place)} `),
    );
  const lost = ofType(events, 'lost').filter(({ side }) => side === 'computer');
  const news = [
    ...ofType(events, 'looked').flatMap(({ contacts }) => contacts),
    ...lost.map(({ unit, hex }) => ({ enemy: unit, hex })),
  ];
  const name = (contact) => `${contact.enemy} ${hexLabel(contact.hex)}`;
  for (const contact of news) told.add(name(contact));
  const checks = {
    'column 39 is blank': [...screen, ...events.map(({ text }) => text ?? '')].every((row) => row.length <= 39),
    'no two units share a hex': new Set(living.map((unit) => hexLabel(unit.hex))).size === living.length,
    'all are on land': living.every((unit) => (terrainAt(game.map, unit.hex) ?? 'lake') !== 'lake'),
    'the prompt stays on its row': /\?|PRESS A KEY/.test(screen[22]),
    'events place only enemies that the screen places': news.every(({ enemy, hex }) => shown(enemy, hex)),
    'the view holds only what was told': game.view.contacts.every((contact) => told.has(name(contact))),
  };
  return Object.keys(checks).filter((check) => !checks[check]);
}

it.each([
  ['random', anyKey],
  ['mostly valid', mostlyValid],
])('survives %s keys', (_, answer) => {
  const answers = fc.array(answer, { minLength: 80, maxLength: 120 });
  const property = fc.property(fc.nat(9999), fc.integer({ min: 1, max: 5 }), answers, (seed, scenario, typed) => {
    const game = newGame(seed);
    const told = new Set();
    for (const keys of typed) {
      const events = game.type(keys ?? sensibleKeys(game.view, forcesFor(scenario, seed)));
      expect(faultsOf(game, events, told).join()).toBe('');
    }
  });
  fc.assert(property, { seed: 1981, numRuns: 15 });
});

/** Stray keys may have chosen another scenario or size than the forces have. */
function sensibleKeys(view, forces) {
  return view.prompt.kind === 'again' ? ' ' : new Autoplayer(forces).keysFor(view);
}
