/** The files on the disk or tape, and those that programs have written. */

import type { JSX } from 'preact';
import { printable } from '../../input/text.js';
import type { MediaFile } from '../../media/volume.js';
import { download } from '../files.js';
import type { Launch } from './launch.js';

interface MediumProps {
  readonly launch: Launch;
  onImage(path: string): void;
  onProgram(name: string): void;
}

interface RowProps {
  readonly name: string;
  readonly detail?: string;
  readonly isCurrent?: boolean;
  readonly verb?: string;
  onUse(): void;
}

function detailOf({ bytes, damage }: MediaFile): string {
  return `${bytes.length.toLocaleString('en')} bytes${damage ? `, damaged: ${printable(damage)}` : ''}`;
}

function FileRow({ name, detail, isCurrent, verb, onUse }: RowProps): JSX.Element {
  return (
    <li aria-current={isCurrent}>
      <span class="program-file-name">{printable(name)}</span>
      <span class="faint">{detail}</span>
      {verb && (
        <button type="button" aria-label={`${verb} ${printable(name)}`} onClick={onUse}>
          {verb}
        </button>
      )}
    </li>
  );
}

export function MediumFiles({ launch, onImage, onProgram }: MediumProps): JSX.Element {
  const { title, medium, archive, volume, programs, program } = launch;
  return (
    <section class="panel program-files" aria-label="Files">
      <h3>Files</h3>
      <p>
        <strong>{printable(archive?.file.name ?? title)}</strong>{' '}
        <span class="faint">{printable(medium?.description ?? '')}</span>
      </p>
      {volume.notes?.map((text) => (
        <p key={text} class="faint">
          {printable(text)}
        </p>
      ))}
      <ul>
        {archive?.images.map((path) => (
          <FileRow key={path} name={path} isCurrent={path === archive.image} verb="Open" onUse={() => onImage(path)} />
        ))}
        {volume.files.map((each) => (
          <FileRow
            key={each.name}
            name={each.name}
            detail={detailOf(each)}
            isCurrent={each.name === program}
            verb={programs.has(each.name) ? 'Run' : undefined}
            onUse={() => onProgram(each.name)}
          />
        ))}
      </ul>
    </section>
  );
}

export function WrittenFiles({ files }: { readonly files: readonly MediaFile[] }): JSX.Element {
  return (
    <section class="panel program-files" aria-label="Written files" hidden={files.length === 0}>
      <h3>Written files</h3>
      <p class="faint">These last until you close or reload the page.</p>
      <ul>
        {files.map((file) => (
          <FileRow
            key={file.name}
            name={file.name}
            detail={detailOf(file)}
            verb="Download"
            onUse={() => download(file.name, file.bytes.slice())}
          />
        ))}
      </ul>
    </section>
  );
}
