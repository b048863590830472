/** Decides how a medium is started on a user's ROMs: what is plugged in, what is held down, and what BASIC is told. */

import { programKind, readProgram, saveFileOf } from '../../basic/text/index.js';
import { basicImage, modelFor, osImage, type RomImage } from '../../firmware/rom-images.js';
import { InputError } from '../../input/errors.js';
import { printable, within } from '../../input/text.js';
import type { ModelName } from '../../machine/models.js';
import type { DiskMedium, Medium, TapeMedium } from '../../media/medium.js';
import { openVolume } from '../../media/open.js';
import { CONTROL, RECORD } from '../../media/tape-record.js';
import type { MediaFile, Volume } from '../../media/volume.js';
import { chooseProgram } from '../choose-program.js';
import { programWarnings } from '../program-warnings.js';
import type { RunSource } from '../runner.js';

export interface BootOptions {
  /** The image of an operating system: 10 KiB for the 800, or 16 KiB for the XL and XE. */
  readonly os: Uint8Array;
  /** It is put in for a BASIC program, a disk that holds one or only a DOS, no medium at all, or `boot`. */
  readonly basicRom?: Uint8Array;
  /** Without it, the 800 or the 800XL, whichever `os` is for. */
  readonly model?: ModelName;
  readonly pal?: boolean;
  readonly slowIo?: boolean;
  /** Only switch on, and start no BASIC program. */
  readonly boot?: boolean;
  /** Varies what RANDOM gives. */
  readonly seed?: number;
  /** Which BASIC program on a disk or tape. Without it, the one that starts the others. */
  readonly program?: string;
  /** D: for a loose file or a tape. */
  readonly disk?: Volume;
  /** For drives 2 to 4, or from drive 1 if the medium is not a disk or an XEX. */
  readonly disks?: readonly Medium[];
}

export interface BootPlan {
  readonly os: RomImage;
  readonly basic?: RomImage;
  readonly model: ModelName;
  readonly source: RunSource;
  readonly warnings: readonly string[];
  readonly disk?: DiskMedium;
  /** Wound on to the program. */
  readonly tape?: TapeMedium;
  readonly bootsTape?: boolean;
  /** For BASIC, one at each READY. The last starts the program. */
  readonly commands: readonly string[];
  /** If D: is ours: the program, as a SAVE file. */
  readonly served?: Uint8Array;
}

const DOS_FILE = /^DOS\.SYS$|\.DOS$/i;
const BASIC_LEFT_OUT = 'BASIC is left out, as no BASIC program was found on the disk: --boot puts it in';
const LONGEST_LINE = 128;
/** GRAPHICS 0 gives the program an empty screen. */
const RUN = 'GR.0:RUN';

/** A disk or tape that only boots has no files. */
export function volumeOf(medium: Medium | undefined): Volume {
  const kind = medium?.kind === 'disk' || medium?.kind === 'tape' ? medium.kind : 'file';
  const empty: Volume = { kind, description: medium?.description ?? 'no medium', files: [] };
  if (!medium || medium.kind === 'cartridge' || medium.kind === 'executable') return empty;
  try {
    return openVolume(medium.image, medium.name);
  } catch (error) {
    if (error instanceof InputError && medium.kind !== 'file') return empty;
    throw error;
  }
}

/** Winds a tape on past this many files. */
function woundOn(tape: TapeMedium, files: number): TapeMedium {
  const ends = tape.blocks.flatMap((block, at) =>
    'bytes' in block && block.bytes[RECORD.control] === CONTROL.end ? at : [],
  );
  return files === 0 ? tape : { ...tape, blocks: tape.blocks.slice((ends[files - 1] ?? -1) + 1) };
}

/** A listing may end with a command of its own that starts it. */
function entering(path: string, { bytes }: MediaFile): string[] {
  const startsItself = /\x9b *(RUN|GO ?TO|G\.)[^\x9b]*\x9b*$/.test(
    String.fromCharCode(...bytes.subarray(-LONGEST_LINE)),
  );
  return startsItself ? [`GR.0:ENTER${path}`] : [`ENTER${path}`, RUN];
}

function startOf(medium: Medium, volume: Volume, file: MediaFile, hasDos: boolean, disk?: Volume): Partial<BootPlan> {
  const program = volume.kind === 'file' ? readProgram(file.bytes) : within(file.name, () => readProgram(file.bytes));
  const drive = volume.kind === 'disk' ? volume : (disk ?? (volume.kind === 'file' ? volume : undefined));
  const start = { source: { name: file.name, volume, disk: drive }, warnings: [...programWarnings(file, program)] };
  const isListing = programKind(file.bytes) === 'listing';
  if (hasDos) {
    const path = `"D:${file.name.replaceAll('/', '>')}"`;
    return { ...start, commands: isListing ? entering(path, file) : [`LOAD${path}`, RUN] };
  }
  const served = saveFileOf(program);
  if (medium.kind !== 'tape') return { ...start, served, commands: ['LOAD"D:PROGRAM"', RUN] };
  const tape = woundOn(medium, volume.files.indexOf(file));
  return { ...start, tape, served: drive && served, commands: isListing ? entering('"C:"', file) : ['CLOAD', RUN] };
}

export function planBoot(medium: Medium | undefined, options: BootOptions): BootPlan {
  const os = osImage(options.os);
  const basic = options.basicRom && basicImage(options.basicRom);
  const volume = volumeOf(medium);
  const bootsTape = medium?.kind === 'tape' && (medium.isBootable || options.boot === true) && !options.program;
  const plain: BootPlan = {
    os,
    basic: !medium || options.boot ? basic : undefined,
    model: modelFor(os, options.model),
    source: { name: medium?.name ?? '', volume, disk: volume.kind === 'disk' ? volume : undefined },
    warnings: [],
    disk: medium?.kind === 'disk' ? medium : undefined,
    tape: medium?.kind === 'tape' ? medium : undefined,
    bootsTape,
    commands: [],
  };
  if (!medium || bootsTape || (options.boot && medium.kind !== 'file')) return plain;
  const hasBasicProgram = volume.files.some(({ bytes }) => programKind(bytes) !== undefined);
  const holds = (wanted: string): boolean => volume.files.some(({ name }) => name === wanted);
  const isOnlyFiles = medium.kind === 'file' || medium.kind === 'tape';
  const hasDos = medium.kind === 'disk' && volume.files.some(({ name }) => DOS_FILE.test(name));
  if (!isOnlyFiles && !hasBasicProgram && options.program === undefined) {
    // A DOS with its menu, or with nothing to run by itself, is there to be worked with.
    if (hasDos && (holds('DUP.SYS') || !holds('AUTORUN.SYS'))) return { ...plain, basic };
    return basic && medium.kind === 'disk' ? { ...plain, warnings: [BASIC_LEFT_OUT] } : plain;
  }
  const mayJustBoot = hasDos && options.program === undefined;
  if (mayJustBoot && !basic) return { ...plain, warnings: ['the BASIC programs on this disk need --basic-rom'] };
  let file: MediaFile;
  try {
    file = chooseProgram(volume, options.program);
  } catch (error) {
    if (!(error instanceof InputError && mayJustBoot)) throw error;
    return { ...plain, basic, warnings: [`${error.message}; the disk is only booted`] };
  }
  const start = startOf(medium, volume, file, hasDos, options.disk);
  if (basic) return { ...plain, basic, ...start };
  throw new InputError(`${printable(file.name)} is a BASIC program: give --basic-rom too, or leave out --os`);
}
