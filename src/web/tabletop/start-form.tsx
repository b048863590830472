/** Choosing a game, a scenario and a side. The scenario and the map are text that can be edited here. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../input/errors.js';
import { parseWholeNumber } from '../../input/numbers.js';
import { overLimit } from '../../input/sizes.js';
import { sidesNamed, TABLETOP_GAMES } from '../../tabletop/games.js';
import { Match, scenarioTitle } from '../../tabletop/kit/match.js';
import type { RuleSet } from '../../tabletop/kit/rule-set.js';
import { LARGEST_TABLETOP_TEXT, type SavedMatch } from '../../tabletop/save.js';
import { chanceSeed, LARGEST_SEED } from '../../tanktics/game/port/seeding.js';
import { FileButton } from '../file-button.js';
import { readFileText } from '../files.js';

interface Props {
  onStart(start: () => SavedMatch): void;
  onFile(file: File): void;
  onError(error: unknown): void;
  onCancel?(): void;
}

const formFor = (rules: RuleSet): { rules: RuleSet; scenario: string; map: string; side: string } => ({
  rules,
  scenario: rules.scenarios[0],
  map: rules.map,
  side: rules.sides[0],
});

export function StartForm({ onStart, onFile, onError, onCancel }: Props): JSX.Element {
  const [form, setForm] = useState(formFor(TABLETOP_GAMES[0]));
  const [seed, setSeed] = useState('');
  const { rules, scenario, map, side } = form;
  const change = (changes: Partial<typeof form>): void => setForm((old) => ({ ...old, ...changes }));
  const start = (): SavedMatch => {
    if (Math.max(scenario.length, map.length) > LARGEST_TABLETOP_TEXT)
      throw new InputError(`that text is ${overLimit(LARGEST_TABLETOP_TEXT)}`);
    const setting = {
      scenario,
      map,
      seed: seed.trim() === '' ? chanceSeed() : parseWholeNumber(seed, 'the seed', 0, LARGEST_SEED),
    };
    return { match: new Match(rules, setting), people: sidesNamed(rules, side) };
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    onStart(start);
  };
  return (
    <form class="tabletop-start panel" onSubmit={submit}>
      <h2>Three relatives of TANKTICS</h2>
      <div class="tabletop-games">
        {TABLETOP_GAMES.map((game) => (
          <button key={game.name} type="button" aria-pressed={game === rules} onClick={() => setForm(formFor(game))}>
            <strong>{game.title}</strong> {game.blurb}
          </button>
        ))}
      </div>
      <div class="row">
        <label>
          Scenario
          <select
            value={rules.scenarios.indexOf(scenario)}
            onChange={({ currentTarget }) => change({ scenario: rules.scenarios[Number(currentTarget.value)] })}
          >
            {rules.scenarios.map((text, index) => (
              <option key={text} value={index}>
                {index + 1}. {scenarioTitle(text)}
              </option>
            ))}
            {!rules.scenarios.includes(scenario) && <option value={-1}>Your own</option>}
          </select>
        </label>
        <label>
          You play
          <select value={side} onChange={({ currentTarget }) => change({ side: currentTarget.value })}>
            {rules.sides.map((name) => (
              <option key={name}>{name}</option>
            ))}
            <option value="both">Both: two at this screen</option>
          </select>
        </label>
        <label>
          Seed
          <input
            value={seed}
            size={8}
            inputMode="numeric"
            placeholder="random"
            onInput={({ currentTarget }) => setSeed(currentTarget.value)}
          />
        </label>
      </div>
      {(['scenario', 'map'] as const).map((part) => (
        <details key={part}>
          <summary>Edit the {part}</summary>
          <textarea
            aria-label={`The ${part} as text`}
            rows={12}
            wrap="off"
            spellcheck={false}
            value={form[part]}
            onInput={({ currentTarget }) => change({ [part]: currentTarget.value })}
          />
          <FileButton onFile={(file) => readFileText(file, (text) => change({ [part]: text })).catch(onError)}>
            Read it from a file
          </FileButton>
        </details>
      ))}
      <div class="row">
        <button type="submit" class="primary">
          Start
        </button>
        <FileButton onFile={onFile}>Open a saved game</FileButton>
        {onCancel && (
          <button type="button" onClick={onCancel}>
            Back to the game
          </button>
        )}
      </div>
      <p class="faint">These are unaffiliated versions of other people's games, with our own words, maps and art.</p>
    </form>
  );
}
