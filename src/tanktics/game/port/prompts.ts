/** What each prompt says, and the largest number that it takes. */

import { DIRECTIONS } from '../../../hex/geometry.js';
import { PLAYER_SLOTS } from '../../routines/variables.js';
import { playerTypeCount, SCENARIOS, scenarioOf } from '../scenarios.js';
import type { GameState, Prompt } from '../state.js';
import { SOVIET_TANK_TYPES, unitLetter } from '../units.js';
import type { PortContext } from './session.js';

export const END_TURN = 9;

export interface Question {
  readonly text: string;
  readonly hint: string;
  /** Only for a prompt that takes a number. */
  readonly most?: number;
}

function numbered(text: string, most: number): Question {
  return { text: `${text} (1-${most})?`, hint: '', most };
}

export function questionAt({ prompt, scenario }: Pick<GameState, 'prompt' | 'scenario'>): Question {
  switch (prompt.kind) {
    case 'scenario':
      return numbered('SCENARIO', SCENARIOS.length);
    case 'count':
      return numbered('HOW MANY UNITS', PLAYER_SLOTS);
    case 'type':
      return numbered(`TYPE OF ${unitLetter(prompt.unit)}`, playerTypeCount(scenarioOf(scenario)));
    case 'enemy':
      return numbered('ENEMY TYPE', SOVIET_TANK_TYPES);
    case 'place':
      return { text: `HEX FOR ${unitLetter(prompt.unit)}?`, hint: 'IN COLUMNS H-L, SUCH AS J12, AND RETURN' };
    case 'facing':
      return numbered(`FACING OF ${unitLetter(prompt.unit)}`, DIRECTIONS.length);
    case 'unit':
      return { text: 'UNIT?', hint: 'ITS LETTER, OR X TO END THE TURN', most: END_TURN };
    case 'order':
      return { text: `ORDER FOR ${unitLetter(prompt.unit)}?`, hint: '1-6 GO 7-8 TURN L LOOK F FIRE 0 PASS Q' };
    case 'again':
      return { text: 'PRESS A KEY FOR A NEW GAME', hint: '' };
  }
}

export function ask({ state, display }: PortContext, prompt: Prompt, refusal: string = ''): void {
  state.prompt = prompt;
  state.typed = '';
  const { text, hint } = questionAt(state);
  display.prompt(text, hint, refusal);
}

export function refuse(session: PortContext, why: string): void {
  ask(session, session.state.prompt, why);
}
