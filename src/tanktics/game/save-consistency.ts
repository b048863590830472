/** A save can be well formed and still describe no game. These are the things that the port takes for granted. */

import { hexLabel } from '../../hex/labels.js';
import type { Snapshot } from './game.js';
import type { Prompt } from './state.js';

const BEFORE_DEPLOYMENT: readonly Prompt['kind'][] = ['scenario', 'count', 'type', 'enemy'];

/** The place and cause of the first contradiction. */
export function contradictionIn({ state, generator, goals }: Snapshot): string | undefined {
  const { prompt, players, computers, contacts } = state;
  const isDeployed = !BEFORE_DEPLOYMENT.includes(prompt.kind);
  const occupied = [...players, ...computers].filter((unit) => unit.alive).map((unit) => hexLabel(unit.hex));
  const shared = occupied.find((label, index) => occupied.indexOf(label) !== index);
  const enemies = [...contacts.map((contact) => contact.enemy), ...players.flatMap((unit) => unit.sighted)];
  const checks: [string, boolean, string][] = [
    ['generator', generator.some((byte) => byte % 2 === 1), 'it needs an odd byte'],
    ['state.scenario', (state.scenario === 0) === (prompt.kind === 'scenario'), 'it does not fit the prompt'],
    ['state.objective', (state.objective !== undefined) === isDeployed, 'it does not fit the prompt'],
    ['state.result', (state.result !== undefined) === (prompt.kind === 'again'), 'it does not fit the prompt'],
    [
      'state.players',
      (players.length === 0) === ['scenario', 'count'].includes(prompt.kind),
      'it does not fit the prompt',
    ],
    ['state.players', isDeployed || occupied.length === 0, 'no unit is on the map before deployment'],
    ['state.computers', computers.length === 2 * players.length, "the computer has twice the player's units"],
    ['state.prompt', !('unit' in prompt) || prompt.unit < players.length, 'there is no such unit'],
    ['state.prompt', prompt.kind !== 'order' || players[prompt.unit]?.alive, 'that unit is lost'],
    ['state.contacts', enemies.every((enemy) => enemy < computers.length), 'there is no such enemy'],
    ['goals', goals.length === (isDeployed ? computers.length : 0), 'each deployed enemy has one'],
    ['state', shared === undefined, `two units share ${shared}`],
  ];
  const [place, , cause] = checks.find(([, holds]) => !holds) ?? [];
  return place && `at ${place}: ${cause}`;
}
