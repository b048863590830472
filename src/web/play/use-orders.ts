/** Turns picks, buttons and typing into a draft, and a confirmed draft into keys. */

import { type Hex, sameHex } from '../../hex/geometry.js';
import { isMoveOrder } from '../../tanktics/game/movement.js';
import {
  draftForHex,
  END_TURN_DRAFT,
  explainUnreachableHex,
  keysToConfirm,
  keysToErase,
  keysToSelect,
  readyUnits,
} from './draft.js';
import { useDraft } from './use-draft.js';
import type { GameTable } from './use-table.js';

const LOOK = 'L';
/** A whole move, shot or pass. */
const UNIT_ORDER = /^([1-8]+|F[A-P]|0)$/;

export interface Orders {
  readonly draft: string;
  readonly whyNot: string;
  setDraft(line: string): void;
  confirm(line: string): void;
  /** Takes back the draft; without one, the choice of unit or the hex just placed. */
  cancel(): void;
  select(unit: number): void;
  pick(hex: Hex): void;
  /** Keys from a button. The drafted order stays, unless they end its unit's chance to give it. */
  send(keys: string): void;
  /** A key from the keyboard. */
  press(key: string): void;
}

export function useOrders({ game, act, takeBackHex }: GameTable): Orders {
  const { picked, setPicked } = useDraft(game);
  const draft = (): string => picked().line || game.view.typed;
  const type = (keys: string): void => act((played) => played.type(keys));

  const send = (keys: string): void => {
    const { prompt, turn } = game.view;
    const line = picked().waiting || draft();
    type(keys);
    const after = game.view;
    if (prompt.kind !== 'order' || !UNIT_ORDER.test(line)) return;
    if (after.turn !== turn || !readyUnits(after).includes(prompt.unit)) return;
    if (after.prompt.kind !== 'order' || after.prompt.unit !== prompt.unit) type(keysToSelect(after, prompt.unit));
    setPicked({ line });
  };
  const confirm = (line: string): void => (line === LOOK ? send : type)(keysToConfirm(game.view, line));
  const setDraft = (line: string): void => {
    const move = picked().waiting || draft();
    setPicked({ line, waiting: [LOOK, END_TURN_DRAFT].includes(line) && isMoveOrder(move) ? move : '' });
  };
  const select = (unit: number): void => {
    const { view } = game;
    const isSelected = view.prompt.kind === 'order' && view.prompt.unit === unit;
    if (!isSelected) type(keysToSelect(view, unit));
  };
  const cancel = (): void => {
    const { view } = game;
    const { line, waiting } = picked();
    if (view.typed) type(keysToErase(view));
    if (line) setPicked({ line: waiting });
    else if (view.prompt.kind === 'facing') takeBackHex();
    else if (view.prompt.kind === 'order' && !view.typed) type('\n');
  };

  const pick = (hex: Hex): void => {
    const { view } = game;
    if (view.prompt.kind === 'facing') {
      const other = draftForHex({ ...view, prompt: { kind: 'place', unit: view.prompt.unit } }, hex);
      const isOther = other !== undefined && !sameHex(hex, view.players[view.prompt.unit].hex);
      const earlier = isOther && takeBackHex();
      if (earlier) setPicked({ line: other }, earlier);
      return;
    }
    const unit = readyUnits(view).find((index) => sameHex(view.players[index].hex, hex));
    const line = draftForHex(view, hex);
    if (unit !== undefined) select(unit);
    else if (line === undefined) setPicked({ whyNot: explainUnreachableHex(view, hex) });
    else if (line === draft()) confirm(line);
    else setDraft(line);
  };

  const enter = (): void => {
    // People press Enter after a unit's letter out of habit. Passed to the game, it would deselect the unit, and the
    // next digit would pick another.
    if (draft() !== '' || !/[A-H1-8]$/.test(game.keys)) confirm(draft());
  };
  const endTurn = (): void =>
    ['', END_TURN_DRAFT].includes(draft()) ? confirm(END_TURN_DRAFT) : setDraft(END_TURN_DRAFT);
  const press = (key: string): void => {
    const { view } = game;
    const { line } = picked();
    const isOrdering = view.prompt.kind === 'order';
    if (key === ' ') return;
    if (key === '\n') enter();
    else if (key === 'X' && isOrdering) endTurn();
    else if (key === LOOK && isOrdering && isMoveOrder(draft())) setDraft(LOOK);
    else if (isMoveOrder(line) && (key === '\b' || isMoveOrder(key))) type(keysToErase(view) + line + key);
    else if (key === '\b' && (line || view.prompt.kind === 'facing')) cancel();
    else type(line ? keysToErase(view) + key : key);
  };
  return { draft: draft(), whyNot: picked().whyNot, setDraft, confirm, cancel, select, pick, send, press };
}
