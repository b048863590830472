/** Every cell of every table, written out a second time in another form, and asked for as the games ask. */

import { describe, expect, it } from 'vitest';
import { gameNamed } from '../../src/tabletop/games.js';
import { firingRangeOf, INVASION_MOVEMENT } from '../../src/tabletop/invasion/tables.js';
import { valuesInWords } from '../../src/tabletop/kit/named-values.js';
import { combatResult, DEFENDERS, OGRE_WEAPONS } from '../../src/tabletop/ogre/tables.js';
import { INFANTRY_FIRE, rollToKill, SPOTTING, TANK_TYPES, TERRAIN_EFFECTS } from '../../src/tabletop/tank/tables.js';
import { startMatch } from './support.js';

const odds = (game, words) => gameNamed(game).odds(valuesInWords(words.split(' ')));
const figures = (table, heads) =>
  table.rowNames.map((row) =>
    heads
      .split(',')
      .map((head) => table.number(row, head))
      .join(' '),
  );

describe('OGRE', () => {
  it.each([
    [1, 3, '------'],
    [1, 2, '----DX'],
    [3, 4, '----DX'],
    [2, 2, '--DDXX'],
    [5, 3, '--DDXX'],
    [4, 2, '-DDXXX'],
    [6, 2, 'DDXXXX'],
    [4, 1, 'DXXXXX'],
    [9, 2, 'DXXXXX'],
    [5, 1, 'XXXXXX'],
    [1, 0, 'XXXXXX'],
  ])('resolves %i against %i', (attack, defence, column) => {
    expect([1, 2, 3, 4, 5, 6].map((roll) => combatResult(attack, defence, roll).replace('NE', '-')).join('')).toBe(
      column,
    );
    const share = (result) => (column.split(result).length - 1) / 6;
    expect(odds('ogre', `attack=${attack} defence=${defence}`)).toEqual({
      destroyed: share('X'),
      disabled: share('D'),
    });
  });

  it('has the strengths of the units and the weapons', () => {
    expect(figures(DEFENDERS, 'Defence,Attack,Range,Move,Second move,Cost,Treads to ram')).toEqual([
      '0 0 0 0 0 0 0',
      '3 4 2 3 0 1 2',
      '2 3 4 2 0 1 1',
      '1 6 8 0 0 2 1',
      '2 2 2 4 3 1 1',
      '1 1 1 2 0 0 0',
    ]);
    expect(figures(OGRE_WEAPONS, 'Attack,Range,Defence')).toEqual(['4 3 4', '3 2 3', '6 5 3', '6 5 4', '1 1 1']);
  });

  it.each([
    ['Mark I', 'B1 A4', 0, 15, 3],
    ['Mark II', 'B1 S2 A6', 0, 30, 3],
    ['Mark III', 'B1 S4 R2 A8', 0, 45, 3],
    ['Mark IIIB', 'B2 S4 R4 A8', 0, 45, 3],
    ['Mark IV', 'B1 S2 K3 A8', 15, 60, 4],
    ['Mark V', 'B2 S6 R6 AC', 0, 60, 3],
    ['Mark VI', 'B3 S6 K2 AG', 20, 75, 3],
    ['Vulcan', 'S2 A6', 0, 48, 4],
    ['Ninja', 'B1 S2 R2 K1 A8', 4, 40, 4],
    ['Fencer', 'S2 K4 A8', 20, 48, 3],
    ['Fencer B', 'B2 K4 A8', 20, 48, 3],
    ['Doppelsoldner', 'B2 S8 K6 AC', 20, 60, 3],
  ])('builds a %s', (model, lastWeapons, stored, treads, fullSpeed) => {
    const { ogre } = startMatch('ogre', {
      scenario: `ogre=${model}\narmour=1\ninfantry=1\nforward=0\ncomplete=0`,
    }).state;
    expect([...new Map(ogre.weapons.map(({ kind, id }) => [kind, id])).values()].join(' ')).toBe(lastWeapons);
    expect(ogre).toMatchObject({ stored, treads, fullSpeed, stealth: model === 'Ninja' ? 1 : 0 });
  });

  it('has the two scenarios', () => {
    expect(startMatch('ogre').state.scenario).toMatchObject({ armour: 12, infantry: 20, forward: 20, complete: 30 });
    expect(startMatch('ogre', { scenario: 2 }).state.scenario).toMatchObject({
      armour: 20,
      infantry: 30,
      forward: 40,
      complete: 50,
    });
  });
});

describe('TANK!', () => {
  // Each row rises by one a column from its first 1, up to 10. These are the margins of that 1, five hexes to a row.
  it.each([
    ['N', 2, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]],
    ['SR', 0, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]],
    ['N', 3, [0, 1, 2, 4, 6, 8, 10]],
    ['SR', 5, [0, 1, 2, 4, 6, 8, 10]],
    ['SC', 4, [0, 0, 0, 2, 3, 4, 4, 5, 5, 7]],
  ])('fires with control %s and panic %i', (control, panic, firsts) => {
    for (let range = 1; range <= 55; range++) {
      for (let margin = -1; margin <= 12; margin++) {
        const roll = Math.max(0, Math.min(10, Math.min(margin, 10) - (firsts[Math.floor((range - 1) / 5)] ?? 99) + 1));
        expect(
          rollToKill({ firepower: 5 + margin, defence: 5, range, control, panic, moved: 0 }),
          `${range} ${margin}`,
        ).toBe(roll);
      }
    }
  });

  it('adds half the hexes moved to the die', () => {
    const shot = 'firepower=14 defence=6 range=12 control=N panic=4';
    expect([0, 3, 4, 13, 14].map((moved) => 6 * odds('tank', `${shot} moved=${moved}`).destroyed)).toEqual([
      6, 6, 5, 1, 0,
    ]);
  });

  it("has infantry's fire and spotting", () => {
    const rolls = (table, ranges) =>
      ranges.map((range) =>
        table.heads
          .slice(1)
          .map((head) => table.highestRoll(table.rowCovering(range), head))
          .join(''),
      );
    expect(rolls(INFANTRY_FIRE, [1, 2, 3, 4])).toEqual(['13', '12', '01', '00']);
    expect(rolls(SPOTTING, [1, 10, 11, 20, 21, 30, 31, 40, 41, 99])).toEqual([
      '6653',
      '6653',
      '6531',
      '6531',
      '6310',
      '6310',
      '6210',
      '6210',
      '6110',
      '6110',
    ]);
  });

  it('has the effects of terrain', () => {
    expect(figures(TERRAIN_EFFECTS, 'Cost,Tank,Infantry')).toEqual([
      '1 0 1',
      '2 0 3',
      '0 3 3',
      '2 6 6',
      '2 0 3',
      '3 2 3',
      '1 3 3',
      '2 6 6',
      '0 2 1',
      '0 0 12',
    ]);
  });

  it('has the tanks and guns', () => {
    const column = (head) => TANK_TYPES.rowNames.map((type) => TANK_TYPES.cell(type, head)).join(' ');
    expect(TANK_TYPES.heads.map(column)).toEqual([
      'PzIVh PzIIIj PzV JPzV PzVIa PzVIb T34/76 T34/85 JSII T55 T62 CII CIII Cent105 M4 M4/76 M18 M60A2 75AT 76AT 88AT',
      '7 5 11 11 9 13 8 11 10 12 14 6 6 16 6 6 2 17 - - -',
      '3 3 3 4 7 7 5 8 9 6 6 4 4 9 3 3 1 8 - - -',
      '2 5 3 4 7 7 5 6 6 6 6 3 3 6 2 2 1 5 - - -',
      '14 8 18 21 15 21 7 14 15 20 21 6 12 22 10 13 13 30 14 7 21',
      '10 5 10 10 10 10 10 10 10 10 10 0 0 10 10 10 10 15 0 0 0',
      '4 5 7 7 5 4 8 8 4 7 7 8 8 6 5 5 5 7 0 0 0',
      '50 40 50 50 50 50 30 50 50 50 30 25 50 60 50 50 50 50 50 35 50',
      'N N N N N N N N N SR SR N N SC N N N SC N N N',
      'yes yes yes no yes yes yes yes yes yes yes yes yes yes yes yes yes yes no no no',
    ]);
  });

  it('has the fourteen scenarios', () => {
    const scenarios = gameNamed('tank').scenarios.map((scenario) => {
      const { kind, reading, forces } = startMatch('tank', { scenario }).state.scenario;
      return [
        kind,
        reading,
        ...forces.flatMap(({ types, panic, losses }) => [types.length, types[0], panic, losses]),
      ].join(' ');
    });
    expect(scenarios).toEqual([
      'skirmish mixed 5 PzIVh 4 0 5 M4/76 1 0',
      'assault mixed 15 PzIVh 1 9 20 76AT 2 16',
      'assault mixed 15 T34/85 3 11 20 75AT 1 16',
      'meeting open 15 CII 3 9 8 PzIIIj 1 5',
      'meeting open 15 CIII 2 9 6 PzIVh 1 4',
      'meeting mixed 20 M4/76 2 10 10 PzVIa 4 6',
      'meeting mixed 15 T34/76 4 12 12 PzIIIj 1 6',
      'meeting closed 11 PzV 4 7 10 M4/76 2 5',
      'meeting mixed 20 JSII 2 12 12 PzVIb 3 8',
      'assault closed 15 M4 3 8 10 88AT 1 9',
      'meeting mixed 20 T62 2 16 10 M60A2 1 6',
      'rearguard mixed 15 JSII 3 11 5 JPzV 1 2',
      'rearguard closed 15 PzIVh 4 11 12 M18 2 4',
      'rearguard open 20 T55 5 18 4 Cent105 1 1',
    ]);
  });
});

describe('Invasion', () => {
  const TARGETS = ['soldier', 'apc', 'gun', 'tank', 'rockets', 'headquarters'];

  it.each([
    ['soldier', '432235', '222225', '222225', 1, 2],
    ['apc', '432233', '221123', '121123', 1, 4],
    ['gun', '444342', '222232', '122232', 1, 8],
    ['tank', '544343', '222233', '122233', 1, 4],
    ['rockets', '554352', '333232', '333232', 4, 8],
  ])('has the fire of a %s', (shooter, field, rough, city, least, most) => {
    const rolls = (terrain) =>
      TARGETS.map((target) =>
        Math.round(6 * odds('invasion', `shooter=${shooter} target=${target} terrain=${terrain}`).destroyed),
      ).join('');
    expect(['field', 'forest', 'hill', 'city'].map(rolls)).toEqual([field, rough, rough, city]);
    expect(firingRangeOf(shooter)).toEqual({ least, most });
  });

  it('has the distances moved', () => {
    expect(figures(INVASION_MOVEMENT, 'road,field,forest,hill,city')).toEqual([
      '4 2 2 2 1',
      '8 4 1 2 1',
      '6 4 1 2 1',
      '6 4 1 2 1',
      '6 4 1 2 1',
    ]);
  });
});
