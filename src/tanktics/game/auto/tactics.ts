/** One unit's order, chosen as a careful person would: from the board, the odds and what has been sighted. */

import { DIRECTIONS, distance, type Hex, sameHex } from '../../../hex/geometry.js';
import { legsBetween } from '../../routines/native/path.js';
import { terrainAt } from '../../routines/terrain.js';
import type { Stance } from '../movement.js';
import { enemyOn, orderFor, type Route, routesFor, shotOdds, sightOdds, targetsFor } from '../preview.js';
import { germanType } from '../rules.js';
import { scenarioOf } from '../scenarios.js';
import type { Contact } from '../state.js';
import { type UnitType, unitLetter } from '../units.js';
import type { PlayerView } from '../view.js';
import type { Travel } from './travel.js';

export interface Situation {
  readonly view: PlayerView;
  readonly index: number;
  readonly objective: Hex;
  readonly travel: Travel;
}

interface Temper {
  /** The least odds worth stopping to fire for. */
  readonly fairShot: number;
  /** What certain destruction, and a certain kill next turn, are worth in movement points. */
  readonly caution: number;
  readonly hunger: number;
}

const RACING: Temper = { fairShot: 0.3, caution: 10, hunger: 0 };
const ATTACKING: Temper = { fairShot: 0.1, caution: 40, hunger: 20 };
const DEFENDING: Temper = { fairShot: 0.03, caution: 40, hunger: 40 };

/** A tank's last-seen hex is worth heeding for this many turns. */
const MEMORY_TURNS = 1;
/** Defenders are content this many movement points from the objective. */
const PERIMETER = 6;
const WORTH_OF_COVER = 2;

/** Straight for the objective by the cheapest way, blind. */
export function rush({ view, index, travel }: Situation): string {
  return orderFor(
    view,
    lowest(routesFor(view, index), (route) => travel(route.hex)),
  );
}

export function fight(situation: Situation): string {
  const { view, index, objective } = situation;
  const { attackers } = scenarioOf(view.scenario);
  const temper = !attackers.includes('player') ? DEFENDING : attackers.includes('computer') ? RACING : ATTACKING;
  const routes = routesFor(view, index);
  const home = temper === DEFENDING ? undefined : routes.find((route) => sameHex(route.hex, objective));
  const [target] = targetsFor(view, index);
  // A ram is an even chance of winning outright, but a good shot risks nothing.
  if (home && !(enemyOn(view, objective) && target?.odds >= 0.5)) return orderFor(view, home);
  if (target?.odds >= temper.fairShot) return `F${unitLetter(target.contact.enemy)}`;

  const safe = routes.filter((route) => !enemyOn(view, route.hex));
  const choices = temper === DEFENDING ? safe : forward(situation, safe);
  const threats = view.contacts.filter(
    (contact) => !contact.destroyed && (view.enemyType.moves === 0 || view.turn - contact.turn <= MEMORY_TURNS),
  );
  const plans = choices.map((route) => weigh(situation, route, threats, temper));
  const { route, facing } = lowest(plans, (plan) => plan.price);
  const order = orderFor(view, route, facing);
  return order === '0' && target ? `F${unitLetter(target.contact.enemy)}` : order;
}

/** An attacker that does not fire must gain ground, or the game might never end. */
function forward({ view, index, travel }: Situation, routes: Route[]): Route[] {
  const gaining = routes.filter((route) => travel(route.hex) < travel(view.players[index].hex));
  return gaining.length > 0 ? gaining : routes.slice(0, 1);
}

function weigh(
  situation: Situation,
  route: Route,
  threats: readonly Contact[],
  temper: Temper,
): { route: Route; facing: number; price: number } {
  const { view, index, objective, travel } = situation;
  const model = germanType(view.players[index].type);
  const exposures = threats.map((threat) => ({ threat, seen: sightOdds(view, threat.hex, route.hex) }));
  const danger = (facing: number): number => dangerTo(view, model, { hex: route.hex, facing }, exposures);
  const facing = lowest([watchedDirection(view, route, objective, temper), ...DIRECTIONS], danger);
  const prospects = threats.map(
    (threat) => sightOdds(view, route.hex, threat.hex) * shotOdds(view, model, route.hex, view.enemyType, threat),
  );
  const ground = temper === DEFENDING ? Math.max(PERIMETER, travel(route.hex)) : travel(route.hex);
  const isHidden = ['forest', 'depression'].includes(terrainAt(view.map, route.hex));
  const cover = isHidden && temper !== RACING ? WORTH_OF_COVER : 0;
  const price = ground - cover + temper.caution * danger(facing) - temper.hunger * Math.max(0, ...prospects);
  return { route, facing, price };
}

function dangerTo(
  view: PlayerView,
  model: UnitType,
  stance: Stance,
  exposures: readonly { threat: Contact; seen: number }[],
): number {
  const survival = exposures.reduce(
    (odds, { threat, seen }) => odds * (1 - seen * shotOdds(view, view.enemyType, threat.hex, model, stance)),
    1,
  );
  return 1 - survival;
}

/** Where unseen enemies are likeliest: at the objective for an attacker, away from it for a defender. */
function watchedDirection(view: PlayerView, route: Route, objective: Hex, temper: Temper): number {
  if (distance(route.hex, objective) === 0 || (temper === DEFENDING && !scenarioOf(view.scenario).player))
    return route.facing;
  return (temper === DEFENDING ? legsBetween(objective, route.hex) : legsBetween(route.hex, objective)).direction1;
}

/** In a tie, the first wins. */
export function lowest<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}
