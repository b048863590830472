/** TANK!: companies of single tanks, whose written orders are carried out at the same time. */

import { chanceOfAtMost } from '../../hex/dice.js';
import type { RuleSet } from '../kit/rule-set.js';
import { decideForTanks } from './computer-player.js';
import { startTank } from './deployment.js';
import { tankFace, tankOffers, tankSituation } from './display.js';
import { TANK_MAP } from './map.js';
import {
  readDirectFire,
  readExit,
  readFacing,
  readFreeTurn,
  readHold,
  readOpportunityFire,
  readTravel,
} from './orders.js';
import { TANK_SCENARIOS, tankScenarioTexts } from './scenarios.js';
import { readEntry, readSetUp, readTankDone } from './sequence.js';
import { FORCE_NAMES, type TankState, type TankView, tankViewOf } from './state.js';
import {
  COMPUTED_FIRE,
  FIRE_CONTROLS,
  INFANTRY_FIRE,
  rollToKill,
  SHAKY_FIRE,
  SPOTTING,
  STEADY_FIRE,
  TANK_TYPES,
  TERRAIN_EFFECTS,
} from './tables.js';

export const TANK: RuleSet<TankState, TankView> = {
  name: 'tank',
  title: 'TANK!',
  blurb: 'Both sides write orders in secret, and they are carried out at the same time.',
  sides: FORCE_NAMES,
  hasSecrets: true,
  mapKey: { numbering: 'digits', grounds: { '.': 'plain', B: 'broken', F: 'forest' }, features: ['berm', 'slope'] },
  map: TANK_MAP,
  scenarios: tankScenarioTexts(),
  tables: [
    STEADY_FIRE,
    SHAKY_FIRE,
    COMPUTED_FIRE,
    INFANTRY_FIRE,
    SPOTTING,
    TERRAIN_EFFECTS,
    TANK_TYPES,
    TANK_SCENARIOS,
  ],
  verbs: {
    enter: { usage: 'HEX', meaning: 'choose where your column comes in', read: readEntry },
    place: { usage: 'UNIT HEX [DIR]', meaning: 'set a defender up', read: readSetUp },
    move: {
      usage: 'UNITS HEX... [halt] [face DIR]',
      meaning: 'drive there; a group forms a line',
      read: (view, words) => readTravel('move', view, words),
    },
    column: {
      usage: 'UNITS HEX...',
      meaning: 'drive there one behind another',
      read: (view, words) => readTravel('column', view, words),
    },
    reverse: {
      usage: 'UNITS HEX',
      meaning: 'back up to two hexes',
      read: (view, words) => readTravel('reverse', view, words),
    },
    overrun: {
      usage: 'UNITS HEX',
      meaning: 'drive over guns and infantry',
      read: (view, words) => readTravel('overrun', view, words),
    },
    exit: { usage: 'UNITS', meaning: 'leave the map', read: readExit },
    fire: { usage: 'UNITS TARGET', meaning: 'at a letter, at a hex, or at will', read: readDirectFire },
    watch: { usage: 'UNITS [HEX]', meaning: 'fire at the first to cross the line', read: readOpportunityFire },
    face: { usage: 'UNITS DIR', meaning: 'spend the turn facing a new way', read: readFacing },
    turn: { usage: 'UNITS DIR', meaning: 'the same for free, just after a move', read: readFreeTurn },
    hold: { usage: 'UNITS', meaning: 'neither move nor fire', read: readHold },
    done: { usage: '', meaning: 'hand in the orders', read: readTankDone },
  },
  start: startTank,
  viewOf: tankViewOf,
  situation: tankSituation,
  offers: tankOffers,
  decide: decideForTanks,
  counterMix: ({ units }) => units.map((unit) => tankFace(unit, unit.side)),
  oddsUsage: 'firepower=14 defence=6 range=12 control=N panic=4 moved=3',
  odds(values) {
    const roll = rollToKill({
      firepower: values.number('firepower', 0, 999),
      defence: values.number('defence', 0, 999),
      range: values.number('range', 1, 999),
      control: values.choice('control', FIRE_CONTROLS, 'N'),
      panic: values.number('panic', 0, 10, 0),
      moved: values.number('moved', 0, 99, 0),
    });
    return { destroyed: chanceOfAtMost(roll), disabled: 0 };
  },
};
