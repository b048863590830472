/** The choice of model, television, ROMs and other disks. A change switches the machine off and on. */

import type { JSX } from 'preact';
import { printable, within } from '../../input/text.js';
import { MODEL_NAMES, type ModelName } from '../../machine/models.js';
import { FileButton } from '../file-button.js';
import type { Launch } from './launch.js';
import { openDisk, readFile } from './opening.js';
import { osSlotOf, type RomSlot, withRom } from './settings.js';
import type { Session } from './use-session.js';

const MODELS: Readonly<Record<ModelName, string>> = {
  '800': 'Atari 800',
  '800xl': 'Atari 800XL',
  '130xe': 'Atari 130XE',
};
const MOST_OTHER_DISKS = 3;
const STARTS: Readonly<Record<string, Launch['boot']>> = {
  'Start as usual': undefined,
  'Only boot, with BASIC': { hasBasic: true },
  'Only boot, without BASIC': { hasBasic: false },
};

function StartChoice({ session: { launch, restart } }: { session: Session }): JSX.Element | null {
  if (!launch?.medium || launch.medium.kind === 'file') return null;
  const names = Object.keys(STARTS);
  return (
    <select
      aria-label="Start"
      value={names.find((name) => STARTS[name]?.hasBasic === launch.boot?.hasBasic)}
      onChange={({ currentTarget }) => restart({ boot: STARTS[currentTarget.value], program: undefined })}
    >
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function Part({ kind, name, onRemove }: { kind: string; name?: string; onRemove(): void }): JSX.Element {
  return (
    <li>
      <span class="faint">{kind}</span>
      <span>{printable(name ?? 'Built in')}</span>
      {name && (
        <button type="button" aria-label={`Remove ${printable(name)}`} onClick={onRemove}>
          Remove
        </button>
      )}
    </li>
  );
}

export function MachinePanel({ session, onError }: { session: Session; onError(error: unknown): void }): JSX.Element {
  const { settings, launch, restart } = session;
  const { model, isPal, hasArtifacts, roms } = settings;
  const disks = launch?.disks ?? [];
  const rom = (kind: string, slot: RomSlot): JSX.Element => (
    <Part
      kind={kind}
      name={roms[slot]?.name}
      onRemove={() => restart({}, { ...settings, roms: { ...roms, [slot]: undefined } })}
    />
  );
  const addRoms = async (files: readonly File[]): Promise<void> => {
    const images = await Promise.all(files.map((file) => readFile(file)));
    restart(
      {},
      images.reduce((next, { name, bytes }) => within(name, () => withRom(next, bytes)), settings),
    );
  };
  const addDisk = async (file: File): Promise<void> => restart({ disks: [...disks, openDisk(await readFile(file))] });
  return (
    <section class="panel program-machine" aria-label="Machine">
      <h3>Machine</h3>
      <div class="row program-buttons">
        <select
          aria-label="Model"
          value={model ?? ''}
          onChange={({ currentTarget }) =>
            restart({}, { ...settings, model: MODEL_NAMES.find((name) => name === currentTarget.value) })
          }
        >
          <option value="">Usual model</option>
          {Object.entries(MODELS).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        <select
          aria-label="Television"
          value={isPal ? 'PAL' : 'NTSC'}
          onChange={({ currentTarget }) => restart({}, { ...settings, isPal: currentTarget.value === 'PAL' })}
        >
          <option value="NTSC">NTSC, 60 Hz</option>
          <option value="PAL">PAL, 50 Hz</option>
        </select>
      </div>
      <label class="row" hidden={isPal}>
        <input
          type="checkbox"
          checked={hasArtifacts}
          onChange={() => session.setSettings({ ...settings, hasArtifacts: !hasArtifacts })}
        />
        Artifact colours, as on a television
      </label>
      <StartChoice session={session} />
      <ul>
        {rom('OS', osSlotOf(model))}
        {rom('BASIC', 'basic')}
        {disks.map((disk, index) => (
          <Part
            key={disk}
            kind="Disk"
            name={disk.name}
            onRemove={() => restart({ disks: disks.toSpliced(index, 1) })}
          />
        ))}
      </ul>
      <div class="row program-buttons">
        <FileButton takesSeveral onFile={(...files) => addRoms(files).catch(onError)}>
          Add a ROM
        </FileButton>
        {launch && disks.length < MOST_OTHER_DISKS && (
          <FileButton onFile={(file) => addDisk(file).catch(onError)}>Add a disk</FileButton>
        )}
      </div>
    </section>
  );
}
