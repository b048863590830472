/** The armies, the six sectors and setting up in one. */

import { allHexes, type Hex, sameHex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { distanceToNearest } from '../../hex/routes.js';
import { totalOf } from '../kit/best.js';
import type { BoardMap } from '../kit/board-map.js';
import type { NamedValues } from '../kit/named-values.js';
import { type OrderWords, reject } from '../kit/order-words.js';
import { BOTH_SIDES, type LegalOrder, type Umpire } from '../kit/rule-set.js';
import {
  ARMY_NAMES,
  countryAt,
  type Invader,
  type InvasionState,
  invaderAt,
  SECTORS,
  type SectorName,
} from './state.js';
import { type InvaderKind, TROOP_KINDS } from './tables.js';

const LETTERS = { soldier: 'S', apc: 'C', gun: 'G', tank: 'T', rockets: 'R' } as const;
const SECTOR_DEPTH = 2;
/** A town is "nearest" if it is no more than this much further than the very nearest. */
const TOWN_WIDTH = 2;

/** Clockwise from the north-west: half of the north edge each, the east edge, and so on. */
export function sectorHexes(map: BoardMap, sector: SectorName): Hex[] {
  const sectorOf = ({ column, row }: Hex): SectorName | undefined => {
    const isWest = column < map.columns / 2;
    if (row < SECTOR_DEPTH) return isWest ? 'A' : 'B';
    if (row >= map.rows - SECTOR_DEPTH) return isWest ? 'E' : 'D';
    if (column < SECTOR_DEPTH) return 'F';
    return column >= map.columns - SECTOR_DEPTH ? 'C' : undefined;
  };
  return allHexes(map).filter((hex) => sectorOf(hex) === sector);
}

function townsOf(map: BoardMap): Hex[] {
  return allHexes(map).filter((hex) => countryAt(map, hex) === 'city');
}

export function startInvasion(values: NamedValues, map: BoardMap, umpire: Umpire): InvasionState {
  const counts = TROOP_KINDS.map((kind) => ({ kind, count: values.number(kind, 0, 9) }));
  const lastTurn = values.number('turns', 1, 200, 60);
  const armySize = totalOf(counts, ({ count }) => count) + 1;
  if (SECTORS.some((sector) => sectorHexes(map, sector).length <= armySize))
    reject('the sectors of this map are too small for the army');
  const edge = SECTORS.flatMap((sector) => sectorHexes(map, sector));
  if (townsOf(map).filter((hex) => distanceToNearest(hex, edge) > 0).length < 2)
    reject('the map needs two town hexes outside the sectors, for the headquarters');
  const army: { id: string; kind: InvaderKind }[] = [
    { id: 'HQ', kind: 'headquarters' },
    ...counts.flatMap(({ kind, count }) =>
      Array.from({ length: count }, (_, index) => ({ id: `${LETTERS[kind]}${index + 1}`, kind })),
    ),
  ];
  let rolls = [0, 0];
  while (rolls[0] === rolls[1]) rolls = BOTH_SIDES.map(() => umpire.dice.die());
  const first = rolls[0] > rolls[1] ? 0 : 1;
  umpire.announce({
    text: `Blue rolls ${rolls[0]} and Red ${rolls[1]}: ${ARMY_NAMES[first]} chooses and moves first.`,
  });
  const units = BOTH_SIDES.flatMap((side) => army.map((unit) => ({ ...unit, side, hasFired: false, hasMoved: false })));
  return { map, first, lastTurn, sectors: [undefined, undefined], turn: 0, phase: 'sector', toAct: first, units };
}

export function freeSectors({ sectors }: InvasionState): SectorName[] {
  return SECTORS.filter((sector) => !sectors.includes(sector));
}

export function readSector(view: InvasionState, words: OrderWords): LegalOrder<InvasionState> {
  if (view.phase !== 'sector') reject('your sector is already chosen');
  const sector = words.choice('which sector', freeSectors(view));
  return {
    summary: `Take sector ${sector}`,
    carryOut(state, umpire) {
      state.sectors[state.toAct] = sector;
      state.phase = 'set-up';
      umpire.announce({ text: `${ARMY_NAMES[state.toAct]} takes sector ${sector}.` });
    },
  };
}

export function startingHexes(state: InvasionState, { kind, side }: Invader): Hex[] {
  const sector = sectorHexes(state.map, state.sectors[side] ?? SECTORS[0]);
  const free = (kind === 'headquarters' ? townsOf(state.map) : sector).filter((hex) => !invaderAt(state, hex));
  const nearest = Math.min(...free.map((hex) => distanceToNearest(hex, sector)));
  return free.filter((hex) => distanceToNearest(hex, sector) <= nearest + TOWN_WIDTH);
}

export function readPlacing(view: InvasionState, words: OrderWords): LegalOrder<InvasionState> {
  if (view.phase !== 'set-up') reject(view.phase === 'sector' ? 'choose a sector first' : 'the set-up is over');
  const unit = words.unit(view.units.filter(({ side }) => side === view.toAct));
  const hex = words.hex(view.map);
  if (!startingHexes(view, unit).some((free) => sameHex(free, hex))) {
    reject(
      unit.kind === 'headquarters'
        ? 'the headquarters goes in a town nearest to your sector'
        : 'troops start in a free hex of your sector',
    );
  }
  return { summary: `Place ${unit.id} in ${labelOn(view.map, hex)}`, carryOut: () => Object.assign(unit, { hex }) };
}
