/** What an order would do, worked out from what the player knows. No die is rolled. */

import { DIRECTIONS, type Hex, hexIndex, rotate, sameHex } from '../../hex/geometry.js';
import { hexLabel } from '../../hex/labels.js';
import { legsBetween, stepFrom } from '../routines/native/path.js';
import { obstaclesBetween, sightBonus } from '../routines/native/sight.js';
import { BOARD, terrainAt } from '../routines/terrain.js';
import {
  type Drive,
  endsMove,
  followOrder,
  playerGoal,
  type Stance,
  type Surroundings,
  TURN_LEFT,
  TURN_RIGHT,
  tryStep,
} from './movement.js';
import { CERTAINTY, digitOf, germanType, killChance, stepCost } from './rules.js';
import type { Contact } from './state.js';
import type { UnitType } from './units.js';
import type { PlayerView } from './view.js';

const SIGHT_DIE_SIDES = 8;

export interface Route extends Stance {
  readonly cost: number;
  readonly directions: readonly number[];
}

export function costOfStep({ map, rules }: PlayerView, from: Hex, to: Hex): number | undefined {
  return stepCost(terrainAt(map, from), terrainAt(map, to), rules);
}

/** An enemy that is known to be on the hex now. */
export function enemyOn(view: PlayerView, hex: Hex): Contact | undefined {
  return view.contacts.find((contact) => isCurrent(view, contact) && sameHex(contact.hex, hex));
}

/** Sighted this turn, or a gun, which stays where it was seen. */
export function isCurrent(view: PlayerView, contact: Contact): boolean {
  return !contact.destroyed && (contact.turn === view.turn || view.enemyType.moves === 0);
}

function knownSurroundings(view: PlayerView, index: number): Surroundings {
  return {
    rules: view.rules,
    moves: germanType(view.players[index].type).moves,
    goal: playerGoal(view),
    step: stepFrom,
    terrain: (hex) => terrainAt(view.map, hex),
    friendAt(hex: Hex): number | undefined {
      const friend = view.players.findIndex((unit, other) => other !== index && unit.alive && sameHex(unit.hex, hex));
      return friend < 0 ? undefined : friend;
    },
    enemyAt: (hex) => enemyOn(view, hex)?.enemy,
  };
}

/** Follows a move order. A hidden tank may still stop it sooner. */
export function driveOf(view: PlayerView, index: number, order: string): Drive {
  return followOrder(knownSurroundings(view, index), view.players[index], order);
}

export function describeDrive(view: PlayerView, index: number, { steps, end, obstacle }: Drive): string {
  const last = steps.at(-1);
  const where = `To ${hexLabel(end.hex)} (${terrainAt(view.map, end.hex)}) facing ${digitOf(end.facing, view.rules)}`;
  const remarks = [
    obstacle && `cut short: ${obstacle.toLowerCase()}`,
    last?.rams !== undefined && 'a ram, at even odds',
    last?.takesGoal && 'takes the objective',
  ];
  return [
    `${where}, ${last?.cost ?? 0} of ${germanType(view.players[index].type).moves} points`,
    ...remarks.filter(Boolean),
  ].join('; ');
}

/** The cheapest way to each hex that a unit can reach this turn, its own first. A route to a known enemy is a ram. */
export function routesFor(view: PlayerView, index: number): Route[] {
  const { hex, facing } = view.players[index];
  const around = knownSurroundings(view, index);
  const start = { hex, facing, cost: 0, directions: [], isFinal: false };
  const best = new Map<number, Route & { isFinal: boolean }>([[hexIndex(hex, BOARD), start]]);
  for (let spent = 0; spent < around.moves; spent++) {
    for (const route of best.values()) {
      if (route.cost !== spent || route.isFinal) continue;
      for (const direction of DIRECTIONS) {
        const step = tryStep(around, route.hex, spent, direction);
        if (typeof step === 'string') continue;
        const place = hexIndex(step.hex, BOARD);
        if (step.cost >= (best.get(place)?.cost ?? Number.POSITIVE_INFINITY)) continue;
        best.set(place, {
          hex: step.hex,
          facing: direction,
          cost: step.cost,
          directions: [...route.directions, direction],
          isFinal: endsMove(step),
        });
      }
    }
  }
  return [...best.values()];
}

/** The order, without its RETURN, that drives a route and ends facing a given way. */
export function orderFor({ rules }: PlayerView, route: Route, facing: number = route.facing): string {
  const sixths = [0, 1, -1, 2, -2, 3].find((turn) => rotate(route.facing, turn) === facing) ?? 0;
  const turns = String(sixths < 0 ? TURN_LEFT : TURN_RIGHT).repeat(Math.abs(sixths));
  return `${route.directions.map((direction) => digitOf(direction, rules)).join('')}${turns}` || '0';
}

/** From 0 to 1. */
export function shotOdds(
  { map, rules }: PlayerView,
  shooter: UnitType,
  from: Hex,
  target: UnitType,
  at: Stance,
): number {
  const { direction1, distance } = legsBetween(at.hex, from);
  const shot = { direction: direction1, distance, targetFacing: at.facing, targetTerrain: terrainAt(map, at.hex) };
  return killChance(shooter, target, shot, rules) / CERTAINTY;
}

/** The enemies that a unit may fire at, the likeliest kill first. */
export function targetsFor(view: PlayerView, index: number): { contact: Contact; odds: number }[] {
  const { hex, type, sighted } = view.players[index];
  return view.contacts
    .filter((contact) => !contact.destroyed && sighted.includes(contact.enemy))
    .map((contact) => ({ contact, odds: shotOdds(view, germanType(type), hex, view.enemyType, contact) }))
    .sort((first, second) => second.odds - first.odds);
}

/** From 0 to 1. */
export function sightOdds({ map }: PlayerView, from: Hex, to: Hex): number {
  const bonus = sightBonus(terrainAt(map, from));
  return obstaclesBetween(from, to, (hex) => terrainAt(map, hex)).reduce(
    (odds, { walked }) => odds * Math.max(0, 1 - (walked - bonus) / SIGHT_DIE_SIDES),
    1,
  );
}
