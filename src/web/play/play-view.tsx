/** The board with the game beside it. Every click becomes keys, which the Atari's screen shows being obeyed. */

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { hexLabel } from '../../hex/labels.js';
import { autoplay } from '../../tanktics/game/auto/autoplay.js';
import type { GameEvent } from '../../tanktics/game/events.js';
import { completeForces } from '../../tanktics/game/forces.js';
import type { Game } from '../../tanktics/game/game.js';
import { roseDigits, sceneMapOf } from '../../tanktics/game/scene.js';
import { Board } from '../board/index.js';
import { AtariScreen } from '../screen/atari-screen.js';
import { END_TURN_DRAFT, readyUnits } from './draft.js';
import { ForcesPanel } from './forces-panel.js';
import { HelpDialog } from './help-dialog.js';
import { OrdersPanel } from './orders-panel.js';
import { overlayOf } from './overlay.js';
import { RecentList } from './recent-list.js';
import { SetUpForm } from './set-up-form.js';
import { useOrders } from './use-orders.js';
import { useSingleClicks } from './use-single-clicks.js';
import type { GameTable } from './use-table.js';
import { useTypedKeys } from './use-typed-keys.js';
import './play.css';

interface Props {
  readonly table: GameTable;
  readonly active: boolean;
  onMessage(text?: string): void;
}

function playTurn(game: Game): GameEvent[] {
  const happened: GameEvent[] = [];
  for (const { events } of autoplay(game, completeForces({}))) {
    happened.push(...events);
    if (events.some(({ type }) => type === 'turn')) break;
  }
  return happened;
}

export function PlayView({ table, active, onMessage }: Props): JSX.Element {
  const { game, view, news, refusal, setUp } = table;
  const { draft, whyNot, setDraft, confirm, cancel, select, pick, send, press } = useOrders(table);
  const help = useRef<HTMLDialogElement>(null);
  const lastKey = useRef('');
  const isSettingUp = !view.objective || setUp !== undefined;
  const ground = setUp ?? game;
  const battle = ground.map === game.map && { objective: view.objective, ...overlayOf(view, draft, news) };

  const showHelp = (): void => help.current?.showModal();
  const onKey = (key: string): void => {
    // People press Enter after X out of habit, and that should not clear the result that X brought up.
    const isHabit = key === '\n' && lastKey.current === 'X';
    lastKey.current = key;
    if (!game.view.result) press(key);
    else if (!isHabit) table.changeSetUp();
  };
  useTypedKeys(active && !setUp, { onKey, onEscape: cancel, onHelp: showHelp });
  useSingleClicks(active, () => [game, game.keys, isSettingUp]);

  const isOurTurn = view.prompt.kind === 'unit' || view.prompt.kind === 'order';
  const screen = (
    <AtariScreen
      memory={game.rig.atari.memory}
      revision={game.keys.length + game.seed}
      showCursor
      label="The Atari's screen"
    />
  );
  return (
    <div class="play">
      <div class="play-board">
        <Board
          map={sceneMapOf(ground.map)}
          rose={roseDigits(ground.rules)}
          {...battle}
          focus={battle && view.prompt.kind === 'order' ? view.players[view.prompt.unit].hex : undefined}
          onPick={isSettingUp || view.result ? undefined : pick}
          label="The battlefield"
        />
      </div>
      <div class="play-side">
        {isSettingUp ? (
          <SetUpForm
            key={game}
            seed={view.objective ? undefined : game.seed}
            ground={ground}
            onGround={table.changeSetUp}
            onStart={table.start}
            onCancel={view.objective && table.leaveSetUp}
            onMessage={onMessage}
          >
            <RecentList current={game} onResume={table.resume} onMessage={onMessage} />
          </SetUpForm>
        ) : (
          <div class="play-controls">
            <ForcesPanel view={view} onSelect={select}>
              {view.prompt.kind === 'facing' && (
                <button type="button" onClick={cancel}>
                  Take back {hexLabel(view.players[view.prompt.unit].hex)}
                </button>
              )}
              <button
                type="button"
                class={isOurTurn && readyUnits(view).length === 0 ? 'primary' : undefined}
                disabled={!isOurTurn}
                onClick={() => (readyUnits(view).length > 0 ? setDraft(END_TURN_DRAFT) : confirm(END_TURN_DRAFT))}
              >
                End turn
              </button>
              <button type="button" disabled={view.result !== undefined} onClick={() => table.act(playTurn)}>
                Play this turn for me
              </button>
              <button type="button" class={view.result && 'primary'} onClick={() => table.changeSetUp()}>
                New game
              </button>
              <button type="button" onClick={showHelp}>
                Help
              </button>
            </ForcesPanel>
            <OrdersPanel
              view={view}
              draft={draft}
              news={news}
              refusal={whyNot || refusal}
              onDraft={setDraft}
              onConfirm={confirm}
              onCancel={cancel}
              onKeys={send}
            />
          </div>
        )}
        {view.scenario > 0 && !setUp && <div class="play-screen">{screen}</div>}
      </div>
      <HelpDialog handle={help} view={view} />
    </div>
  );
}
