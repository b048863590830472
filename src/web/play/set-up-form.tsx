/** The questions before a game, all at once. Its answers become the keys that `--classic` would need. */

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../input/errors.js';
import { parseWholeNumber } from '../../input/numbers.js';
import { howToWin } from '../../tanktics/game/briefing.js';
import { EVEN_FORCES, type Forces } from '../../tanktics/game/forces.js';
import { chanceSeed, LARGEST_SEED } from '../../tanktics/game/port/seeding.js';
import { sovietType } from '../../tanktics/game/rules.js';
import { computerHasGuns, playerTypeCount, SCENARIOS, scenarioOf } from '../../tanktics/game/scenarios.js';
import {
  GERMAN_TYPES,
  SOVIET_GUN_TYPE,
  SOVIET_TANK_TYPES,
  type UnitType,
  unitLetter,
} from '../../tanktics/game/units.js';
import { PLAYER_SLOTS } from '../../tanktics/routines/variables.js';
import type { NewGame } from './games.js';
import { GroundFields, type GroundProps } from './ground-fields.js';

interface Props extends GroundProps {
  /** One by chance, unless given. */
  readonly seed?: number;
  onStart(options: NewGame, keys: string): void;
  /** Missing when there is no game to go back to. */
  onCancel?(): void;
  readonly children: ComponentChildren;
}

function typeOption(type: UnitType, number: number): JSX.Element {
  return (
    <option key={number} value={number}>
      {type.name}: armour {type.armour.join('-')}, gun {type.gun}, moves {type.moves}
    </option>
  );
}

/** Keeps what the new scenario allows of the forces already chosen. */
function forScenario({ tanks, enemy }: Forces, scenario: number): Forces {
  const even = EVEN_FORCES[scenario - 1];
  const allowed = tanks.map((type) => (type > playerTypeCount(scenarioOf(scenario)) ? even.tanks[0] : type));
  return {
    scenario,
    tanks: allowed,
    enemy: even.enemy === SOVIET_GUN_TYPE || enemy === SOVIET_GUN_TYPE ? even.enemy : enemy,
  };
}

export function SetUpForm(props: Props): JSX.Element {
  const { ground, onGround, onStart, onCancel, onMessage, children } = props;
  const [forces, setForces] = useState(EVEN_FORCES[1]);
  const [seed, setSeed] = useState(() => String(props.seed ?? chanceSeed()));
  const { scenario, tanks, enemy } = forces;
  const { map, rules } = ground;
  const hasGuns = computerHasGuns(scenarioOf(scenario));
  const enemyTypes = hasGuns ? [SOVIET_GUN_TYPE] : Array.from({ length: SOVIET_TANK_TYPES }, (_, index) => index + 1);

  const start = (event: Event): void => {
    event.preventDefault();
    try {
      const options = { seed: parseWholeNumber(seed, 'The seed', 0, LARGEST_SEED), map, rules };
      onStart(options, [scenario, tanks.length, ...tanks, hasGuns ? '' : enemy].join(''));
    } catch (error) {
      onMessage(messageOf(error));
    }
  };

  return (
    <form class="panel set-up" aria-label="New game" onSubmit={start} onFocusIn={() => onGround({})}>
      <h2>Kursk, 1943</h2>
      <p class="faint">You command the Germans. Twice as many Soviet units stay hidden until you sight them.</p>
      <fieldset>
        <legend>Scenario</legend>
        {SCENARIOS.map(({ name, aim }, index) => (
          <label key={name} class="row">
            <input
              type="radio"
              name="scenario"
              checked={scenario === index + 1}
              onChange={() => setForces(forScenario(forces, index + 1))}
            />
            <b>{name}</b> <span class="faint">{aim}</span>
          </label>
        ))}
        <p class="faint" aria-live="polite">
          {howToWin(scenario).join(' ')}
        </p>
      </fieldset>
      <fieldset>
        <legend>Your units</legend>
        {tanks.map((type, unit) => (
          <label key={unitLetter(unit)} class="row">
            <b>{unitLetter(unit)}</b>
            <select
              value={type}
              onChange={({ currentTarget }) =>
                setForces({ ...forces, tanks: tanks.with(unit, Number(currentTarget.value)) })
              }
            >
              {GERMAN_TYPES.slice(0, playerTypeCount(scenarioOf(scenario))).map((model, index) =>
                typeOption(model, index + 1),
              )}
            </select>
          </label>
        ))}
        <div class="row">
          <button
            type="button"
            disabled={tanks.length === PLAYER_SLOTS}
            onClick={() => setForces({ ...forces, tanks: [...tanks, tanks[tanks.length - 1]] })}
          >
            Add a unit
          </button>
          <button
            type="button"
            disabled={tanks.length === 1}
            onClick={() => setForces({ ...forces, tanks: tanks.slice(0, -1) })}
          >
            Remove one
          </button>
        </div>
      </fieldset>
      <label class="row">
        <b>Enemy: {2 * tanks.length} ×</b>
        <select
          value={enemy}
          onChange={({ currentTarget }) => setForces({ ...forces, enemy: Number(currentTarget.value) })}
        >
          {enemyTypes.map((type) => typeOption(sovietType(type, rules), type))}
        </select>
      </label>
      <label class="row">
        Seed{' '}
        <input
          inputMode="numeric"
          size={10}
          value={seed}
          onInput={({ currentTarget }) => setSeed(currentTarget.value)}
        />
      </label>
      <GroundFields ground={ground} onGround={onGround} onMessage={onMessage} />
      <div class="row">
        <button type="submit" class="primary">
          Start the battle
        </button>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            Back to the game
          </button>
        )}
      </div>
      {children}
    </form>
  );
}
