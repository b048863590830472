/** OGRE, by its first rules: one cybernetic tank against a battalion and its command post. */

import { formatScenarioText } from '../kit/named-values.js';
import { reject } from '../kit/order-words.js';
import type { RuleSet, Verb } from '../kit/rule-set.js';
import { verbsOf } from '../kit/verbs.js';
import { readDefenderAttack, readOgreAttack } from './combat.js';
import { decideForDefence } from './defence-player.js';
import { readPurchase, readTakeBack, startOgre } from './deployment.js';
import { ogreCounterMix, ogreOffers, ogreSituation } from './display.js';
import { OGRE_MAP } from './map.js';
import { readDefenderMove, readOgreMove } from './movement.js';
import { decideForOgre } from './ogre-player.js';
import { readEndOfPhase, readLeaving, settleOgre } from './sequence.js';
import { OGRE_SIDE, type OgrePhase, type OgreState } from './state.js';
import { COMBAT_RESULTS, combatOdds, DEFENDERS, OGRE_MARKS, OGRE_WEAPONS } from './tables.js';

type Reader = Verb<OgreState, OgreState>['read'];

function byPhase(what: string, readers: Partial<Record<OgrePhase, Reader>>): Reader {
  return (view, words) =>
    (readers[view.phase] ?? reject(`nothing can ${what} in the ${view.phase} phase`))(view, words);
}

export const OGRE: RuleSet<OgreState, OgreState> = {
  name: 'ogre',
  title: 'OGRE',
  blurb: 'One giant robot tank makes for a command post. A battalion must stop it.',
  sides: ['Defence', 'Ogre'],
  hasSecrets: false,
  mapKey: { numbering: 'digits', grounds: { '.': 'plain', C: 'crater' }, features: ['rubble'] },
  map: OGRE_MAP,
  scenarios: [
    formatScenarioText({
      game: 'ogre',
      title: 'Mark III',
      ogre: 'Mark III',
      armour: 12,
      infantry: 20,
      forward: 20,
      complete: 30,
    }),
    formatScenarioText({
      game: 'ogre',
      title: 'Mark V',
      ogre: 'Mark V',
      armour: 20,
      infantry: 30,
      forward: 40,
      complete: 50,
    }),
  ],
  tables: [COMBAT_RESULTS, DEFENDERS, OGRE_WEAPONS, OGRE_MARKS],
  verbs: verbsOf(settleOgre, {
    place: {
      usage: 'KIND HEX [SQUADS]',
      meaning: 'buy a post, heavy, missile, howitzer, gev or infantry',
      read: readPurchase,
    },
    remove: { usage: 'UNIT', meaning: 'take it back, during the set-up', read: readTakeBack },
    move: {
      usage: '[UNIT] HEX [SQUADS]',
      meaning: "move; into the other side's hex, ram",
      read: byPhase('move', { advance: readOgreMove, movement: readDefenderMove, 'second move': readDefenderMove }),
    },
    fire: {
      usage: 'UNITS TARGET',
      meaning: 'at a unit, at treads, or at a kind of weapon',
      read: byPhase('fire', { attack: readOgreAttack, fire: readDefenderAttack }),
    },
    leave: { usage: '', meaning: 'take the Ogre off the south edge', read: readLeaving },
    done: { usage: '', meaning: 'end the phase', read: readEndOfPhase },
  }),
  start: startOgre,
  viewOf: (state) => state,
  situation: ogreSituation,
  offers: ogreOffers,
  decide: (state, dice) => [(state.toAct === OGRE_SIDE ? decideForOgre : decideForDefence)(state, dice)],
  counterMix: ogreCounterMix,
  oddsUsage: 'attack=4 defence=2',
  odds: (values) => combatOdds(values.number('attack', 0, 999), values.number('defence', 0, 999)),
};
