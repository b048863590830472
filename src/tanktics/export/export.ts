/** The reconstruction as files for a real Atari: two SAVEd programs, a disk and a tape. */

import { saveFileOf } from '../../basic/text/index.js';
import type { MediaFile } from '../../media/volume.js';
import { writeAtr } from '../../media/write-disk.js';
import { writeCas } from '../../media/write-tape.js';
import { RECONSTRUCTION } from '../routines/reconstruction.generated.js';
import { type RomSet, SPARE_PAGES } from '../routines/rom-set.js';
import { gameValues } from './game-values.js';
import { type ExportMedium, loaderValues } from './loader-values.js';
import { LOADER_SOURCE, MAIN_SOURCE } from './sources.generated.js';
import { fillIn } from './template.js';

export interface ExportOptions {
  readonly rom?: RomSet;
  /** Without one, the game seeds itself from the Atari's clock. */
  readonly seed?: number;
  /** Between RAMTOP and the block. */
  readonly sparePages?: number;
}

/** The loader, then BASIC-II. */
export function exportedPrograms(
  { rom = RECONSTRUCTION, seed, sparePages = SPARE_PAGES }: ExportOptions,
  medium: ExportMedium,
): MediaFile[] {
  const shared = { ...rom.layout.variables, sparePages };
  return [
    { name: 'TANKTICS.BAS', bytes: saveFileOf(fillIn(LOADER_SOURCE, { ...shared, ...loaderValues(rom, medium) })) },
    { name: 'MAIN.BAS', bytes: saveFileOf(fillIn(MAIN_SOURCE, { ...shared, ...gameValues(rom, seed) })) },
  ];
}

export function exportFiles(options: ExportOptions = {}): Record<string, Uint8Array> {
  const programs = exportedPrograms(options, 'disk');
  return {
    ...Object.fromEntries(programs.map(({ name, bytes }) => [name, bytes])),
    'tanktics.atr': writeAtr(programs),
    'tanktics.cas': writeCas(exportedPrograms(options, 'tape')),
  };
}
