/** BASIC-II's side of each USR: POKE the inputs, call, PEEK the outputs. Each call names the line that makes it. */

import type { Hex } from '../../../hex/geometry.js';
import { ProgramError } from '../../../input/errors.js';
import type { Engine } from '../../routines/engines.js';
import { GOINGS, type Terrain, terrainOfCode } from '../../routines/terrain.js';
import { COMPUTER_SLOTS, PLAYER_SLOTS, UNIT_SLOTS } from '../../routines/variables.js';
import type { Workspace } from '../../routines/workspace.js';
import type { Rules } from '../rules.js';
import type { Side } from '../scenarios.js';
import type { Unit } from '../state.js';

export const NOWHERE: Hex = { column: 0, row: 0 };

export function slotOf(side: Side, index: number): number {
  return side === 'player' ? index : PLAYER_SLOTS + index;
}

export class UsrCalls {
  readonly #memory: Workspace;
  readonly #engine: Engine;

  constructor(memory: Workspace, engine: Engine) {
    this.#memory = memory;
    this.#engine = engine;
  }

  /** Fills the code's arrays for a new game, with every slot empty. */
  clearField(computerCount: number, rules: Rules): void {
    for (const [index, going] of GOINGS.entries()) this.#memory.set('costs', rules.costs[going], index);
    for (let slot = 0; slot < UNIT_SLOTS; slot++) this.store(slot, { type: 0, hex: NOWHERE, facing: 1, alive: false });
    for (let tank = 0; tank < COMPUTER_SLOTS; tank++) this.#memory.setHex('goal', NOWHERE, tank);
    this.#memory.set('computerCount', computerCount);
  }

  setObjective(hex: Hex): void {
    this.#memory.setHex('objective', hex);
  }

  store(slot: number, unit: Unit): void {
    this.#memory.setHex('unit', unit.hex, slot);
    this.#memory.set('unitAlive', unit.alive ? 1 : 0, slot);
    if (slot >= PLAYER_SLOTS) this.#memory.set('facing', unit.facing, slot - PLAYER_SLOTS);
  }

  /** BASIC-II 11400: call 1071. */
  split(bearing: number): void {
    this.#memory.set('bearing', bearing);
    this.#engine.call('split', 11400);
  }

  /** BASIC-II 11600: call 1055. The computer's unit on a hex, the one in `slot` aside. */
  computerAt(hex: Hex, slot: number): number | undefined {
    return this.#find('find-computer', 11600, hex, slot);
  }

  /** BASIC-II 11700: call 1047. */
  cover(centre: Hex): Hex | undefined {
    this.#memory.setHex('from', centre);
    this.#engine.call('cover', 11700);
    return this.#memory.get('placed') === 1 ? this.#memory.getHex('to') : undefined;
  }

  /** BASIC-II 12600: call 1051. The player's unit on a hex, the one in `slot` aside. */
  playerAt(hex: Hex, slot: number): number | undefined {
    return this.#find('find-player', 12600, hex, slot);
  }

  /** BASIC-II 13500: call 1031, for a number from 0 up to, but not including, `sides`. */
  roll(sides: number): number {
    this.#engine.call('random', 13500);
    return Math.floor((this.#memory.get('roll') * sides) / 256);
  }

  /** BASIC-II 14000: call 1035. */
  terrain(hex: Hex): Terrain {
    this.#memory.setHex('at', hex);
    this.#engine.call('terrain', 14000);
    const terrain = terrainOfCode(this.#memory.get('ground'));
    if (!terrain) throw new ProgramError(`terrain (1035) gave the unknown code ${this.#memory.get('ground')}`);
    return terrain;
  }

  /** BASIC-II 14500: call 1039. Gives nothing at the edge of the map. */
  step(hex: Hex, direction: number): Hex | undefined {
    this.#memory.setHex('at', hex);
    this.#memory.set('direction', direction);
    this.#engine.call('step', 14500);
    return this.#memory.get('offMap') === 1 ? undefined : this.#memory.getHex('at');
  }

  /** BASIC-II 15000: call 1023. The direction is the longer leg's. */
  path(from: Hex, to: Hex): { direction: number; distance: number } {
    this.#memory.setHex('from', from);
    this.#memory.setHex('to', to);
    this.#engine.call('path', 15000);
    return { direction: this.#memory.get('direction1'), distance: this.#memory.get('distance') };
  }

  /** BASIC-II 15500: call 1043. */
  sees(observerSlot: number, targetSlot: number): boolean {
    this.#memory.set('observer', observerSlot);
    this.#memory.set('target', targetSlot);
    this.#engine.call('sight', 15500);
    return this.#memory.get('visible') === 1;
  }

  /** BASIC-II 15600: call 1059. `rammed` is the player's unit that the tank drove into. */
  move(tank: number, allowance: number): { hex: Hex; facing: number; rammed: number | undefined } {
    const slot = slotOf('computer', tank);
    this.#memory.set('current', slot);
    this.#memory.set('allowance', allowance);
    this.#engine.call('move', 15600);
    return {
      hex: this.#memory.getHex('unit', slot),
      facing: this.#memory.get('facing', tank),
      rammed: this.#unitIn('rammed'),
    };
  }

  /** BASIC-II 21200: call 1083. */
  scroll(): void {
    this.#engine.call('scroll', 21200);
  }

  #find(routine: 'find-player' | 'find-computer', line: number, hex: Hex, slot: number): number | undefined {
    this.#memory.setHex('at', hex);
    this.#memory.set('current', slot);
    this.#engine.call(routine, line);
    return this.#unitIn('found');
  }

  #unitIn(variable: 'found' | 'rammed'): number | undefined {
    const number = this.#memory.get(variable);
    return number === 0 ? undefined : number - 1;
  }
}
