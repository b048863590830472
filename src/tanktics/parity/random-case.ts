/**
 * Random cases, made from a contract's inputs. A case's hexes gather round one spot, tightly or loosely and often at
 * an edge, because the routines' rarer branches are all about things being next to each other.
 */

import { RAM_END } from '../../firmware/locations.js';
import type { Hex } from '../../hex/geometry.js';
import { LARGEST_NOISE } from '../../parity/cases/case.js';
import type { CaseDice } from '../../parity/cases/case-dice.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import type { Domain } from '../routines/contracts/field-types.js';
import { CONTRACTS } from '../routines/contracts/index.js';
import { BOARD, MAP_BYTES, TERRAIN_CODES } from '../routines/terrain.js';
import { LOWEST_FREE_ADDRESS, type RoutineCase } from './case.js';

const SPREADS = [0, 1, 1, 2, 3, 5, 8, 12];
const ANYWHERE = -1;
const CODES: readonly number[] = Object.values(TERRAIN_CODES);

interface Crowd {
  readonly centre: Hex;
  readonly spread: number;
}

export function randomCase(routine: RoutineName, dice: CaseDice): RoutineCase {
  const coordinate = (size: number): number =>
    dice.pick([0, size - 1, dice.roll(size), dice.roll(size), dice.roll(size)]);
  const crowd = {
    centre: { column: coordinate(BOARD.columns), row: coordinate(BOARD.rows) },
    spread: dice.roll(3) === 0 ? ANYWHERE : dice.pick(SPREADS),
  };
  return {
    routine,
    inputs: CONTRACTS[routine].inputs.map((field) => randomValue(field.type.domain, crowd, dice)),
    loadAddress: randomAddress(dice),
    noise: dice.between(1, LARGEST_NOISE),
  };
}

function several(count: number, make: () => number): number[] {
  const values = new Array<number>(count);
  for (let index = 0; index < count; index++) values[index] = make();
  return values;
}

function randomValue(domain: Domain, crowd: Crowd, dice: CaseDice): number[] {
  switch (domain.kind) {
    case 'numbers': {
      // Small costs make for long moves, and for ties.
      const most = domain.count > 1 && dice.roll(2) === 0 ? dice.between(domain.least, domain.most) : domain.most;
      return several(domain.count, () => dice.between(domain.least, most));
    }
    case 'hexes':
      return randomHexes(domain.count, crowd, dice);
    case 'units': {
      const livingEighths = dice.pick([1, 4, 7, 8]);
      return [
        ...randomHexes(domain.count, crowd, dice),
        ...several(domain.count, () => Number(dice.roll(8) < livingEighths)),
      ];
    }
    case 'bytes':
      return several(domain.count, () => dice.roll(256));
    case 'address': {
      const address = randomAddress(dice);
      return [address & 0xff, address >> 8];
    }
    case 'map':
      return randomMap(dice);
  }
}

function randomAddress(dice: CaseDice): number {
  return dice.between(LOWEST_FREE_ADDRESS, RAM_END - 1);
}

function randomHexes(count: number, crowd: Crowd, dice: CaseDice): number[] {
  const spread = dice.roll(5) === 0 ? dice.pick([...SPREADS, ANYWHERE]) : crowd.spread;
  const near = (centre: number, size: number): number =>
    spread === ANYWHERE
      ? dice.roll(size)
      : dice.between(Math.max(0, centre - spread), Math.min(size - 1, centre + spread));
  return [
    ...several(count, () => near(crowd.centre.column, BOARD.columns)),
    ...several(count, () => near(crowd.centre.row, BOARD.rows)),
  ];
}

/** Each map has its own mix, from an even one to almost all of one terrain, most often plain. */
function randomMap(dice: CaseDice): number[] {
  const background = dice.roll(2) === 0 ? TERRAIN_CODES.plain : dice.pick(CODES);
  const mix = [...CODES, dice.pick(CODES), ...several(dice.pick([0, 0, 4, 12, 40, 200]), () => background)];
  return several(MAP_BYTES, () => (dice.pick(mix) << 4) | dice.pick(mix));
}
