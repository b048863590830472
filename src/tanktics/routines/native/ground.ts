/** Reads the packed map one hex at a time. */

import { type Hex, hexIndex } from '../../../hex/geometry.js';
import { hexLabel } from '../../../hex/labels.js';
import { ProgramError } from '../../../input/errors.js';
import type { RoutineMemory } from '../routine-memory.js';
import { BOARD, type Terrain, terrainOfCode } from '../terrain.js';

/** The terrain of any hex on the board. */
export type Ground = (hex: Hex) => Terrain;

function codeAt(memory: RoutineMemory, mapAddress: number, hex: Hex): number {
  const pair = memory.peek(mapAddress + (hexIndex(hex, BOARD) >> 1));
  return hex.column % 2 === 0 ? pair >> 4 : pair & 0x0f;
}

export function groundOf(memory: RoutineMemory): Ground {
  const mapAddress = memory.pointer('mapPointer');
  return (hex: Hex): Terrain => {
    const code = codeAt(memory, mapAddress, hex);
    const kind = terrainOfCode(code);
    if (!kind) throw new ProgramError(`the map has code ${code} at ${hexLabel(hex)}, which is no terrain`);
    return kind;
  };
}

/** Link 1035. */
export function terrain(memory: RoutineMemory): void {
  memory.set('ground', codeAt(memory, memory.pointer('mapPointer'), memory.getHex('at')));
}
