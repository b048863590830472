import { describe, expect, it } from 'vitest';
import { targetsFor } from '../../../src/tanktics/game/preview.js';
import { hex, ofType, position, textsOf } from '../../support/game.js';

describe("a Panzer IVh's shot at a T34/76c to its north", () => {
  // 256 x (20 + 60) / (distance x defence x armour), rounded down.
  it.each([
    ['M8 4', 'plain', 53],
    ['M8 3', 'plain', 53],
    ['M8 5', 'road', 53],
    ['M8 2', 'plain', 71],
    ['M8 6', 'plain', 71],
    ['M8 1', 'plain', 106],
    ['M8 4', 'rough', 40],
    ['M8 4', 'forest', 32],
    ['M8 4', 'depression', 32],
    ['M2 4', 'plain', 21],
    ['M11 1', 'plain', 240],
  ])('at %s on %s kills on %i rolls of 256, as previewed', (target, ground, chance) => {
    const sighting = ['forest', 'depression'].includes(ground) ? [7] : [];
    const hits = [chance - 1, chance].map((roll) => {
      const terrain = { [target.split(' ')[0]]: ground };
      const game = position({ players: ['M12 1 2'], computers: [target], terrain, dice: [...sighting, roll] });
      game.type('AL\n');
      expect(targetsFor(game.view, 0)[0].odds).toBe(chance / 256);
      return ofType(game.type('FA\n'), 'fired')[0].hit;
    });
    expect(hits).toEqual([true, false]);
  });
});

describe('the computer', () => {
  // A T34/76c against a Panzer VIb's front: 20480 / (24 x 9 x distance) is 13 at 7 hexes and 11 at 8.
  it.each([
    ['M5', 1],
    ['M4', 0],
  ])('fires at one chance in twenty, and otherwise moves: at %s', (start, shots) => {
    const game = position({ players: ['M12 1 5'], computers: [start], dice: [255] });
    expect(ofType(game.type('X'), 'firedOn')).toHaveLength(shots);
    expect(game.snapshot().state.computers[0].hex.row === hex(start).row).toBe(shots === 1);
  });

  it('takes its best shot, and the screen gives the loss', () => {
    const game = position({ players: ['M12 1 5', 'M3 1 2'], computers: ['M7'], dice: [0] });
    expect(textsOf(game.type('X'))[0]).toBe('SHOT FROM 4: B LOST AT M3 FACING 1');
  });

  it('does not fire at what it cannot see, and a gun stays put', () => {
    const game = position({ scenario: 3, computers: ['M9 4 7'], terrain: { M12: 'forest' }, dice: [2] });
    expect(ofType(game.type('X'), 'firedOn')).toEqual([]);
    expect(game.snapshot().state.computers[0].hex).toEqual(hex('M9'));
  });
});

describe('a ram', () => {
  it.each([
    [127, 'RAM! ENEMY A LOST AT M11 FACING 3'],
    [128, 'RAM, ENEMY A: A LOST AT M11 FACING 1'],
  ])("of the player's ends the move and is a coin toss: %i", (roll, loss) => {
    const game = position({ computers: ['M11 3 6'], dice: [roll] });
    expect(textsOf(game.type('A111\n'))).toEqual(['A IS NOW AT M11 FACING 1', loss]);
  });

  it.each([
    [127, { winner: 'player', reason: 'wipe-out' }],
    [128, { winner: 'computer', reason: 'objective' }],
  ])("of the computer's is one too: %i", (roll, result) => {
    const scene = { scenario: 2, objective: 'M12', players: ['M12', 'A1 3 5'], computers: ['M11 4'] };
    const game = position({ ...scene, terrain: { M12: 'forest' }, dice: [0, roll] });
    expect(ofType(game.type('X'), 'rammed')).toMatchObject([{ by: 'computer', survivor: result.winner }]);
    expect(game.view.result).toEqual(result);
  });
});

describe('the end', () => {
  const resultOf = (scene, keys) => ofType(position(scene).type(keys), 'ended')[0]?.text;

  it.each([1, 2, 3, 4, 5])('comes when an attacker enters the objective of scenario %i', (scenario) => {
    const [win, loss] = ['YOU WIN', 'YOU LOSE'].map((verdict) => `${verdict}: THE OBJECTIVE IS TAKEN`);
    expect(resultOf({ scenario, objective: 'M11' }, 'A11\n')).toBe(scenario % 2 === 1 ? win : undefined);
    expect(resultOf({ scenario, objective: 'FF2', players: ['A24'] }, 'X')).toBe(
      [3, 5].includes(scenario) ? undefined : loss,
    );
  });

  it('comes when a side is wiped out', () => {
    const scene = { computers: ['M10 2'], dice: [0] };
    expect(resultOf(scene, 'AL\nFA\n')).toBe('YOU WIN: ONE SIDE IS WIPED OUT');
    expect(resultOf(scene, 'X')).toBe('YOU LOSE: ONE SIDE IS WIPED OUT');
    expect(textsOf(position(scene).type('AL\nFA\n'))).toContain('HIT! ENEMY A LOST AT M10 FACING 2');
  });

  // Twice 50 less the distance for the player's unit; 50 less the distance, 45 and 35, for the computer's two.
  it.each([
    ['M10', 2, 'YOU WIN: DECIDED ON POINTS'],
    ['M11', 0, 'A DRAW: YOU LEFT THE BATTLE UNDECIDED'],
    ['M12', -2, 'YOU LOSE: DECIDED ON POINTS'],
  ])('on Q goes by the score against guns: at %s it is %i', (place, score, verdict) => {
    const game = position({ scenario: 3, objective: 'M1', players: [place], computers: ['M6 1 7', 'M16 1 7'] });
    game.type('AQ\n');
    expect(game.screen[16]).toBe(`- TURN 1 - GOAL M1 - SCORE ${score} -`);
    expect(game.screen[18]).toBe(verdict);
  });

  it('counts only survivors in the running score', () => {
    const game = position({ objective: 'M1', computers: ['M11', 'FF24 1 7'], dice: [0, 255] });
    expect(ofType(game.type('AL\nFA\nX'), 'turn')[0].score).toBe(2 * (50 - 11) - (50 - 33));
  });

  it('is followed by a new set-up', () => {
    const game = position({});
    game.type('AL\nQ\n ');
    expect(game.view).toMatchObject({ prompt: { kind: 'scenario' }, players: [], contacts: [], result: undefined });
  });
});
