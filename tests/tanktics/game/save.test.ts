import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/input/errors.js';
import { autoplay } from '../../../src/tanktics/game/auto/autoplay.js';
import { EVEN_FORCES } from '../../../src/tanktics/game/forces.js';
import { Game } from '../../../src/tanktics/game/game.js';
import { formatSave, parseSave, saveOf } from '../../../src/tanktics/game/save.js';
import { nativeEngine } from '../../../src/tanktics/routines/engines.js';

const FIXTURE = readFileSync(new URL('../../../fixtures/formats/v1.save.json', import.meta.url), 'utf8');

function resume(text) {
  const { snapshot, ...options } = parseSave(text);
  return new Game({ ...options, engine: nativeEngine }, snapshot);
}

function edited(change) {
  const document = JSON.parse(FIXTURE);
  change(document);
  return JSON.stringify(document, null, 2);
}

describe('a save', () => {
  it.each(EVEN_FORCES)('made after every key of scenario $scenario changes nothing', (forces) => {
    const straight = new Game({ seed: 5, engine: nativeEngine });
    let interrupted = new Game({ seed: 5, engine: nativeEngine });
    const keys = [...autoplay(new Game({ seed: 5, engine: nativeEngine }), forces)]
      .map((answer) => answer.keys)
      .join('');
    for (const key of keys) {
      interrupted = resume(formatSave(saveOf(interrupted)));
      expect(interrupted.type(key)).toEqual(straight.type(key));
      expect(interrupted.screen).toEqual(straight.screen);
    }
    expect(interrupted.snapshot()).toEqual(straight.snapshot());
    expect(interrupted.view.result).toBeDefined();
  });

  it('of version 1 opens whole, and plays on', () => {
    const game = resume(FIXTURE);
    const { romHash, ...stored } = JSON.parse(FIXTURE);
    expect(JSON.parse(formatSave(saveOf(game)))).toMatchObject(stored);
    expect(romHash).toHaveLength(64);
    expect([...autoplay(game, EVEN_FORCES[3])].length).toBeGreaterThan(0);
    expect(game.view.result).toBeDefined();
  });

  it('cut anywhere is refused with the line', () => {
    const cut = fc.property(fc.integer({ min: 1, max: FIXTURE.length - 2 }), (length) => {
      const line = FIXTURE.slice(0, length).split('\n').length;
      expect(() => parseSave(FIXTURE.slice(0, length))).toThrow(
        new RegExp(`^line ${line}, column \\d+: the file is cut short`),
      );
    });
    fc.assert(cut, { seed: 1981, numRuns: 200 });
  });

  it.each([
    ['foreign JSON', '{"name": "x"}', /not a tanktics save/],
    ['text', '10 PRINT', /line 1: this is not a tanktics save/],
    ['a later version', edited((save) => Object.assign(save, { version: 99 })), /version 99.*upgrade/],
    [
      'a wrong hex',
      edited((save) => Object.assign(save.state.players[1], { hex: 'ZZ99' })),
      /at state\.players\.1\.hex: expected a hex/,
    ],
    ['a missing part', edited((save) => Object.assign(save, { goals: undefined })), /at goals: it is missing/],
    ['a dead generator', edited((save) => save.generator.fill(2)), /at generator: it needs an odd byte/],
    ['a wrong map', edited((save) => save.map.splice(2, 1, '?'.repeat(32))), /at map: line 3, hex A3/],
    ['an escape on the screen', edited((save) => save.screen.fill('\x1b[2J')), /at screen\.0/],
    ['too few enemies', edited((save) => save.state.computers.pop()), /at state\.computers/],
  ])('with %s is refused with the place and cause', (_, text, message) => {
    expect(() => parseSave(text)).toThrow(message);
  });

  it('with any one value changed is refused, or plays without a crash', () => {
    const paths = (value, path = []) =>
      typeof value === 'object'
        ? [path, ...Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))]
        : [path];
    const places = paths(JSON.parse(FIXTURE).state, ['state']);
    const values = [
      undefined,
      null,
      true,
      false,
      0,
      1,
      7,
      15,
      -1,
      'A1',
      'order',
      'unit',
      'place',
      'facing',
      'type',
      'again',
      [],
      {},
    ];
    const damaged = fc.property(fc.constantFrom(...places), fc.constantFrom(...values), (path, value) => {
      const text = edited((save) => {
        path.slice(0, -1).reduce((part, key) => part[key], save)[path.at(-1)] = value;
      });
      try {
        const game = resume(text);
        game.type('\n1AL\nFA\n22\nXBL\n3\nXXAQ\n');
        expect(game.screen).toHaveLength(24);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(damaged, { seed: 1981, numRuns: 400 });
  });
});
