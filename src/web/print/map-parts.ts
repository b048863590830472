/** The parts of the map that go on a page, and the scale of each. */

import { BOARD } from '../../tanktics/routines/terrain.js';
import { type Area, sheetOf } from '../board/plane.js';

export interface MapPart {
  readonly name: string;
  readonly area: Area;
}

const SHEET = sheetOf(BOARD);
/** Fits the shorter side of A4 or Letter within its margins. */
const MAP_MILLIMETRES = 186;
/** Each quarter runs this far past the middle, to leave something to paste. */
const OVERLAP = 9;

export const WHOLE_MAP: MapPart = { name: 'The whole map', area: SHEET };

export const QUARTERS: readonly MapPart[] = ['North-west', 'North-east', 'South-west', 'South-east'].map(
  (corner, index) => {
    const [width, height] = [SHEET.width / 2 + OVERLAP, SHEET.height / 2 + OVERLAP];
    const x = SHEET.x + (index % 2) * (SHEET.width - width);
    const y = SHEET.y + Math.floor(index / 2) * (SHEET.height - height);
    return { name: `${corner} quarter`, area: { x, y, width, height } };
  },
);

/** A length in the drawing, as CSS for the page that holds this part. */
export function paperLength(length: number, { area }: MapPart): string {
  return `${((length * MAP_MILLIMETRES) / area.height).toFixed(2)}mm`;
}
