/** The map and every unit, hidden or not, as the routines' memory has them. */

import { type Hex, isOnBoard } from '../../../hex/geometry.js';
import type { CounterSpec } from '../../../hex/scene.js';
import { counterFace } from '../../../tanktics/game/scene.js';
import { unitLetter } from '../../../tanktics/game/units.js';
import { FIELDS } from '../../../tanktics/routines/contracts/fields.js';
import { BOARD, type TerrainMap, terrainOfCode, unpackCodes } from '../../../tanktics/routines/terrain.js';
import { PLAYER_SLOTS, UNIT_SLOTS } from '../../../tanktics/routines/variables.js';
import type { Workspace } from '../../../tanktics/routines/workspace.js';
import type { RecordedForces } from './record.js';

/** Nothing if the memory holds no map of ours. */
export function mapIn(workspace: Workspace): TerrainMap | undefined {
  const map = unpackCodes(workspace.read(FIELDS.map)).map(terrainOfCode);
  return map.every((terrain) => terrain !== undefined) ? map : undefined;
}

/** Variables that were never set hold A1. */
function isSet(hex: Hex): boolean {
  return isOnBoard(hex, BOARD) && hex.column + hex.row > 0;
}

export function objectiveIn(workspace: Workspace): Hex | undefined {
  const hex = workspace.getHex('objective');
  return isSet(hex) ? hex : undefined;
}

export function countersIn(workspace: Workspace, forces: RecordedForces | undefined): CounterSpec[] {
  return Array.from({ length: UNIT_SLOTS }).flatMap((_, slot): CounterSpec[] => {
    const hex = workspace.getHex('unit', slot);
    const isAlive = workspace.get('unitAlive', slot) !== 0;
    if (!(isAlive ? isOnBoard(hex, BOARD) : isSet(hex))) return [];
    if (slot < PLAYER_SLOTS) {
      const status = isAlive ? 'ready' : 'wreck';
      const unit = forces?.players[slot];
      return [{ ...counterFace('player', unitLetter(slot), unit?.type), hex, status, facing: unit?.facing }];
    }
    const tank = slot - PLAYER_SLOTS;
    const facing = workspace.get('facing', tank) || undefined;
    const status = isAlive ? 'sighted' : 'wreck';
    return [{ ...counterFace('computer', unitLetter(tank), forces?.enemyType), hex, status, facing }];
  });
}
