/** An order that the player has drawn up and not yet confirmed. Nothing reaches the game until then. */

import { type Hex, isInColumns, sameHex } from '../../hex/geometry.js';
import { hexLabel } from '../../hex/labels.js';
import { percent } from '../../input/numbers.js';
import { isMoveOrder, type TURN_LEFT, type TURN_RIGHT } from '../../tanktics/game/movement.js';
import { describeDrive, driveOf, orderFor, routesFor, targetsFor } from '../../tanktics/game/preview.js';
import { LINE } from '../../tanktics/game/scenarios.js';
import { unitLetter } from '../../tanktics/game/units.js';
import type { PlayerView } from '../../tanktics/game/view.js';
import { terrainAt } from '../../tanktics/routines/terrain.js';

/** The line that would be typed at the prompt; or this, which no prompt takes as a line. */
export const END_TURN_DRAFT = 'end turn';

export function keysToErase({ typed }: PlayerView): string {
  return '\b'.repeat(typed.length);
}

/** Keys that leave the present unit without an order, if there is one. */
function backToUnitPrompt(view: PlayerView): string {
  return view.prompt.kind === 'order' ? `${keysToErase(view)}\n` : '';
}

export function keysToSelect(view: PlayerView, unit: number): string {
  return `${backToUnitPrompt(view)}${unitLetter(unit)}`;
}

export function keysToConfirm(view: PlayerView, draft: string): string {
  if (draft === END_TURN_DRAFT) return `${backToUnitPrompt(view)}X`;
  return draft === view.typed ? '\n' : `${keysToErase(view)}${draft}\n`;
}

export function readyUnits({ players, prompt }: PlayerView): number[] {
  if (prompt.kind !== 'unit' && prompt.kind !== 'order') return [];
  return players.flatMap(({ alive, acted }, index) => (alive && !acted ? [index] : []));
}

export function canPlace({ map, players }: PlayerView, hex: Hex): boolean {
  return (
    isInColumns(hex, LINE) &&
    terrainAt(map, hex) !== 'lake' &&
    !players.some((unit) => unit.alive && sameHex(unit.hex, hex))
  );
}

/** What picking a hex asks for: a shot at a sighted enemy, or else the cheapest way there. */
export function draftForHex(view: PlayerView, hex: Hex): string | undefined {
  const { prompt } = view;
  if (prompt.kind === 'place') return canPlace(view, hex) ? hexLabel(hex) : undefined;
  if (prompt.kind !== 'order') return undefined;
  const target = targetsFor(view, prompt.unit).find(({ contact }) => sameHex(contact.hex, hex));
  return target ? `F${unitLetter(target.contact.enemy)}` : driveTo(view, prompt.unit, hex);
}

/** Why `draftForHex` has nothing. */
export function explainUnreachableHex(view: PlayerView, hex: Hex): string {
  const { prompt, contacts, map } = view;
  const label = hexLabel(hex);
  if (prompt.kind === 'unit') return 'Pick a unit first.';
  if (prompt.kind !== 'place' && prompt.kind !== 'order') return '';
  if (terrainAt(map, hex) === 'lake') return `${label} is a lake.`;
  if (prompt.kind === 'place') return `${label} is ${isInColumns(hex, LINE) ? 'taken' : 'outside columns H-L'}.`;
  const unit = unitLetter(prompt.unit);
  const enemy = contacts.find((contact) => !contact.destroyed && sameHex(contact.hex, hex));
  return enemy
    ? `${unit} has not sighted enemy ${unitLetter(enemy.enemy)} this turn.`
    : `${unit} cannot reach ${label}.`;
}

export function driveTo(view: PlayerView, unit: number, hex: Hex): string | undefined {
  const route = routesFor(view, unit).find((candidate) => candidate.cost > 0 && sameHex(candidate.hex, hex));
  return route && orderFor(view, route);
}

/** Adds a turn to a move, or starts one on the spot. Turns that undo each other are dropped. */
export function turned(draft: string, turn: typeof TURN_LEFT | typeof TURN_RIGHT): string {
  return `${isMoveOrder(draft) ? draft : ''}${turn}`.replace(/(78|87|7{6}|8{6})$/, '');
}

export function describeDraft(view: PlayerView, draft: string): string {
  const { prompt } = view;
  if (draft === END_TURN_DRAFT) return `End the turn, with no order for ${readyUnits(view).map(unitLetter).join(', ')}`;
  if (prompt.kind === 'place') return `Place ${unitLetter(prompt.unit)} on ${draft}`;
  if (prompt.kind !== 'order') return '';
  if (isMoveOrder(draft)) return describeDrive(view, prompt.unit, driveOf(view, prompt.unit, draft));
  const target = targetsFor(view, prompt.unit).find(({ contact }) => draft === `F${unitLetter(contact.enemy)}`);
  if (target)
    return `Fire at enemy ${draft[1]} on ${hexLabel(target.contact.hex)}: ${percent(target.odds)} to destroy it`;
  return { 0: 'Pass', L: 'Look', Q: 'End the game, and let the score decide it' }[draft] ?? `Order: ${draft}`;
}
