/** Version 2 of the suspended run: the whole machine with its ROMs and media, so that it resumes from this file alone. */

import * as v from 'valibot';
import { validate } from '../../input/json.js';
import { FRAME_HEIGHT, FRAME_WIDTH } from '../../machine/gtia/picture.js';
import { MODEL_NAMES } from '../../machine/models.js';
import type { Medium } from '../../media/medium.js';
import { openMedium } from '../../media/open-medium.js';
import { BYTES, base64Of, checkParts, formatRunFile, isObject, storedVolume, VOLUME } from '../run-file.js';
import type { Bootable, BootOptions } from './boot-plan.js';
import type { ComputerState } from './computer.js';
import type { Need } from './needs.js';
import type { SupervisorState } from './supervisor.js';

export interface RunProgress {
  /** The frame that has last been begun, and where ANTIC's display list began in it. */
  frame: number;
  displayList: number;
  isJammed: boolean;
}

export interface MachineRunState extends ComputerState {
  readonly progress: Readonly<RunProgress>;
  readonly supervisor: SupervisorState;
  readonly needs: readonly Need[];
}

export interface SuspendedMachine {
  readonly source: Bootable;
  readonly options: BootOptions;
  readonly state: MachineRunState;
  /** As far as it has been drawn. */
  readonly picture: Uint8Array;
}

export const MACHINE_RUN_VERSION: number = 2;

const FLAG = v.optional(v.boolean());
const ROM = v.optional(BYTES);
const MEDIUM = v.object({ name: v.string(), image: BYTES });
const RUN = v.object({
  setup: v.object({
    model: v.optional(v.picklist(MODEL_NAMES)),
    basic: FLAG,
    pal: FLAG,
    slowIo: FLAG,
    boot: FLAG,
    seed: v.optional(v.number()),
    program: v.optional(v.string()),
  }),
  roms: v.object({ os: ROM, basicRom: ROM, builtIn: v.optional(v.object({ os: ROM, basic: ROM })) }),
  medium: v.optional(v.union([MEDIUM, VOLUME])),
  disks: v.array(MEDIUM),
  disk: v.optional(VOLUME),
  picture: v.pipe(
    BYTES,
    v.check((bytes) => bytes.length === FRAME_WIDTH * FRAME_HEIGHT, 'expected one frame'),
  ),
  state: v.custom<object>(isObject, 'expected an object'),
  checksums: v.record(v.string(), v.string()),
});

/** Bytes, wherever they lie in the state, are stored as `{ base64 }`. */
function stored(state: MachineRunState): unknown {
  return JSON.parse(
    JSON.stringify(state, (_, value) => (value instanceof Uint8Array ? { base64: base64Of(value) } : value)),
  );
}

function revived(state: object): MachineRunState {
  return JSON.parse(JSON.stringify(state), (_, value) =>
    value?.base64 === undefined ? value : validate(BYTES, value.base64),
  );
}

function storedRom(bytes: Uint8Array | undefined): string | undefined {
  return bytes && base64Of(bytes);
}

function storedMedium({ name, image }: Medium): object {
  return { name, image: base64Of(image) };
}

export function formatSuspendedMachine({ source, options, state, picture }: SuspendedMachine): string {
  const { os, basicRom, builtIn, disk, disks = [], model, basic, pal, slowIo, boot, seed, program } = options;
  return formatRunFile(MACHINE_RUN_VERSION, {
    setup: { model, basic, pal, slowIo, boot, seed, program },
    roms: {
      os: storedRom(os),
      basicRom: storedRom(basicRom),
      builtIn: { os: storedRom(builtIn?.os), basic: storedRom(builtIn?.basic) },
    },
    medium: source && ('image' in source ? storedMedium(source) : storedVolume(source)),
    disks: disks.map(storedMedium),
    disk: disk && storedVolume(disk),
    picture: base64Of(picture),
    state: stored(state),
  });
}

export function parseSuspendedMachine(data: unknown): SuspendedMachine {
  const { setup, roms, medium, disks, disk, picture, state, checksums } = validate(RUN, data);
  checkParts(data, Object.keys(RUN.entries), checksums);
  const open = ({ name, image }: v.InferOutput<typeof MEDIUM>): Medium => openMedium(image, name);
  const options = { ...setup, ...roms, disk, disks: disks.map(open) };
  return { source: medium && 'image' in medium ? open(medium) : medium, options, state: revived(state), picture };
}
