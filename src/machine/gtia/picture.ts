/** The geometry of the picture. Across, it is counted in colour clocks, each two pixels wide; down, in scan lines. */

export const CLOCKS_PER_LINE: number = 228;
/** ANTIC's codes for a line run on past its end. */
export const CODES_PER_LINE: number = 0x110;
export const FIRST_VISIBLE_CLOCK: number = 0x22;
export const VISIBLE_CLOCKS_END: number = 0xde;
export const FIRST_VISIBLE_LINE: number = 8;
export const VISIBLE_LINES: number = 240;

/** A frame holds all that is visible, as one Atari colour byte for each pixel. */
export const FRAME_WIDTH: number = 2 * (VISIBLE_CLOCKS_END - FIRST_VISIBLE_CLOCK);
export const FRAME_HEIGHT: number = VISIBLE_LINES;

/** Where in a frame a scan line's colour clock 0 would be. */
export function lineOrigin(line: number): number {
  return (line - FIRST_VISIBLE_LINE) * FRAME_WIDTH - 2 * FIRST_VISIBLE_CLOCK;
}

/** The middle `width` pixels of each row. The normal playfield is the middle 320. */
export function cropFrame(frame: Uint8Array, width: number): Uint8Array {
  const cropped = new Uint8Array(width * FRAME_HEIGHT);
  const margin = (FRAME_WIDTH - width) / 2;
  for (let row = 0; row < FRAME_HEIGHT; row++) {
    cropped.set(frame.subarray(row * FRAME_WIDTH + margin, (row + 1) * FRAME_WIDTH - margin), row * width);
  }
  return cropped;
}
