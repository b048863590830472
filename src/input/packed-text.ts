/** Text squeezed to fit in a link. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { InputError } from './errors.js';
import { MEBIBYTE } from './sizes.js';

export function packText(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text)), true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export function unpackText(text: string): string {
  try {
    const packed = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
    return strFromU8(inflateSync(packed, { out: new Uint8Array(MEBIBYTE) }));
  } catch {
    throw new InputError('it is damaged or cut short: copy all of it again');
  }
}
