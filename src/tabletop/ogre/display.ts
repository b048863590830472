/** What a player of OGRE is shown and offered. */

import { allHexes, type Hex, sameHex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import type { CounterSpec, CounterStyle, Silhouette } from '../../hex/scene.js';
import { percent } from '../../input/numbers.js';
import { idsOf } from '../kit/order-words.js';
import type { Offer, Piece, TableSituation } from '../kit/rule-set.js';
import { canBear, oddsOnDefender, partsOpenTo, readyDefenders, readyWeapons } from './combat.js';
import { canAfford, leftToBuy, usualSquads, whyNotDeploy } from './deployment.js';
import { canLeave, defenderMovesLeft, defenderReach, ogreMovesLeft, ogreReach } from './movement.js';
import { whyNotDone } from './sequence.js';
import {
  attackOf,
  type Defender,
  defenderAt,
  type OgrePhase,
  type OgreState,
  ogreSpeed,
  serialOf,
  strengthsOf,
  weaponStrengths,
} from './state.js';
import { DEFENDER_KINDS, DEFENDERS, type DefenderKind, WEAPON_KINDS } from './tables.js';

const SILHOUETTES: Readonly<Record<DefenderKind, Silhouette>> = {
  post: 'post',
  heavy: 'tank',
  missile: 'rockets',
  howitzer: 'gun',
  gev: 'hovercraft',
  infantry: 'infantry',
};

const ADVICE: Readonly<Record<OgrePhase, string>> = {
  'set-up': 'Choose a kind of unit, then a hex for it.',
  advance: 'Choose where the Ogre goes. Entering a unit rams it.',
  attack: 'Choose weapons, then their target.',
  movement: 'Choose a unit, then where it goes.',
  fire: 'Choose units, then a part of the Ogre.',
  'second move': 'The GEVs may move again.',
};

function faceOf({ id, kind, squads }: Pick<Defender, 'id' | 'kind' | 'squads'>): CounterStyle {
  return {
    side: 'blue',
    letter: id,
    name: `${kind} ${id}`,
    silhouette: SILHOUETTES[kind],
    badge: kind === 'infantry' ? String(squads) : undefined,
    status: 'ready',
  };
}

function ogreFace({ ogre }: OgreState): CounterStyle {
  const isDestroyed = ogre.treads === 0 && ogre.weapons.length === 0;
  return {
    side: 'red',
    letter: 'O',
    name: `the Ogre, ${ogre.model}`,
    silhouette: 'giant',
    status: isDestroyed ? 'wreck' : 'ready',
  };
}

export function ogreCounterMix(state: OgreState): CounterStyle[] {
  const { armour, infantry } = state.scenario;
  const run = (kind: DefenderKind, count: number, squads: number = 1): CounterStyle[] =>
    Array.from({ length: Math.floor(count) }, (_, index) =>
      faceOf({ id: DEFENDERS.cell(kind, 'Letter') + serialOf(index + 1), kind, squads }),
    );
  return [
    ogreFace(state),
    faceOf({ id: 'CP', kind: 'post', squads: 1 }),
    ...(['heavy', 'missile', 'howitzer', 'gev'] as const).flatMap((kind) =>
      run(kind, armour / DEFENDERS.number(kind, 'Cost')),
    ),
    ...[3, 2, 1].flatMap((squads) => run('infantry', infantry / squads, squads)),
  ];
}

function piecesOf(state: OgreState): Piece[] {
  const { phase, ogre, defenders, map } = state;
  const pieceOf = (unit: Defender): Piece => {
    const { attack, range } = strengthsOf(unit);
    return { id: unit.id, hex: unit.hex, text: `${unit.kind} ${attack}/${range} in ${labelOn(map, unit.hex)}` };
  };
  if (phase === 'advance') return [];
  if (phase === 'fire') return readyDefenders(state).map(pieceOf);
  if (phase === 'attack') {
    return readyWeapons(state)
      .filter((weapon) => defenders.some((unit) => canBear(weapon, ogre.hex, unit)))
      .map(({ id, kind }) => ({ id, text: `${kind} ${weaponStrengths(kind).attack}/${weaponStrengths(kind).range}` }));
  }
  if (phase !== 'set-up') return defenders.filter((unit) => defenderMovesLeft(state, unit) > 0).map(pieceOf);
  return DEFENDER_KINDS.filter((kind) => canAfford(state, kind)).map((kind) => {
    const { attack, range, defence } = strengthsOf({ kind, squads: 1 });
    return { id: kind, text: kind === 'post' ? 'to be defended' : `attack ${attack}/${range}, defence ${defence}` };
  });
}

function factsOf(state: OgreState): string[] {
  const { ogre, phase, defenders, scenario } = state;
  const counts = WEAPON_KINDS.map(
    (kind) => [ogre.weapons.filter((weapon) => weapon.kind === kind).length, kind] as const,
  );
  const arms = [...counts, [ogre.stored, 'stored']].filter(([count]) => count !== 0).map((pair) => pair.join(' '));
  const { armour, infantry, forward } = leftToBuy(state);
  return [
    `${ogre.model}: ${ogre.treads} treads, speed ${ogreSpeed(ogre)}; ${arms.join(', ') || 'no weapons'}`,
    phase === 'set-up'
      ? `To place: ${armour} armour (a howitzer is 2), ${infantry} squads. Up to ${forward} more attack south of row ${scenario.line}.`
      : `Defence: ${defenders.length} units, attack ${attackOf(defenders)}`,
    ...(phase === 'advance' ? [`Moves left: ${ogreMovesLeft(state)}`] : []),
  ];
}

export function ogreSituation(state: OgreState): TableSituation {
  const { phase, ogre, defenders } = state;
  const counters = defenders.map((unit): CounterSpec => {
    const isDone = unit.hasFired || (unit.spent > 0 && defenderMovesLeft(state, unit) === 0);
    return {
      ...faceOf(unit),
      hex: unit.hex,
      status: unit.disabledIn !== undefined ? 'disabled' : isDone ? 'done' : 'ready',
    };
  });
  return {
    advice: ADVICE[phase],
    facts: factsOf(state),
    pieces: state.ending ? [] : piecesOf(state),
    takesGroups: phase === 'attack' || phase === 'fire',
    counters: [...counters, ...(ogre.hex ? [{ ...ogreFace(state), hex: ogre.hex }] : [])],
  };
}

/** A whole platoon first, then each smaller part of it. */
const partsOf = (squads: number): number[] => Array.from({ length: squads }, (_, fewer) => squads - fewer);

function purchaseOffers(state: OgreState, kind: DefenderKind): Offer[] {
  return allHexes(state.map).flatMap((hex) =>
    partsOf(usualSquads(state, kind))
      .filter((squads) => !whyNotDeploy(state, kind, squads, hex))
      .map((squads) => ({
        order: `place ${kind} ${labelOn(state.map, hex)}${kind === 'infantry' ? ` ${squads}` : ''}`,
        mark: { hex, kind: 'zone' },
      })),
  );
}

function selectionOffers(state: OgreState, selected: readonly string[]): Offer[] {
  const { phase, ogre, defenders, map } = state;
  const units = defenders.filter(({ id }) => selected.includes(id));
  if (phase === 'set-up')
    return DEFENDER_KINDS.filter((kind) => kind === selected[0]).flatMap((kind) => purchaseOffers(state, kind));
  if (phase === 'fire') return partsOpenTo(state, units).map((part) => ({ order: `fire ${idsOf(units)} ${part}` }));
  if (phase === 'attack') {
    const weapons = ogre.weapons.filter(({ id }) => selected.includes(id));
    return defenders
      .filter((unit) => weapons.every((weapon) => canBear(weapon, ogre.hex, unit)))
      .map((unit) => ({
        order: `fire ${idsOf(weapons)} ${unit.id}`,
        mark: { hex: unit.hex, kind: 'target', text: percent(oddsOnDefender(weapons, unit).destroyed) },
      }));
  }
  const kindAt = (hex: Hex): 'target' | 'reach' => (ogre.hex && sameHex(hex, ogre.hex) ? 'target' : 'reach');
  return units.flatMap((unit) =>
    partsOf(unit.squads).flatMap((squads) =>
      defenderReach(state, unit, squads).map(({ hex }) => ({
        order: `move ${unit.id} ${labelOn(map, hex)}${squads < unit.squads ? ` ${squads}` : ''}`,
        mark: { hex, kind: kindAt(hex) },
      })),
    ),
  );
}

export function ogreOffers(state: OgreState, selected: readonly string[]): Offer[] {
  const { phase, defenders, map } = state;
  if (selected.length > 0) return selectionOffers(state, selected);
  return [
    ...(phase === 'advance' ? ogreReach(state) : []).map(
      ({ hex }): Offer => ({
        order: `move ${labelOn(map, hex)}`,
        mark: { hex, kind: defenderAt(state, hex) ? 'target' : 'reach' },
      }),
    ),
    ...(phase === 'set-up' ? defenders : []).map(
      ({ id, hex }): Offer => ({ order: `remove ${id}`, mark: { hex, kind: 'reach' } }),
    ),
    ...(whyNotDone(state) ? [] : [{ order: 'done' }]),
    ...(canLeave(state) ? [{ order: 'leave' }] : []),
  ];
}
