/** The ROMs of a run: the user's where they are given, and otherwise the built-in ones. */

import { BASIC_BASE64 } from '../../firmware/rom/basic.generated.js';
import { builtInOs, bytesOfBase64 } from '../../firmware/rom/index.js';
import { basicImage, modelFor, osImage, type RomImage } from '../../firmware/rom-images.js';
import type { ModelName } from '../../machine/models.js';

export interface RomChoice {
  /** The image of an operating system: 10 KiB for the 800, or 16 KiB for the XL and XE. Without it, the built-in one. */
  readonly os?: Uint8Array;
  /** The image of a BASIC, in place of the built-in one. */
  readonly basicRom?: Uint8Array;
  /** Without it, the 800, or the 800XL if `os`, SpartaDOS or Turbo-BASIC XL needs that. */
  readonly model?: ModelName;
  /** The built-in ROMs that a suspended run began on. Its memory holds addresses within them. */
  readonly builtIn?: { readonly os?: Uint8Array; readonly basic?: Uint8Array };
}

export interface FittedRom extends RomImage {
  /** Whether it has traps for TypeScript to serve. */
  readonly isBuiltIn: boolean;
}

export function chooseOs(choice: RomChoice, usualModel: ModelName): { os: FittedRom; model: ModelName } {
  if (choice.os) {
    const os = osImage(choice.os);
    return { os: { ...os, isBuiltIn: false }, model: modelFor(os, choice.model) };
  }
  const model = choice.model ?? usualModel;
  const { name, bytes } = builtInOs(model);
  return { os: { name, bytes: choice.builtIn?.os ?? bytes, isBuiltIn: true }, model };
}

export function chooseBasic({ basicRom, builtIn }: RomChoice): FittedRom {
  if (basicRom) return { ...basicImage(basicRom), isBuiltIn: false };
  return { name: 'built-in BASIC', bytes: builtIn?.basic ?? bytesOfBase64(BASIC_BASE64), isBuiltIn: true };
}
