/** Stages a move for one of the computer's tanks, and reads what came of it. */

import { hexLabel } from '../../../../src/hex/labels.js';
import { FIELDS } from '../../../../src/tanktics/routines/contracts/fields.js';
import { COMPUTER_SLOTS, PLAYER_SLOTS } from '../../../../src/tanktics/routines/variables.js';
import { call, deploy, hex, layMap, mapOf, valuesOf } from './scenery.js';

/** Plain, rough, depression, forest, onto a road, along a road. */
const USUAL_COSTS = [2, 4, 3, 5, 2, 1];

/** Unless told otherwise, the tank is alone on a plain at M12, facing its goal in the far north. */
export function stage(memory, scene) {
  const { at = 'M12', facing = 1, objective = 'M1', goal = objective, current = 11, allowance = 11 } = scene;
  const { terrain = {}, map = mapOf('plain', terrain), costs = USUAL_COSTS, units = {} } = scene;
  const living = Object.entries({ ...units, [current]: at }).map(([slot, label]) => [slot, hex(label)]);
  layMap(memory, map);
  deploy(memory, Object.fromEntries(living), hex(scene.graveyard ?? 'A1'));
  memory.write(FIELDS.costs, costs);
  for (let tank = 0; tank < COMPUTER_SLOTS; tank++) {
    const moving = tank === current - PLAYER_SLOTS;
    memory.set('facing', moving ? facing : (tank % 6) + 1, tank);
    memory.setHex('goal', moving ? hex(goal) : { column: tank, row: tank }, tank);
  }
  memory.setHex('objective', hex(objective));
  memory.set('current', current);
  memory.set('allowance', allowance);
}

export function play(bench, routine, scene, inputs = {}) {
  const { memory } = bench;
  stage(memory, scene);
  const slot = memory.get('current');
  call(bench, routine, inputs);
  return {
    at: hexLabel(memory.getHex('unit', slot)),
    facing: memory.get('facing', slot - PLAYER_SLOTS),
    goal: hexLabel(memory.getHex('goal', slot - PLAYER_SLOTS)),
    ...valuesOf(memory, 'spent', 'rammed', 'choice', 'price'),
  };
}
