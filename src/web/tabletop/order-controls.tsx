/** Giving orders: by picking from those on offer, or by typing them. */

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../input/errors.js';
import { AUTO_ORDER, type Seat } from '../../tabletop/kit/seat.js';

interface Props {
  readonly seat: Seat;
  act(change: () => void): boolean;
}

export function OrderPicker({ seat, act }: Props): JSX.Element {
  const { choices, picked, selected, situation } = seat;
  const lastClick = useRef(0);
  // The second click of a double click would land on a button of the next phase.
  const give = (order: string, { detail, timeStamp }: MouseEvent): void => {
    if (detail > 1 && timeStamp - lastClick.current < 400) return;
    lastClick.current = timeStamp;
    act(() => seat.give(order));
  };
  const isIdle = !picked && selected.length === 0;
  return (
    <>
      {!picked && <p>{situation.advice}</p>}
      <div class="row">
        {choices.map(({ order, summary }, index) => (
          <button
            key={order}
            type="button"
            class={picked && index === 0 ? 'primary' : undefined}
            onClick={(event) => give(order, event)}
          >
            {summary}
          </button>
        ))}
        {isIdle ? (
          <button type="button" onClick={(event) => give(AUTO_ORDER, event)}>
            Play this phase for me
          </button>
        ) : (
          <button type="button" onClick={() => act(() => seat.cancel())}>
            {picked ? 'Cancel' : 'Deselect'}
          </button>
        )}
      </div>
    </>
  );
}

export function PieceList({ seat, act }: Props): JSX.Element {
  const { pieces, takesGroups } = seat.situation;
  return (
    <div class="tabletop-pieces">
      {takesGroups && pieces.length > 1 && (
        <button type="button" onClick={() => act(() => seat.select(pieces.map(({ id }) => id)))}>
          <strong>All</strong>
        </button>
      )}
      {pieces.map(({ id, text }) => (
        <button
          key={id}
          type="button"
          aria-pressed={seat.selected.includes(id)}
          onClick={() => act(() => seat.toggle(id))}
        >
          <strong>{id}</strong> <small>{text}</small>
        </button>
      ))}
    </div>
  );
}

function readingOf({ match }: Seat, order: string): string {
  try {
    return order.trim() === '' || order === AUTO_ORDER ? '' : match.read(order).summary;
  } catch (error) {
    return messageOf(error);
  }
}

export function TypedOrder({ seat, act }: Props): JSX.Element {
  const [order, setOrder] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    if (act(() => seat.give(order))) setOrder('');
  };
  return (
    <form class="tabletop-typed" onSubmit={submit}>
      <input
        aria-label="Type an order"
        placeholder="Or type an order"
        autocapitalize="off"
        autocomplete="off"
        value={order}
        onInput={({ currentTarget }) => setOrder(currentTarget.value)}
      />
      <small aria-live="polite">{readingOf(seat, order)}</small>
    </form>
  );
}
