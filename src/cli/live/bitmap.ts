/** Pictures of Atari colour bytes, and the part of a frame that is worth a terminal's few cells. */

import { FRAME_HEIGHT, FRAME_WIDTH } from '../../machine/gtia/picture.js';
import type { Size } from '../terminal/canvas.js';

export interface Bitmap extends Size {
  readonly pixels: Uint8Array;
}

export interface FrameArea extends Size {
  readonly x: number;
  readonly y: number;
}

function centred(width: number, height: number): FrameArea {
  return { x: (FRAME_WIDTH - width) / 2, y: (FRAME_HEIGHT - height) / 2, width, height };
}

/** Where the operating system's screens are. */
export const PLAYFIELD: FrameArea = centred(320, 192);
/** About what a television shows. Beyond it, programs leave rubbish. */
const TELEVISION: FrameArea = centred(336, FRAME_HEIGHT);
const STEP = 8;

function isFlat(frame: Uint8Array, y: number, from: number, to: number, colour: number): boolean {
  for (let at = y * FRAME_WIDTH + from; at < y * FRAME_WIDTH + to; at++) if (frame[at] !== colour) return false;
  return true;
}

/** Whether a scan line is all of one colour. */
export function isBlankLine(frame: Uint8Array, y: number): boolean {
  const { x, width } = TELEVISION;
  return isFlat(frame, y, x, x + width, frame[y * FRAME_WIDTH + x]);
}

/** Whether all that is around the playfield is of one colour. */
export function hasPlainBorder(frame: Uint8Array): boolean {
  const [left, right] = [TELEVISION.x, TELEVISION.x + TELEVISION.width];
  for (let y = 0; y < FRAME_HEIGHT; y++) {
    const gap = y >= PLAYFIELD.y && y < PLAYFIELD.y + PLAYFIELD.height ? PLAYFIELD.width : 0;
    if (!isFlat(frame, y, left, PLAYFIELD.x, frame[left])) return false;
    if (!isFlat(frame, y, PLAYFIELD.x + gap, right, frame[left])) return false;
  }
  return true;
}

/** `area`, with any scan lines above and below it that have something on them. It never shrinks, so it keeps still. */
export function grownToFit(area: FrameArea, frame: Uint8Array): FrameArea {
  let [top, bottom] = [0, FRAME_HEIGHT];
  while (top < area.y && isBlankLine(frame, top)) top++;
  while (bottom > area.y + area.height && isBlankLine(frame, bottom - 1)) bottom--;
  const y = top - (top % STEP);
  return { ...area, y, height: Math.ceil(bottom / STEP) * STEP - y };
}

/** An area of a frame, each pixel taken from the nearest, in the top left of a black bitmap of size `padded`. */
export function enlarged(frame: Uint8Array, area: FrameArea, size: Size, padded: Size): Bitmap {
  const pixels = new Uint8Array(padded.width * padded.height);
  const columns = Uint16Array.from({ length: size.width }, (_, x) => area.x + ((x + 0.5) * area.width) / size.width);
  for (let y = 0, last = -1; y < size.height; y++) {
    const line = area.y + Math.floor(((y + 0.5) * area.height) / size.height);
    const start = y * padded.width;
    if (line === last) pixels.copyWithin(start, start - padded.width, start);
    else for (let x = 0; x < size.width; x++) pixels[start + x] = frame[line * FRAME_WIDTH + columns[x]];
    last = line;
  }
  return { ...padded, pixels };
}
