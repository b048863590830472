/** Who is on which hex: `find-player` and `find-computer`. */

import { type Hex, sameHex } from '../../../hex/geometry.js';
import type { RoutineMemory } from '../routine-memory.js';
import { COMPUTER_SLOTS, PLAYER_SLOTS } from '../variables.js';

export const NO_UNIT = 0;

export interface UnitSide {
  readonly firstSlot: number;
  readonly slots: number;
}

export const PLAYER_SIDE: UnitSide = { firstSlot: 0, slots: PLAYER_SLOTS };
export const COMPUTER_SIDE: UnitSide = { firstSlot: PLAYER_SLOTS, slots: COMPUTER_SLOTS };

export interface UnitSlot {
  /** Within its side, from 1. */
  readonly number: number;
  readonly hex: Hex;
}

/** A side's living units, lowest number first, without the one in slot `current`. */
export function otherUnits(memory: RoutineMemory, side: UnitSide): UnitSlot[] {
  const current = memory.get('current');
  const units: UnitSlot[] = [];
  for (let index = 0; index < side.slots; index++) {
    const slot = side.firstSlot + index;
    if (slot === current || memory.get('unitAlive', slot) === 0) continue;
    units.push({ number: index + 1, hex: memory.getHex('unit', slot) });
  }
  return units;
}

/** The highest number among the units on a hex. */
export function numberOn(hex: Hex, units: readonly UnitSlot[]): number {
  return units.findLast((unit) => sameHex(unit.hex, hex))?.number ?? NO_UNIT;
}

function find(memory: RoutineMemory, side: UnitSide): void {
  memory.set('found', numberOn(memory.getHex('at'), otherUnits(memory, side)));
}

/** Link 1051. */
export function findPlayer(memory: RoutineMemory): void {
  find(memory, PLAYER_SIDE);
}

/** Link 1055. */
export function findComputer(memory: RoutineMemory): void {
  find(memory, COMPUTER_SIDE);
}
