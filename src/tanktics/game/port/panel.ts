/** How units are put into words: in reports, and in the panel that always shows the player's. */

import { hexLabel } from '../../../hex/labels.js';
import { digitOf } from '../rules.js';
import type { Unit } from '../state.js';
import { type UnitType, unitLetter } from '../units.js';
import { ROWS } from './display.js';
import { objectiveOf, type PortContext } from './session.js';

const CELL_WIDTH = 19;

/** `N12 FACING 3`: all that it takes to put a counter on the board. */
export function whereabouts({ rules }: PortContext, unit: Unit): string {
  return `${hexLabel(unit.hex)} FACING ${digitOf(unit.facing, rules)}`;
}

export function typeName(type: UnitType): string {
  return type.name.toUpperCase();
}

/** BASIC-II 21400. */
export function showStatus(session: PortContext): void {
  const { turn, score } = session.state;
  session.display.writeRow(ROWS.status, `- TURN ${turn} - GOAL ${hexLabel(objectiveOf(session))} - SCORE ${score} -`);
}

/** BASIC-II 21500: two units to a row. */
export function showUnit({ state, rules, display }: PortContext, index: number): void {
  const { hex, facing, alive, acted } = state.players[index];
  const condition = !alive ? 'LOST' : acted ? 'DONE' : 'READY';
  const text = `${unitLetter(index)} ${hexLabel(hex)} FACE ${digitOf(facing, rules)} ${condition}`;
  display.printAt((index % 2) * (CELL_WIDTH + 1), ROWS.units + Math.floor(index / 2), text.padEnd(CELL_WIDTH));
}
