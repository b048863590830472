/** What the order being typed would do, as far as the player can know, in marks for the map and in words. */

import type { Hex } from '../../../hex/geometry.js';
import { hexLabel, readHex } from '../../../hex/labels.js';
import { percent } from '../../../input/numbers.js';
import { isMoveOrder } from '../../../tanktics/game/movement.js';
import { describeDrive, driveOf, targetsFor } from '../../../tanktics/game/preview.js';
import { canWinOnPoints, scenarioOf } from '../../../tanktics/game/scenarios.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { BOARD, terrainAt } from '../../../tanktics/routines/terrain.js';
import { arrow } from '../../board/symbols.js';
import { enemyLetter } from './counters.js';

export interface PlanMark {
  readonly hex: Hex;
  readonly text: string;
}

export interface Plan {
  /** The last is the one that most needs to be seen. */
  readonly marks: readonly PlanMark[];
  readonly advice: string;
}

const TARGETS_IN_A_LINE = 7;

export function planOf(view: PlayerView): Plan {
  const { prompt, typed } = view;
  if (prompt.kind === 'order' && typed === 'Q') return { marks: [], advice: endingAdvice(view) };
  if (prompt.kind === 'order') return isMoveOrder(typed) ? drivePlan(view, prompt.unit) : firePlan(view, prompt.unit);
  const hex = prompt.kind === 'place' ? readHex(typed, BOARD) : undefined;
  if (!hex) return { marks: [], advice: '' };
  return { marks: [{ hex, text: '??' }], advice: `${hexLabel(hex)}: ${terrainAt(view.map, hex)}` };
}

function endingAdvice({ scenario }: PlayerView): string {
  const outcome = canWinOnPoints(scenarioOf(scenario)) ? 'and the score decides' : 'as a draw at best';
  return `RETURN ends the game, ${outcome}. Ctrl-C saves the game and leaves.`;
}

function firePlan(view: PlayerView, unit: number): Plan {
  const targets = targetsFor(view, unit);
  const list = targets
    .slice(0, TARGETS_IN_A_LINE)
    .map(({ contact, odds }) => `F${enemyLetter(contact)} ${percent(odds)}`);
  return {
    marks: targets.map(({ contact, odds }) => ({ hex: contact.hex, text: percent(odds) })).reverse(),
    advice: list.length > 0 ? `Odds of a kill: ${list.join('  ')}` : '',
  };
}

function drivePlan(view: PlayerView, unit: number): Plan {
  const drive = driveOf(view, unit, view.typed);
  return {
    marks: [
      ...drive.steps.map(({ hex, facing }) => ({ hex, text: `${arrow(facing)} ` })),
      { hex: drive.end.hex, text: `${arrow(drive.end.facing)}•` },
    ],
    advice: describeDrive(view, unit, drive),
  };
}
