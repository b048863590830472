/** A match: the board, with the orders, the pieces and the reports beside it or below. */

import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Hex } from '../../hex/geometry.js';
import type { LogEntry } from '../../tabletop/kit/match.js';
import { matchHeadline, type Seat, sceneOf } from '../../tabletop/kit/seat.js';
import { Board } from '../board/index.js';
import { OrderPicker, PieceList, TypedOrder } from './order-controls.js';

interface Props {
  readonly seat: Seat;
  /** Makes a change to the seat and shows it, or says why it could not be made. */
  act(change: () => void): boolean;
  readonly children: ComponentChildren;
}

const MOST_REPORTS = 400;

/** The newest first. */
function Reports({ entries, news }: { entries: readonly LogEntry[]; news: readonly LogEntry[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section class="panel tabletop-reports" aria-label="Reports" tabIndex={0}>
      <h3>Reports, newest first</h3>
      {entries
        .slice(-MOST_REPORTS)
        .toReversed()
        .map((entry) => (
          <p class={news.includes(entry) ? undefined : 'faint'}>
            <small>{entry.turn}</small> {entry.text}
          </p>
        ))}
    </section>
  );
}

export function MatchView({ seat, act, children }: Props): JSX.Element {
  const { match, side, situation } = seat;
  const { ending, turn } = match.state;
  const [replayTurn, setReplayTurn] = useState<number>();
  const past = useMemo(() => (replayTurn === undefined ? undefined : match.atTurn(replayTurn)), [replayTurn]);
  const headline = matchHeadline(past ?? match);
  // The view moves when the phase or the selection changes, and never under a finger that is about to tap again.
  const lead = situation.takesGroups ? '' : seat.selected[0];
  const focus = useMemo(() => situation.pieces.find(({ id }) => id === lead)?.hex ?? seat.heart, [headline, lead]);
  if (seat.isCovered) {
    const uncover = (): void => {
      seat.isCovered = false;
    };
    return (
      <div class="tabletop-start panel">
        <h2>Pass the screen to {match.rules.sides[side]}</h2>
        <p>{headline}</p>
        <button type="button" class="primary" onClick={() => act(uncover)}>
          I am {match.rules.sides[side]}
        </button>
      </div>
    );
  }
  const pick = (hex: Hex): boolean => act(() => seat.pick(hex));
  const isPlaying = !ending && !past;
  return (
    <div class="tabletop-game">
      <Board
        {...(past ? sceneOf(past, side) : seat.scene())}
        focus={focus}
        onPick={isPlaying ? pick : undefined}
        label="The battlefield"
      />
      <div class="tabletop-side">
        <section class="panel tabletop-orders" aria-label="Orders">
          <h2>{headline}</h2>
          {ending && !past && (
            <p class="tabletop-ending" role="status">
              {ending.text}
            </p>
          )}
          {isPlaying && <OrderPicker seat={seat} act={act} />}
          {isPlaying && <PieceList seat={seat} act={act} />}
          {(past ? past.rules.situation(past.viewOf(side)) : situation).facts.map((fact) => (
            <p class="faint">{fact}</p>
          ))}
        </section>
        <Reports
          entries={(past ?? match).logFor(side)}
          news={past ? past.log.filter((entry) => entry.turn === past.state.turn - 1) : seat.news}
        />
        <div class="panel row">
          {isPlaying && <TypedOrder seat={seat} act={act} />}
          {turn > 1 && (
            <label class="row tabletop-replay">
              Replay
              <input
                type="range"
                min={1}
                max={turn + 1}
                value={replayTurn ?? turn + 1}
                onInput={({ currentTarget: { valueAsNumber } }) =>
                  setReplayTurn(valueAsNumber > turn ? undefined : valueAsNumber)
                }
              />
              {past && (
                <button type="button" onClick={() => setReplayTurn(undefined)}>
                  Back to now
                </button>
              )}
            </label>
          )}
          {children}
        </div>
      </div>
    </div>
  );
}
