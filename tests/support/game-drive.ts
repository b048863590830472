/** Drives one of the computer's tanks on the built-in map, turn after turn, through the real `move`. */

import { allHexes, type Hex } from '../../src/hex/geometry.js';
import { UsrCalls } from '../../src/tanktics/game/port/usr-calls.js';
import { PROGRAM_RULES } from '../../src/tanktics/game/rules.js';
import { emulatedEngine } from '../../src/tanktics/routines/engines.js';
import { RECONSTRUCTION } from '../../src/tanktics/routines/reconstruction.generated.js';
import { createRig, mapOf } from '../../src/tanktics/routines/rom-set.js';
import { BOARD, terrainAt } from '../../src/tanktics/routines/terrain.js';
import { PLAYER_SLOTS } from '../../src/tanktics/routines/variables.js';

export const MAP = mapOf(RECONSTRUCTION);
export const LAND = allHexes(BOARD).filter((hex) => terrainAt(MAP, hex) !== 'lake');

const GIVE_UP = 100;
const rig = createRig(RECONSTRUCTION);
const usr = new UsrCalls(rig.workspace, emulatedEngine(rig));

/** Counts the turns until the tank stands on the goal or rams a bystander. Positions already solved are remembered. */
export function turnCounter(goal: Hex, allowance: number, bystanders: readonly Hex[] = []) {
  usr.clearField(2, PROGRAM_RULES);
  usr.setObjective(goal);
  rig.workspace.setHex('goal', goal, 0);
  for (const [slot, hex] of bystanders.entries()) usr.store(slot, { type: 1, hex, facing: 1, alive: true });
  const known = new Map<number, number>();
  const turnsFrom = (hex: Hex, facing: number, elapsed = 0): number => {
    if (hex.column === goal.column && hex.row === goal.row) return 0;
    if (elapsed > GIVE_UP) return Number.POSITIVE_INFINITY;
    const key = (hex.row * BOARD.columns + hex.column) * 8 + facing;
    let turns = known.get(key);
    if (turns === undefined) {
      usr.store(PLAYER_SLOTS, { type: 1, hex, facing, alive: true });
      const next = usr.move(0, allowance);
      turns = 1 + (next.rammed === undefined ? turnsFrom(next.hex, next.facing, elapsed + 1) : 0);
      known.set(key, turns);
    }
    return turns;
  };
  return turnsFrom;
}
