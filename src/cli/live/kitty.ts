/** The kitty graphics protocol. */

import { pngFile } from '../../run/png.js';
import type { Bitmap } from './bitmap.js';

const LONGEST_CHUNK = 4096;
/** Far from the small numbers that other programs give their images. */
const FIRST_ID = 0x7a0000;

function command(keys: string, payload: string = ''): string {
  return `\x1b_G${keys};${payload}\x1b\\`;
}

/** Offers one black pixel. A terminal that has the protocol answers OK. */
export const KITTY_QUESTION: string = command(`a=q,i=${FIRST_ID},s=1,v=1,f=24`, 'AAAA');
export const DELETE_KITTY_IMAGES: string = command('a=d,d=A,q=2');

/** Fills `columns` cells at the cursor, in place of the last image of this number. */
export function kittyImage({ pixels, width }: Bitmap, palette: Uint8Array, number: number, columns: number): string {
  const data = Buffer.from(pngFile(pixels, width, palette)).toString('base64');
  let text = '';
  for (let at = 0; at < data.length; at += LONGEST_CHUNK) {
    const placing = at === 0 ? `a=T,f=100,i=${FIRST_ID + number},p=1,c=${columns},r=1,C=1,` : '';
    text += command(`${placing}q=2,m=${Number(at + LONGEST_CHUNK < data.length)}`, data.slice(at, at + LONGEST_CHUNK));
  }
  return text;
}
