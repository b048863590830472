/** The turn, the score and the player's units. On a phone it folds into one bar, and Menu unfolds it. */

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hexLabel } from '../../hex/labels.js';
import { germanType } from '../../tanktics/game/rules.js';
import { scenarioOf } from '../../tanktics/game/scenarios.js';
import type { PlayerView } from '../../tanktics/game/view.js';
import { CounterIcon } from '../board/index.js';
import { readyUnits } from './draft.js';
import { ownCounter, placedUnits } from './overlay.js';

interface Props {
  readonly view: PlayerView;
  onSelect(unit: number): void;
  readonly children: ComponentChildren;
}

export function ForcesPanel({ view, onSelect, children }: Props): JSX.Element {
  const { name, aim } = scenarioOf(view.scenario);
  const destroyed = view.contacts.filter((contact) => contact.destroyed).length;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);
  return (
    <section class={`panel forces ${isMenuOpen ? 'unfolded' : 'folded'}`} aria-label="Your units">
      <div class="row heading">
        <h2>{name}</h2>
        <b>{view.turn > 0 ? `Turn ${view.turn} · Score ${view.score}` : 'Deployment'}</b>
      </div>
      <p class="faint">
        {aim}. Objective: {view.objective && hexLabel(view.objective)}. Enemy: {view.enemyCount - destroyed} of{' '}
        {view.enemyCount} {view.enemyType.name}.
      </p>
      <div class="units" onClickCapture={closeMenu}>
        {placedUnits(view).map((index) => {
          const counter = ownCounter(view, index);
          const { name } = germanType(view.players[index].type);
          const hasLooked = counter.status === 'ready' && view.players[index].looked;
          const status = hasLooked ? 'looked' : counter.status === 'wreck' ? 'lost' : counter.status;
          return (
            <button
              key={counter.letter}
              type="button"
              aria-label={`Unit ${counter.letter}, ${name}, ${hexLabel(counter.hex)}, ${counter.status}`}
              aria-pressed={counter.selected}
              disabled={!readyUnits(view).includes(index)}
              onClick={() => onSelect(index)}
            >
              <CounterIcon counter={counter} />
              <span>
                {name.replace('Panzer', 'Pz').replace(' AT gun', '')}
                <small>
                  {hexLabel(counter.hex)} {status}
                </small>
              </span>
            </button>
          );
        })}
      </div>
      <div class="row commands" onClickCapture={closeMenu}>
        {children}
      </div>
      <button
        type="button"
        class="menu-toggle"
        aria-label="Menu"
        aria-expanded={isMenuOpen}
        onClick={() => setMenuOpen(!isMenuOpen)}
      >
        {isMenuOpen ? '✕' : '☰'}
      </button>
    </section>
  );
}
