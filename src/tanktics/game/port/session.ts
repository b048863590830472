/** The state that every part of the BASIC-II port shares, in place of BASIC's global variables. */

import type { Hex } from '../../../hex/geometry.js';
import type { GameEvent } from '../events.js';
import type { Rules } from '../rules.js';
import type { GameState } from '../state.js';
import type { Display } from './display.js';
import type { UsrCalls } from './usr-calls.js';

export interface PortContext {
  readonly state: GameState;
  readonly rules: Rules;
  readonly usr: UsrCalls;
  readonly display: Display;
  emit(event: GameEvent): void;
}

export function objectiveOf({ state }: PortContext): Hex {
  if (!state.objective) throw new Error('there is no objective before deployment');
  return state.objective;
}
