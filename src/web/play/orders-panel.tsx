/** What can be done at the present prompt, and the confirmation of a drafted order. */

import type { JSX } from 'preact';
import { DIRECTIONS } from '../../hex/geometry.js';
import { COMPASS } from '../../hex/scene.js';
import { percent } from '../../input/numbers.js';
import { howItEnded } from '../../tanktics/game/briefing.js';
import type { GameEvent } from '../../tanktics/game/events.js';
import { keysToLookWithAll } from '../../tanktics/game/looking.js';
import { TURN_LEFT, TURN_RIGHT } from '../../tanktics/game/movement.js';
import { resultText } from '../../tanktics/game/port/turn.js';
import { targetsFor } from '../../tanktics/game/preview.js';
import { digitOf, germanType } from '../../tanktics/game/rules.js';
import { unitLetter } from '../../tanktics/game/units.js';
import type { PlayerView } from '../../tanktics/game/view.js';
import { describeDraft, driveTo, keysToSelect, readyUnits, turned } from './draft.js';
import { NewsPanel } from './news-panel.js';

export interface OrdersProps {
  readonly view: PlayerView;
  readonly draft: string;
  readonly news: readonly GameEvent[];
  readonly refusal: string | undefined;
  onDraft(draft: string): void;
  /** Gives the draft, or another line at once. */
  onConfirm(line: string): void;
  onCancel(): void;
  onKeys(keys: string): void;
}

const ARROWS = '↑↗↘↓↙↖';

function Action({ label, run, disabled }: { label: string; run(): void; disabled?: boolean }): JSX.Element {
  return (
    <button type="button" disabled={disabled} onClick={run}>
      {label}
    </button>
  );
}

function UnitOrders({ view, draft, onDraft, onConfirm, unit }: OrdersProps & { unit: number }): JSX.Element {
  const attacks = targetsFor(view, unit).flatMap(({ contact, odds }) => {
    const letter = unitLetter(contact.enemy);
    const ram = driveTo(view, unit, contact.hex);
    return [[`Fire at ${letter}, ${percent(odds)}`, `F${letter}`], ...(ram ? [[`Ram ${letter}`, ram]] : [])];
  });
  return (
    <>
      <Action label="Look" disabled={view.players[unit].looked} run={() => onConfirm('L')} />
      {attacks.map(([label, order]) => (
        <Action key={label} label={label} run={() => onDraft(order)} />
      ))}
      <Action label="↺ Turn left" run={() => onDraft(turned(draft, TURN_LEFT))} />
      <Action label="↻ Turn right" run={() => onDraft(turned(draft, TURN_RIGHT))} />
      <Action label="Pass" run={() => onDraft('0')} />
    </>
  );
}

function ForceOrders({ view, onDraft, onKeys }: OrdersProps): JSX.Element {
  const looks = keysToLookWithAll(view);
  const ready = readyUnits(view);
  const endGame = (): void => {
    // The game takes Q only as a unit's order.
    if (view.prompt.kind === 'unit') onKeys(keysToSelect(view, ready[0]));
    onDraft('Q');
  };
  return (
    <>
      <Action label="Look with all" disabled={looks === ''} run={() => onKeys(looks)} />
      <Action label="End game" disabled={ready.length === 0} run={endGame} />
    </>
  );
}

function guidance(view: PlayerView): string {
  const { prompt, result, players } = view;
  if (result) return resultText(result);
  if (!('unit' in prompt))
    return readyUnits(view).length > 0
      ? 'Pick a unit, or type its letter.'
      : 'Every unit has had its order. End the turn.';
  const { name, moves } = germanType(players[prompt.unit].type);
  const unit = `${unitLetter(prompt.unit)}, ${name}`;
  if (prompt.kind === 'place') return `${unit}: pick its hex, in columns H-L. The enemy comes from the east.`;
  if (prompt.kind === 'facing') return `${unit}: which way does it face?`;
  return `${unit}: ${players[prompt.unit].looked ? '' : 'look first, then '}${moves > 0 ? 'pick a hex or a target' : 'pick a target'}, or type an order.`;
}

export function OrdersPanel(props: OrdersProps): JSX.Element {
  const { view, draft, news, refusal, onConfirm, onCancel, onKeys } = props;
  const { prompt, result } = view;
  const isOurTurn = prompt.kind === 'unit' || prompt.kind === 'order';
  return (
    <section class="panel orders" aria-label="Orders">
      <div class="guidance" aria-live="polite">
        {draft !== '' ? (
          <div class="draft row">
            <span>{describeDraft(view, draft)}</span>
            <button type="button" class="primary" onClick={() => onConfirm(draft)}>
              Confirm
            </button>
            <Action label="Cancel" run={onCancel} />
          </div>
        ) : (
          <p class={refusal ? 'refusal' : result && 'verdict'}>{refusal ? `✕ ${refusal}` : guidance(view)}</p>
        )}
        {result && <p class="ending">{howItEnded(view)}</p>}
      </div>
      {(isOurTurn || prompt.kind === 'facing') && (
        // A new key scrolls the row back to its start.
        <div class={`row actions${isOurTurn ? '' : ' facings'}`} key={'unit' in prompt && prompt.unit}>
          {prompt.kind === 'order' && <UnitOrders {...props} unit={prompt.unit} />}
          {isOurTurn && <ForceOrders {...props} />}
          {prompt.kind === 'facing' &&
            DIRECTIONS.map((direction) => (
              <Action
                key={direction}
                label={`${ARROWS[direction - 1]} ${COMPASS[direction - 1]}`}
                run={() => onKeys(String(digitOf(direction, view.rules)))}
              />
            ))}
        </div>
      )}
      <NewsPanel view={view} news={news} />
    </section>
  );
}
