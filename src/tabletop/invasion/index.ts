/** Invasion: two like armies, and each must destroy the other's headquarters. */

import { chanceOfAtMost } from '../../hex/dice.js';
import { formatScenarioText } from '../kit/named-values.js';
import type { RuleSet } from '../kit/rule-set.js';
import { verbsOf } from '../kit/verbs.js';
import { decideForInvader } from './computer-player.js';
import { readPlacing, readSector, startInvasion } from './deployment.js';
import { invaderFace, invasionOffers, invasionSituation } from './display.js';
import { readShot } from './fire.js';
import { INVASION_MAP } from './map.js';
import { readInvaderMove, readUnloading } from './movement.js';
import { readInvasionDone, settleInvasion } from './sequence.js';
import { ARMY_NAMES, type InvasionState } from './state.js';
import { COUNTRY_KINDS, INVASION_FIRE, INVASION_MOVEMENT, rollToDestroy, TARGET_KINDS, TROOP_KINDS } from './tables.js';

export const INVASION: RuleSet<InvasionState, InvasionState> = {
  name: 'invasion',
  title: 'Invasion',
  blurb: "Two like armies fire and then move. Destroy the enemy's headquarters.",
  sides: ARMY_NAMES,
  hasSecrets: false,
  mapKey: {
    numbering: 'digits',
    grounds: { '.': 'plain', F: 'forest', H: 'hill', T: 'town', '=': 'road' },
    features: ['river', 'road'],
  },
  map: INVASION_MAP,
  scenarios: [
    formatScenarioText({ game: 'invasion', title: 'Two armies', soldier: 8, apc: 2, gun: 2, tank: 2, rockets: 1 }),
  ],
  tables: [INVASION_FIRE, INVASION_MOVEMENT],
  verbs: verbsOf(settleInvasion, {
    sector: { usage: 'A-F', meaning: 'choose where your army starts', read: readSector },
    place: { usage: 'UNIT HEX', meaning: 'set a unit up', read: readPlacing },
    fire: { usage: 'UNIT TARGET', meaning: 'at an enemy unit or a hex, along a straight row', read: readShot },
    move: { usage: 'UNIT HEX', meaning: "move; a soldier may end in an APC's hex", read: readInvaderMove },
    unload: { usage: 'APC HEX', meaning: 'let one soldier out', read: readUnloading },
    done: { usage: '', meaning: 'end the phase', read: readInvasionDone },
  }),
  start: startInvasion,
  viewOf: (state) => state,
  situation: invasionSituation,
  offers: invasionOffers,
  decide: (state, dice) => [decideForInvader(state, dice)],
  counterMix: ({ units }) => units.map(invaderFace),
  oddsUsage: 'shooter=tank target=apc terrain=forest',
  odds(values) {
    const roll = rollToDestroy(
      values.choice('shooter', TROOP_KINDS),
      values.choice('target', TARGET_KINDS),
      values.choice('terrain', COUNTRY_KINDS, 'field'),
    );
    return { destroyed: chanceOfAtMost(roll), disabled: 0 };
  },
};
