/** Follows the display list to find what is on the television, so that mixed modes of a program's own show too. */

import { readWord } from '../../cpu/words.js';
import { SDLSTL } from '../locations.js';
import {
  ANTIC_BLOCK,
  JUMP,
  JUMP_AND_WAIT,
  LOAD_ADDRESS,
  ROW_KIND,
  type RowKind,
  rowKindOf,
  SCAN_LINES,
} from './modes.js';

const TOP_BORDER_LINES = 24;

export interface ShownRow extends RowKind {
  /** Its first scan line, counted from the top of the usual picture. */
  readonly top: number;
  readonly data: Uint8Array;
}

/** Every instruction takes a scan line at least, so a list that loops still ends. */
export function shownRows(memory: Uint8Array, list: number = readWord(memory, SDLSTL)): ShownRow[] {
  const rows: ShownRow[] = [];
  let next = list;
  let address = 0;
  for (let top = -TOP_BORDER_LINES; top < SCAN_LINES; ) {
    const instruction = memory[next++ & 0xffff];
    if ((instruction & ROW_KIND) === 0) {
      top += ((instruction >> 4) & 7) + 1;
    } else if ((instruction & ROW_KIND) === JUMP) {
      if ((instruction & JUMP_AND_WAIT) === JUMP_AND_WAIT) break;
      next = readWord(memory, next);
      top++;
    } else {
      if (instruction & LOAD_ADDRESS) {
        address = readWord(memory, next);
        next += 2;
      }
      const kind = rowKindOf(instruction);
      const data = Uint8Array.from({ length: kind.bytes }, (_, index) => memory[withinBlock(address, index)]);
      if (top >= 0) rows.push({ ...kind, top, data });
      address = withinBlock(address, kind.bytes);
      top += kind.scanLines;
    }
  }
  return rows;
}

function withinBlock(address: number, distance: number): number {
  return address - (address % ANTIC_BLOCK) + ((address + distance) % ANTIC_BLOCK);
}
