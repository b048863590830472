/** Decides how a medium is started: what is plugged in, what is held down, and what BASIC is told. */

import { programKind } from '../../basic/text/index.js';
import { InputError } from '../../input/errors.js';
import type { ModelName } from '../../machine/models.js';
import type { DiskMedium, Medium } from '../../media/medium.js';
import { openVolume } from '../../media/open.js';
import type { MediaFile, Volume } from '../../media/volume.js';
import { chooseProgram } from '../choose-program.js';
import { type DiskSystem, diskSystemOf } from './disk-system.js';
import { chooseBasic, chooseOs, type FittedRom, type RomChoice } from './firmware.js';
import * as starts from './program-start.js';

export interface BootOptions extends RomChoice {
  /** Whether BASIC is in, for a medium that boots. Without it, only if the medium holds a BASIC program. */
  readonly basic?: boolean;
  readonly pal?: boolean;
  readonly slowIo?: boolean;
  /** Only switch on, and start no BASIC program. */
  readonly boot?: boolean;
  /** Varies what RANDOM gives. */
  readonly seed?: number;
  /** Which BASIC program on a disk or tape. Without it, the one that starts the others. */
  readonly program?: string;
  /** D: for a loose file, a tape or no medium. Beside a disk, its files as an earlier run has left them. */
  readonly disk?: Volume;
  /** For drives 2 to 4, or from drive 1 if the medium is not a disk or an XEX. */
  readonly disks?: readonly Medium[];
}

/** What goes into the machine. A volume is only files, so all that can be started from it is a BASIC program. */
export type Bootable = Medium | Volume | undefined;

interface Start extends starts.ProgramStart {
  readonly hasBasic: boolean;
  readonly bootsTape?: boolean;
  /** An executable to be loaded just before BASIC starts, since no DOS will load it. */
  readonly autorun?: MediaFile;
  /** Whether the commands are for Turbo-BASIC XL. */
  readonly isTurbo?: boolean;
  readonly bootsXlDos?: boolean;
}

export interface BootPlan extends Start {
  readonly os: FittedRom;
  readonly basic?: FittedRom;
  readonly model: ModelName;
  readonly disk?: DiskMedium;
}

const BASIC_LEFT_OUT = 'BASIC is left out, as no BASIC program was found on the disk: --boot puts it in';

export function mediumOf(source: Bootable): Medium | undefined {
  return source && 'image' in source ? source : undefined;
}

/** A disk or tape that only boots has no files. */
export function volumeOf(source: Bootable): Volume {
  if (source && !('image' in source)) return source;
  const kind = source?.kind === 'disk' || source?.kind === 'tape' ? source.kind : 'file';
  const empty: Volume = { kind, description: source?.description ?? 'no medium', files: [] };
  if (!source || source.kind === 'cartridge' || source.kind === 'executable') return empty;
  try {
    return openVolume(source.image, source.name);
  } catch (error) {
    if (error instanceof InputError && source.kind !== 'file') return empty;
    throw error;
  }
}

function attempt<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function choose(volume: Volume, { program, disk }: BootOptions, medium?: Medium): starts.Chosen {
  const tape = medium?.kind === 'tape' ? medium : undefined;
  return { volume, file: chooseProgram(volume, program), folder: disk, tape };
}

function startOfFiles(chosen: starts.Chosen, options: BootOptions): Start {
  const start = options.basicRom ? starts.startWithoutDos : starts.startAtOnce;
  return { ...start(chosen, starts.programOf(chosen)), hasBasic: true };
}

/** It wants BASIC out, unless it has to be loaded in BASIC's place. */
function startOfTurbo({ hasDos, autorun, turboBasic }: DiskSystem, start: starts.ProgramStart): Start {
  const loadsItself = hasDos && autorun === turboBasic;
  const loading = loadsItself ? { hasBasic: false } : { hasBasic: true, autorun: turboBasic };
  return { ...start, ...loading, hasOwnDrive: !hasDos, isTurbo: true };
}

/** Turbo-BASIC would run the disk's AUTORUN.BAS instead, so it is given our D:, which lacks that file. */
function startOfNamedTurbo(system: DiskSystem, start: starts.ProgramStart): Start {
  const { name, volume } = start.source;
  const files = volume.files.filter((file) => file.name !== 'AUTORUN.BAS' || file.name === name);
  if (files.length === volume.files.length) return startOfTurbo(system, start);
  const source = { ...start.source, disk: { ...volume, files } };
  return startOfTurbo({ ...system, hasDos: false }, { ...start, source });
}

/** `plain` only switches on. */
function startOfDisk(system: DiskSystem, plain: Start, holdsProgram: boolean, options: BootOptions): Start {
  const { volume } = plain.source;
  const { hasDos, isBootable, autorun, turboBasic } = system;
  const isNamed = options.program !== undefined;
  const bootsTurbo = turboBasic !== undefined && turboBasic === autorun;
  const withoutDos = { hasBasic: true, hasOwnDrive: true, autorun };
  if (!isNamed && (options.boot || !holdsProgram)) {
    if (bootsTurbo) return startOfTurbo(system, plain);
    if (autorun && !isBootable) return { ...plain, ...withoutDos };
    if (options.boot || (!options.basicRom && (isBootable || options.os))) return plain;
    // A DOS with its menu, or with nothing to run by itself, is there to be worked with.
    if (hasDos && (!autorun || volume.files.some(({ name }) => name === 'DUP.SYS')))
      return { ...plain, hasBasic: true };
    if (options.basicRom) return { ...plain, warnings: options.basic ? [] : [BASIC_LEFT_OUT] };
  }
  const onlyBooted = (error: InputError): Start => {
    if (isNamed || !(isBootable || autorun)) throw error;
    const booted = { ...plain, warnings: [`${error.message}; the disk is only booted`] };
    if (bootsTurbo) return startOfTurbo(system, booted);
    return autorun && !hasDos ? { ...booted, ...withoutDos } : booted;
  };
  const chosen = attempt(() => choose(volume, options));
  if (chosen instanceof InputError) return onlyBooted(chosen);
  const program = attempt(() => starts.programOf(chosen));
  const needsTurbo = program instanceof InputError ? program.message.includes('Turbo-BASIC') : bootsTurbo && !isNamed;
  if (turboBasic && needsTurbo) {
    return (isNamed ? startOfNamedTurbo : startOfTurbo)(system, starts.startFromDisk(chosen));
  }
  if (program instanceof InputError) return onlyBooted(program);
  const hasOwnRom = options.os !== undefined || options.basicRom !== undefined;
  const boots = system.needsBooting && !isNamed;
  if (hasDos && (boots || hasOwnRom)) return { ...starts.startFromDisk(chosen, program), hasBasic: true };
  if (boots) return { ...starts.startWithoutDos(chosen, program), ...withoutDos };
  return startOfFiles(chosen, options);
}

function startOf(source: Bootable, options: BootOptions): Start {
  const medium = mediumOf(source);
  const volume = (medium?.kind === 'disk' && options.disk) || volumeOf(source);
  if (source && (!medium || medium.kind === 'file')) return startOfFiles(choose(volume, options), options);
  const holdsProgram = volume.files.some(({ bytes }) => programKind(bytes) !== undefined);
  const plain: Start = {
    source: { name: medium?.name ?? '', volume, disk: volume.kind === 'disk' ? volume : undefined },
    warnings: [],
    commands: [],
    hasBasic: options.basic ?? (!medium || holdsProgram || (options.boot === true && options.basicRom !== undefined)),
  };
  if (medium?.kind === 'disk') {
    const system = diskSystemOf(medium, volume);
    const start = startOfDisk(system, plain, holdsProgram, options);
    return { ...start, bootsXlDos: system.needsXl && !start.hasOwnDrive };
  }
  if (!medium && options.disk) return { ...plain, source: { ...plain.source, disk: options.disk }, hasOwnDrive: true };
  if (medium?.kind !== 'tape') return plain;
  const bootsTape = options.boot || (medium.isBootable && (!holdsProgram || options.os !== undefined));
  if (bootsTape && options.program === undefined) return { ...plain, tape: medium, bootsTape: true };
  return startOfFiles(choose(volume, options, medium), options);
}

export function planBoot(source: Bootable, options: BootOptions): BootPlan {
  const medium = mediumOf(source);
  const basic = chooseBasic(options);
  const start = startOf(source, options);
  return {
    ...start,
    ...chooseOs(options, start.isTurbo || start.bootsXlDos ? '800xl' : '800'),
    basic: start.hasBasic ? basic : undefined,
    disk: medium?.kind === 'disk' ? medium : undefined,
  };
}
