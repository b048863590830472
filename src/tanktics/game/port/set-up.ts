/** BASIC-II 1000: the questions before a game. */

import { sovietType } from '../rules.js';
import { computerHasGuns, playerTypeCount, SCENARIOS, scenarioOf } from '../scenarios.js';
import { blankState } from '../state.js';
import { GERMAN_TYPES, SOVIET_GUN_TYPE, SOVIET_TANK_TYPES, type UnitType } from '../units.js';
import { deploy } from './deployment.js';
import { typeName } from './panel.js';
import { ask } from './prompts.js';
import type { PortContext } from './session.js';
import { NOWHERE } from './usr-calls.js';

const NAME_WIDTH = 12;

export function startSetUp(session: PortContext): void {
  const { state, display } = session;
  Object.assign(state, blankState());
  display.clearScreen();
  display.report('TANKTICS, A RECONSTRUCTION');
  for (const [index, { name }] of SCENARIOS.entries()) display.report(`${index + 1} ${name.toUpperCase()}`);
  ask(session, { kind: 'scenario' });
}

export function chooseScenario(session: PortContext, scenario: number): void {
  session.state.scenario = scenario;
  session.display.report(`${scenario}: ${scenarioOf(scenario).aim.toUpperCase()}`);
  ask(session, { kind: 'count' });
}

export function chooseCount(session: PortContext, count: number): void {
  const { state } = session;
  const undeployed = { type: 1, hex: NOWHERE, facing: 1, alive: false };
  state.players = Array.from({ length: count }, () => ({ ...undeployed, acted: false, looked: false, sighted: [] }));
  state.computers = Array.from({ length: 2 * count }, () => ({ ...undeployed }));
  listTypes(session, 'YOURS', GERMAN_TYPES.slice(0, playerTypeCount(scenarioOf(state.scenario))));
  ask(session, { kind: 'type', unit: 0 });
}

export function chooseType(session: PortContext, unit: number, type: number): void {
  const { state, rules } = session;
  state.players[unit].type = type;
  if (unit + 1 < state.players.length) ask(session, { kind: 'type', unit: unit + 1 });
  else if (computerHasGuns(scenarioOf(state.scenario))) chooseEnemy(session, SOVIET_GUN_TYPE);
  else {
    listTypes(
      session,
      'ENEMY',
      Array.from({ length: SOVIET_TANK_TYPES }, (_, index) => sovietType(index + 1, rules)),
    );
    ask(session, { kind: 'enemy' });
  }
}

export function chooseEnemy(session: PortContext, type: number): void {
  for (const unit of session.state.computers) unit.type = type;
  deploy(session);
}

function listTypes({ display }: PortContext, whose: string, types: readonly UnitType[]): void {
  display.report(`${whose}         ARMOUR MOVES GUN`);
  for (const [index, type] of types.entries()) {
    const moves = String(type.moves).padEnd('MOVES'.length);
    display.report(`${index + 1} ${typeName(type).padEnd(NAME_WIDTH)}${type.armour.join('-')}  ${moves} ${type.gun}`);
  }
}
