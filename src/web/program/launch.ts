/** What is in the machine when it is switched on. It outlives a run, so that a restart finds what was written. */

import { programKind } from '../../basic/text/index.js';
import { InputError } from '../../input/errors.js';
import { within } from '../../input/text.js';
import type { Medium } from '../../media/medium.js';
import { openMedium } from '../../media/open-medium.js';
import type { MediaFile, Volume } from '../../media/volume.js';
import { chooseProgram } from '../../run/choose-program.js';
import { mediumOf, volumeOf } from '../../run/machine/boot-plan.js';
import { diskSystemOf } from '../../run/machine/disk-system.js';
import { MACHINE_RUN_VERSION, parseSuspendedMachine } from '../../run/machine/suspended-machine.js';
import { parseRunFile } from '../../run/run-file.js';
import type { Runner } from '../../run/runner.js';
import { bootRun, resumeRun } from '../../run/start-run.js';
import { type MachineSettings, osSlotOf } from './settings.js';
import { laidOver } from './written-files.js';

export interface Launch {
  readonly title: string;
  /** There is none in a bare Atari, or while one of an `archive` is still to be picked. */
  readonly medium?: Medium;
  readonly archive?: { readonly file: MediaFile; readonly images: readonly string[]; readonly image?: string };
  readonly volume: Volume;
  readonly programs: ReadonlySet<string>;
  readonly program?: string;
  /** What D: holds, if that is not just the medium. */
  readonly disk?: Volume;
  /** In the other drives. */
  readonly disks: readonly Medium[];
  /** Only switches on, with BASIC in or out, and starts no BASIC program. */
  readonly boot?: { readonly hasBasic: boolean };
  /** A run to go on with, in place of switching on. */
  readonly resumed?: Runner;
}

/** As a `Runner` names what was written to a drive past the first. */
const OTHER_DRIVE = /^D(\d)\//;

/** If there are several `choices`, input that cannot be opened unaided is left for the user to pick from. */
export function unlessUnclear<Result>(choices: number, open: () => Result): Result | undefined {
  try {
    return open();
  } catch (error) {
    if (error instanceof InputError && choices > 1) return undefined;
    throw error;
  }
}

function contentsOf(volume: Volume): Pick<Launch, 'volume' | 'programs'> {
  const programs = volume.files.filter(({ bytes }) => programKind(bytes) !== undefined);
  return { volume, programs: new Set(programs.map(({ name }) => name)) };
}

export function launchOf(medium: Medium | undefined, title: string): Launch {
  return { title, medium, ...contentsOf(volumeOf(medium)), disks: [] };
}

/** An Atari to type on, with an empty D: to SAVE to. */
export function bareLaunch(): Launch {
  const disk: Volume = { kind: 'disk', description: 'D:', files: [] };
  return { title: 'BASIC', ...contentsOf(disk), disk, disks: [] };
}

export function resumedLaunch(text: string, title: string): Launch {
  const resumed = resumeRun(text);
  const { name, volume, disk } = resumed.source;
  const { version, data } = parseRunFile(text);
  const { source, options } = version === MACHINE_RUN_VERSION ? parseSuspendedMachine(data) : {};
  const medium = mediumOf(source);
  const contents = contentsOf(volume);
  const program = contents.programs.has(name) ? name : undefined;
  const boot = options?.boot ? { hasBasic: resumed.romNames?.length !== 1 } : undefined;
  return { title, medium, ...contents, program, disk, disks: options?.disks ?? [], boot, resumed };
}

/** The launch that finds the disks as `run` has left them. */
export function afterRun(launch: Launch, run: Runner): Launch {
  const changed = new Map(
    run.changedDisks?.map(({ name, bytes }) => [Number(OTHER_DRIVE.exec(name)?.[1] ?? 1), bytes]),
  );
  const now = (medium: Medium, drive: number): Medium => {
    const image = changed.get(drive);
    return image ? openMedium(image, medium.name) : medium;
  };
  const firstOther = launch.medium?.kind === 'disk' || launch.medium?.kind === 'executable' ? 2 : 1;
  const disks = launch.disks.map((disk, index) => now(disk, firstOther + index));
  const isRewritten = launch.medium?.kind === 'disk' && changed.has(1);
  const medium = launch.medium && isRewritten ? now(launch.medium, 1) : launch.medium;
  const before = isRewritten ? volumeOf(medium) : run.source.disk;
  const written = run.changedFiles.filter(({ name }) => !OTHER_DRIVE.test(name));
  const next = { ...launch, medium, disks, resumed: undefined };
  if (!before || (!isRewritten && written.length === 0)) return next;
  const disk: Volume = { ...before, kind: 'disk', files: laidOver(before.files, written) };
  return { ...next, disk, ...(medium?.kind !== 'tape' && contentsOf(disk)) };
}

/** Loose files are started as one program, with them all as its D:. */
function mediaOf({ medium, volume, program, disk }: Launch): { medium?: Medium; program?: string; disk?: Volume } {
  const isLoose = medium === undefined || (medium.kind === 'file' && disk !== undefined);
  const file = isLoose && (disk ?? volume).files.find(({ name }) => name === program);
  return file ? { medium: openMedium(file.bytes, file.name), disk: disk ?? volume } : { medium, program, disk };
}

/** Such a disk could be booted, but nothing would start. */
function lacksFirstProgram({ medium, volume, programs, program, boot }: Launch): boolean {
  if (medium?.kind !== 'disk' || program !== undefined || boot || programs.size < 2) return false;
  return !diskSystemOf(medium, volume).autorun && !unlessUnclear(programs.size, () => chooseProgram(volume));
}

/** Gives no run if the user has first to pick an image or a program. */
export function switchOn(launch: Launch, { model, isPal, roms }: MachineSettings): Runner | undefined {
  if (launch.resumed || (launch.archive && !launch.medium) || lacksFirstProgram(launch)) return launch.resumed;
  const { medium, ...files } = mediaOf(launch);
  const firmware = { os: roms[osSlotOf(model)]?.bytes, basicRom: roms.basic?.bytes };
  const [seed] = crypto.getRandomValues(new Uint16Array(1));
  const start = launch.boot && { boot: true, basic: launch.boot.hasBasic };
  const options = { ...firmware, ...files, ...start, model, pal: isPal, disks: launch.disks, seed };
  const choices = launch.program === undefined ? launch.programs.size : 1;
  return within(launch.title, () => unlessUnclear(choices, () => bootRun(medium, options)));
}
