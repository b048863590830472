/** The routines know a unit by its slot, and the player by its letter. */

import { unitLetter } from '../../../tanktics/game/units.js';
import { PLAYER_SLOTS } from '../../../tanktics/routines/variables.js';

/** To begin a sentence with. */
export function slotName(slot: number): string {
  return slot < PLAYER_SLOTS ? `Your ${unitLetter(slot)}` : `Enemy ${unitLetter(slot - PLAYER_SLOTS)}`;
}
