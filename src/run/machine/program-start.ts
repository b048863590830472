/** The ways to start a BASIC program: straight into the built-in BASIC's memory, or by commands at READY. */

import { programKind, readProgram, saveFileOf } from '../../basic/text/index.js';
import { sourceOf } from '../../basic/text/source.js';
import type { Program } from '../../basic/tokens.js';
import { within } from '../../input/text.js';
import type { TapeMedium } from '../../media/medium.js';
import { openTapeMedium } from '../../media/tape-medium.js';
import { CONTROL, RECORD } from '../../media/tape-record.js';
import type { MediaFile, Volume } from '../../media/volume.js';
import { recordsOf, writeCasBlocks } from '../../media/write-tape.js';
import { programWarnings } from '../program-warnings.js';
import type { RunSource } from '../runner.js';

export interface ProgramStart {
  readonly source: RunSource;
  readonly warnings: readonly string[];
  /** Wound on to the program, or past it if it starts at once. */
  readonly tape?: TapeMedium;
  /** For BASIC, one at each READY. The last starts the program. */
  readonly commands: readonly string[];
  /** Whether D: is ours, over the files of `source.disk`. */
  readonly hasOwnDrive?: boolean;
  /** What our D: gives to those commands: the program, as a SAVE file. */
  readonly served?: Uint8Array;
  /** One that starts at once. */
  readonly program?: Program;
}

/** A program on its medium. `folder` is D: for a loose file or a tape. */
export interface Chosen {
  readonly volume: Volume;
  readonly file: MediaFile;
  readonly folder: Volume | undefined;
  readonly tape: TapeMedium | undefined;
}

const LONGEST_LINE = 128;
/** GRAPHICS 0 gives the program an empty screen. */
const RUN = 'GR.0:RUN';

/** Winds a tape on past this many files. */
function woundOn(tape: TapeMedium, files: number): TapeMedium {
  const ends = tape.blocks.flatMap((block, at) =>
    'bytes' in block && block.bytes[RECORD.control] === CONTROL.end ? at : [],
  );
  return files === 0 ? tape : { ...tape, blocks: tape.blocks.slice((ends[files - 1] ?? tape.blocks.length) + 1) };
}

/** A damaged file ends in a record with a wrong checksum, so that it is not taken for a whole one. */
function tapeOf(files: readonly MediaFile[]): TapeMedium | undefined {
  const records = recordsOf(files);
  const ends = records.filter(({ bytes }) => bytes[RECORD.control] === CONTROL.end);
  for (const [index, { damage }] of files.entries()) if (damage) ends[index].bytes[RECORD.checksum] ^= 0xff;
  return openTapeMedium(writeCasBlocks(records));
}

/** A listing may end with a command of its own that starts it. */
function loading(path: string, { bytes }: MediaFile): string[] {
  if (programKind(bytes) !== 'listing') return [path === '"C:"' ? 'CLOAD' : `LOAD${path}`, RUN];
  const startsItself = /\x9b *(RUN|GO ?TO|G\.)[^\x9b]*\x9b*$/.test(sourceOf(bytes.subarray(-LONGEST_LINE)));
  return startsItself ? [`GR.0:ENTER${path}`] : [`ENTER${path}`, RUN];
}

function sourceOfChosen({ volume, file, folder }: Chosen): RunSource {
  const disk = volume.kind === 'disk' ? volume : (folder ?? (volume.kind === 'file' ? volume : undefined));
  return { name: file.name, volume, disk };
}

/** Throws an InputError that says what the file is instead. */
export function programOf({ volume, file }: Chosen): Program {
  return volume.kind === 'file' ? readProgram(file.bytes) : within(file.name, () => readProgram(file.bytes));
}

export function startAtOnce(chosen: Chosen, program: Program): ProgramStart {
  const { volume, file } = chosen;
  const source = sourceOfChosen(chosen);
  const next = volume.files.indexOf(file) + 1;
  const rest = volume.kind === 'tape' ? volume.files.slice(next) : [];
  const tape = chosen.tape ? woundOn(chosen.tape, next) : rest.length > 0 ? tapeOf(rest) : undefined;
  const warnings = [...programWarnings(file, program)];
  return { source, warnings, tape, commands: [], hasOwnDrive: source.disk !== undefined, program };
}

/** By its name, from whatever D: there is. Without `program`, it is one that only its own BASIC can read. */
export function startFromDisk(chosen: Chosen, program?: Program): ProgramStart {
  const { file } = chosen;
  const warnings = program ? [...programWarnings(file, program)] : [];
  return { source: sourceOfChosen(chosen), warnings, commands: loading(`"D:${file.name.replaceAll('/', '>')}"`, file) };
}

export function startWithoutDos(chosen: Chosen, program: Program): ProgramStart {
  const { volume, file, tape } = chosen;
  const source = sourceOfChosen(chosen);
  const start = { source, warnings: [...programWarnings(file, program)], hasOwnDrive: source.disk !== undefined };
  if (!tape) return { ...start, served: saveFileOf(program), commands: ['LOAD"D:PROGRAM"', RUN] };
  return { ...start, tape: woundOn(tape, volume.files.indexOf(file)), commands: loading('"C:"', file) };
}
