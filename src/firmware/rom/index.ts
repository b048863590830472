/** The built-in operating system, as the ROM images that firmware/os assembles to. */

import { MODELS, type ModelName } from '../../machine/models.js';
import type { RomImage } from '../rom-images.js';
import { OS_800_BASE64, OS_XL_BASE64 } from './os.generated.js';

export { explainJam } from './explain-jam.js';

export function bytesOfBase64(text: string): Uint8Array {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

export function builtInOs(model: ModelName): RomImage {
  return MODELS[model].isXl
    ? { name: 'built-in XL/XE OS', bytes: bytesOfBase64(OS_XL_BASE64) }
    : { name: 'built-in 400/800 OS', bytes: bytesOfBase64(OS_800_BASE64) };
}
