/** The invitation to bring a program, and the buttons that open one without dragging. */

import type { ComponentChildren, JSX } from 'preact';
import { FileButton } from '../file-button.js';
import { bareLaunch } from './launch.js';
import { demonstration, openFiles, reconstructionDisk } from './opening.js';
import type { Session } from './use-session.js';

interface Props {
  readonly onOpen: Session['open'];
}

export function OpenButtons({ onOpen }: Props): JSX.Element {
  return (
    <div class="row program-buttons">
      <FileButton takesSeveral onFile={(...files) => onOpen(() => openFiles(files))}>
        Choose a file
      </FileButton>
      <button type="button" onClick={() => onOpen(bareLaunch)}>
        Type in BASIC
      </button>
      <button type="button" onClick={() => onOpen(demonstration)}>
        See a demo
      </button>
      <button type="button" onClick={() => onOpen(reconstructionDisk)}>
        Try the reconstruction's own disk
      </button>
    </div>
  );
}

export function DropZone({ onOpen, children }: Props & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="program-welcome">
      <section class="panel program-drop" aria-label="Open a program">
        <svg viewBox="0 0 120 120" aria-hidden="true">
          <path
            d="M6 2h108a4 4 0 0 1 4 4v18h-6v9h6v81a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V6a4 4 0 0 1 4-4z"
            fill="var(--ink)"
          />
          <rect x="12" y="9" width="70" height="24" rx="2" fill="#fffdf5" />
          <path d="M12 14h70" stroke="var(--danger)" stroke-width="4" />
          <path d="M18 22h48M18 28h30" stroke="var(--rule)" stroke-width="2" />
          <circle cx="60" cy="60" r="19" fill="#6b5236" />
          <circle cx="60" cy="60" r="13" fill="var(--paper)" />
          <circle cx="85" cy="69" r="3" fill="var(--paper)" />
          <rect x="54" y="85" width="12" height="28" rx="6" fill="#6b5236" />
        </svg>
        <h2>Drop an Atari disk, tape, cartridge or program here</h2>
        <p>It runs in this page, in colour and with sound, and needs no ROM.</p>
        <OpenButtons onOpen={onOpen} />
        <p class="faint">
          ATR, ATX, XFD, DCM, CAS, XEX, CAR and ROM files, BASIC programs and suspended runs, loose or in a zip.
          <br />
          Nothing leaves your browser.
        </p>
      </section>
      {children}
    </div>
  );
}
