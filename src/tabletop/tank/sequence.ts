/** The set-up, and passing the orders from one side to the other and then to the umpire. */

import { sameHex } from '../../hex/geometry.js';
import { labelOn } from '../../hex/labels.js';
import { COMPASS_POINTS, idsOf, type OrderWords, reject } from '../kit/order-words.js';
import { type LegalOrder, otherSide, type Umpire } from '../kit/rule-set.js';
import { entryHexes, facingTheAttack, formColumn, whyNotSetUp } from './deployment.js';
import { executeTurn } from './execution.js';
import type { TankState, TankView } from './state.js';
import { entryEdge } from './travel.js';
import { hasContact } from './turn-plan.js';

function finishSetUp(state: TankState, umpire: Umpire): void {
  const { kind } = state.scenario;
  if (state.units.some(({ place }) => place === 'unplaced')) {
    state.toAct = otherSide(state.toAct);
    state.phase = kind === 'rearguard' ? 'set-up' : 'entry';
    return;
  }
  Object.assign(state, { turn: 1, phase: 'orders', toAct: 0 });
  // Columns that meet by chance have no choice but to march on until someone is spotted.
  for (let isMarching = kind === 'meeting'; isMarching && !hasContact(state) && !state.ending; )
    isMarching = executeTurn(state, umpire);
}

export function readEntry(view: TankView, words: OrderWords): LegalOrder<TankState> {
  if (view.phase !== 'entry') reject('you have no column to bring in now');
  const hex = words.hex(view.map);
  const hexes = entryHexes(view, view.side);
  if (!hexes.some((entry) => sameHex(entry, hex))) {
    reject(
      `your column enters on the ${entryEdge(view, view.side)} edge, from ${labelOn(view.map, hexes[0])} to ${labelOn(view.map, hexes[hexes.length - 1])}`,
    );
  }
  return {
    summary: `Enter at ${labelOn(view.map, hex)}`,
    carryOut(state, umpire) {
      formColumn(state, view.side, hex);
      finishSetUp(state, umpire);
    },
  };
}

export function readSetUp(view: TankView, words: OrderWords): LegalOrder<TankState> {
  if (view.phase !== 'set-up') reject('you have nothing to place now');
  const unit = words.unit(view.own);
  const hex = words.hex(view.map);
  const facing = words.upcoming === undefined ? facingTheAttack(view, hex) : words.direction();
  const why = whyNotSetUp(view, unit, hex);
  if (why) reject(why);
  return {
    summary: `Place ${unit.id} in ${labelOn(view.map, hex)}${unit.arm === 'infantry' ? '' : `, facing ${COMPASS_POINTS[facing - 1]}`}`,
    carryOut: () => Object.assign(unit, { hex, facing, place: 'map' }),
  };
}

export function whyNotFinished({ phase, own }: TankView): string | undefined {
  const unplaced = own.filter(({ place }) => place === 'unplaced');
  if (phase === 'entry') return 'choose where your column enters';
  return unplaced.length > 0 ? `there is more to place: ${idsOf(unplaced)}` : undefined;
}

export function readTankDone(view: TankView): LegalOrder<TankState> {
  const why = whyNotFinished(view);
  if (why) reject(why);
  if (view.phase === 'set-up') return { summary: 'End the set-up', carryOut: finishSetUp };
  return {
    summary: 'Hand in the orders',
    carryOut(state, umpire) {
      if (state.toAct === 1) executeTurn(state, umpire);
      state.toAct = otherSide(state.toAct);
    },
  };
}
