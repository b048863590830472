/** The machine that the user has chosen, with their ROMs, as the browser keeps it. */

import * as v from 'valibot';
import { basicImage, modelFor, osImage, type RomImage } from '../../firmware/rom-images.js';
import { InputError } from '../../input/errors.js';
import { parseJson, validate, versionOf } from '../../input/json.js';
import { MODEL_NAMES, MODELS, type ModelName } from '../../machine/models.js';
import { BYTES, base64Of } from '../../run/run-file.js';

export type RomSlot = 'os800' | 'osXl' | 'basic';

export interface MachineSettings {
  /** Without it, the one that suits the program. */
  readonly model?: ModelName;
  readonly isPal: boolean;
  readonly hasArtifacts: boolean;
  readonly isMuted: boolean;
  /** The built-in firmware stands in for any that is missing. */
  readonly roms: Readonly<Partial<Record<RomSlot, RomImage>>>;
}

export const SETTINGS_KEY: string = 'tanktics.machine';
export const FIRST_SETTINGS: MachineSettings = { isPal: false, hasArtifacts: false, isMuted: false, roms: {} };

const VERSION = 1;
const BASIC_BYTES = 0x2000;
/** The XE Game System's one chip holds both. */
const XEGS_BYTES = 0x8000;
const OS_ROM = v.optional(v.pipe(BYTES, v.transform(osImage)));
const STORED = v.object({
  model: v.optional(v.picklist(MODEL_NAMES)),
  isPal: v.boolean(),
  hasArtifacts: v.boolean(),
  isMuted: v.boolean(),
  roms: v.object({ os800: OS_ROM, osXl: OS_ROM, basic: v.optional(v.pipe(BYTES, v.transform(basicImage))) }),
});

export function osSlotOf(model: ModelName = '800'): RomSlot {
  return MODELS[model].isXl ? 'osXl' : 'os800';
}

/** Its size tells what it is. An operating system brings a model that can take it. */
export function withRom(settings: MachineSettings, bytes: Uint8Array): MachineSettings {
  if (bytes.length === BASIC_BYTES) return { ...settings, roms: { ...settings.roms, basic: basicImage(bytes) } };
  const os = osImage(bytes);
  const plainest = modelFor(os, undefined);
  const slot = osSlotOf(plainest);
  const basic = bytes.length === XEGS_BYTES ? basicImage(bytes) : settings.roms.basic;
  const model = osSlotOf(settings.model) === slot ? settings.model : plainest;
  return { ...settings, model, roms: { ...settings.roms, [slot]: os, basic } };
}

export function formatSettings({ roms, ...choices }: MachineSettings): string {
  const stored = Object.entries(roms).map(([slot, rom]) => [slot, rom && base64Of(rom.bytes)]);
  return JSON.stringify({ format: 'tanktics-machine', version: VERSION, ...choices, roms: Object.fromEntries(stored) });
}

export function parseSettings(text: string): MachineSettings {
  try {
    const data = parseJson(text);
    versionOf(data, 'machine', VERSION);
    return validate(STORED, data);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The machine that this browser kept cannot be read (${error.message}): choose it again.`);
  }
}
