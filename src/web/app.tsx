/** The shell: five views that all stay alive, one message line, and a place to drop files. */

import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../input/errors.js';
import { parseSave } from '../tanktics/game/save.js';
import { FileButton } from './file-button.js';
import { kindOf, readFileText } from './files.js';
import { checkTrace, Inspector, type InspectSource } from './inspect/index.js';
import { KeepButtons } from './play/keep-buttons.js';
import { PlayView } from './play/play-view.js';
import { type Notice, useTable } from './play/use-table.js';
import { PrintView } from './print/print-view.js';
import { LazyProgramView } from './program/lazy-program-view.js';
import { LazyTabletopView } from './tabletop/lazy-tabletop-view.js';
import { TraceSwitch } from './trace-switch.js';
import './styles/app.css';

const TABS = ['Play', 'Inspect', 'Run a program', 'Print', 'Tabletop'] as const;
type Tab = (typeof TABS)[number];

function useDroppedFiles(open: (...files: File[]) => void): void {
  useEffect(() => {
    const allow = (event: DragEvent): void => event.preventDefault();
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) open(...files);
    };
    addEventListener('dragover', allow);
    addEventListener('drop', drop);
    return () => {
      removeEventListener('dragover', allow);
      removeEventListener('drop', drop);
    };
  }, [open]);
}

export function App(): JSX.Element {
  const [tab, setTab] = useState<Tab>('Play');
  const [notice, setNotice] = useState<Notice>();
  const [programFiles, setProgramFiles] = useState<readonly File[]>();
  const [tabletopFile, setTabletopFile] = useState<File>();
  const [programCalls, setProgramCalls] = useState<InspectSource>();
  /** The inspector follows whichever of these was last in use, unless it is showing a trace. */
  const [followed, setFollowed] = useState<'game' | 'program'>('game');
  const [trace, setTrace] = useState<InspectSource>();
  const [isTraceShown, setTraceShown] = useState(false);
  const table = useTable(setNotice);
  const { game } = table;
  const { map, rules } = table.setUp ?? game;
  const gameSource = useMemo<InspectSource>(() => ({ kind: 'game', game }), [game]);
  const source = isTraceShown ? trace : followed === 'program' ? programCalls : gameSource;
  const tell = (text?: string): void => setNotice(text === undefined ? undefined : { text });

  const show = (next: Tab): void => {
    if (next === 'Play') setFollowed('game');
    if (next === 'Run a program' && programCalls) setFollowed('program');
    setTab(next);
  };
  const open = async (...files: File[]): Promise<void> => {
    const [file] = files;
    setNotice(undefined);
    try {
      const kind = files.length > 1 ? 'program' : await kindOf(file);
      if (kind === 'program') setProgramFiles(files);
      else if (kind === 'tabletop') setTabletopFile(file);
      else if (kind === 'trace') {
        await checkTrace(file);
        setTrace({ kind, file });
        setTraceShown(true);
        setTab('Inspect');
      } else {
        table.resume(await readFileText(file, parseSave));
        show('Play');
      }
    } catch (error) {
      tell(messageOf(error));
    }
  };
  useDroppedFiles(open);

  return (
    <div class="app">
      <header>
        <h1>
          TANKTICS <small>a reconstruction</small>
        </h1>
        <nav aria-label="Views">
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === tab ? 'page' : undefined}
              onClick={() => show(name)}
            >
              {name}
            </button>
          ))}
        </nav>
        <div class="row">
          {tab === 'Play' && table.view.scenario > 0 && <KeepButtons game={game} onNotice={setNotice} />}
          <FileButton takesSeveral onFile={open}>
            Open a file
          </FileButton>
        </div>
      </header>
      <main>
        <div class="view" hidden={tab !== 'Play'}>
          <PlayView table={table} active={tab === 'Play'} onMessage={tell} />
        </div>
        <div class="view" hidden={tab !== 'Inspect'}>
          {trace && <TraceSwitch isShown={isTraceShown} other={followed} onShow={setTraceShown} />}
          <Inspector source={source} active={tab === 'Inspect'} onMessage={tell} />
        </div>
        <div class="view" hidden={tab !== 'Run a program'}>
          <LazyProgramView
            files={programFiles}
            active={tab === 'Run a program'}
            onOpened={() => {
              tell();
              setTab('Run a program');
            }}
            onShow={() => show('Run a program')}
            onMessage={tell}
            onCalls={(calls) => {
              setProgramCalls({ kind: 'program', calls });
              setFollowed('program');
              setTraceShown(false);
            }}
            onInspect={() => {
              setTraceShown(false);
              setTab('Inspect');
            }}
          />
        </div>
        <div class={`view${tab === 'Print' ? '' : ' off-screen'}`}>
          {/* That view has sheets of its own to print. */}
          {tab !== 'Tabletop' && <PrintView map={map} rules={rules} />}
        </div>
        <div class="view" hidden={tab !== 'Tabletop'}>
          <LazyTabletopView
            file={tabletopFile}
            active={tab === 'Tabletop'}
            onShow={() => setTab('Tabletop')}
            onNotice={setNotice}
          />
        </div>
      </main>
      <div role="alert">{notice && <NoticeBar notice={notice} onClose={() => setNotice(undefined)} />}</div>
    </div>
  );
}

function NoticeBar({ notice: { text, action, link }, onClose }: { notice: Notice; onClose(): void }): JSX.Element {
  return (
    <div class="notice panel row">
      <span>{text}</span>
      {link && (
        <input
          readOnly
          aria-label="Link to this game"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      {action && (
        <button type="button" onClick={action.run}>
          {action.label}
        </button>
      )}
      <button type="button" onClick={onClose}>
        Dismiss
      </button>
    </div>
  );
}
