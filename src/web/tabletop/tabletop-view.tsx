/** The Tabletop tab: it holds the match, keeps it in the browser, and shows the start form, the game or the sheets. */

import type { JSX } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';
import { messageOf } from '../../input/errors.js';
import { Seat } from '../../tabletop/kit/seat.js';
import { formatMatch, formatMatchLink, parseMatch, parseMatchLink, type SavedMatch } from '../../tabletop/save.js';
import { storedText, storeText } from '../browser-storage.js';
import { download, readFileText } from '../files.js';
import { shareLink } from '../links.js';
import type { Notice } from '../play/use-table.js';
import { MatchSheets } from './match-sheets.js';
import { MatchView } from './match-view.js';
import { StartForm } from './start-form.js';
import './tabletop.css';

const STORAGE_KEY = 'tanktics.tabletop';

export interface TabletopViewProps {
  readonly active: boolean;
  readonly file?: File;
  readonly link?: { readonly fragment: string };
  onShow(): void;
  onNotice(notice: Notice | undefined): void;
}

function seatAt({ match, people }: SavedMatch): Seat {
  const seat = new Seat(match, people);
  // It cannot be known who is looking.
  seat.isCovered = match.rules.hasSecrets && people.length > 1 && match.orders.length > 0 && !match.state.ending;
  return seat;
}

function storedSeat(): { seat?: Seat; notice?: Notice } {
  const text = storedText(STORAGE_KEY);
  try {
    return text === undefined ? {} : { seat: seatAt(parseMatch(text)) };
  } catch (error) {
    const action = { label: 'Download it', run: () => download('tabletop-unreadable.save.json', text ?? '') };
    return { notice: { text: `The game kept here cannot be opened: ${messageOf(error)}`, action } };
  }
}

export function TabletopView({ active, file, link, onShow, onNotice }: TabletopViewProps): JSX.Element {
  const [first] = useState(storedSeat);
  const [{ seat, serial }, setTable] = useState({ seat: first.seat, serial: 0 });
  const [page, setPage] = useState<'game' | 'start' | 'print'>('game');
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const tell = (error: unknown): void => onNotice({ text: messageOf(error) });
  const keep = (kept: Seat): void => {
    if (!storeText(STORAGE_KEY, formatMatch(kept)))
      onNotice({ text: 'This browser will not keep the game, so save it to a file before you leave.' });
  };
  const lay = (next: Seat, previous: Seat | undefined = seat): void => {
    const isUnderWay = previous !== undefined && previous.match.orders.length > 0 && !previous.match.state.ending;
    onNotice(
      isUnderWay
        ? {
            text: 'This took the place of a game in progress.',
            action: { label: 'Go back to it', run: () => lay(previous, next) },
          }
        : undefined,
    );
    setTable((old) => ({ seat: next, serial: old.serial + 1 }));
    setPage('game');
    keep(next);
    onShow();
  };
  const open = async (read: () => SavedMatch | Promise<SavedMatch>): Promise<void> => {
    try {
      lay(seatAt(await read()));
    } catch (error) {
      tell(error);
    }
  };
  const openFile = (chosen: File): Promise<void> => open(() => readFileText(chosen, parseMatch));
  useEffect(() => void (first.notice && onNotice(first.notice)), []);
  useEffect(() => void (file && openFile(file)), [file]);
  useEffect(() => void (link && open(() => parseMatchLink(link.fragment))), [link]);

  if (!seat || page === 'start')
    return <StartForm onStart={open} onFile={openFile} onError={tell} onCancel={seat && (() => setPage('game'))} />;
  const { match } = seat;
  if (page === 'print' && active) return <MatchSheets match={match} onClose={() => setPage('game')} />;
  const act = (change: () => void): boolean => {
    const given = match.orders.length;
    try {
      change();
      return true;
    } catch (error) {
      tell(error);
      return false;
    } finally {
      if (match.orders.length > given) keep(seat);
      redraw(undefined);
    }
  };
  return (
    <MatchView key={serial} seat={seat} act={act}>
      <button type="button" onClick={() => setPage('start')}>
        New game
      </button>
      <button
        type="button"
        onClick={() =>
          download(`${match.rules.name}-${match.setting.seed}-turn-${match.state.turn}.save.json`, formatMatch(seat))
        }
      >
        Save
      </button>
      <button type="button" onClick={async () => onNotice(await shareLink(formatMatchLink(seat)))}>
        Link
      </button>
      <button type="button" onClick={() => setPage('print')}>
        Tables and printing
      </button>
    </MatchView>
  );
}
