/**
 * Hexes as a wargame board prints them: columns A to Z, then AA, BB and so on, with rows from 1; or four digits, two
 * for the column and two for the row.
 */

import { InputError } from '../input/errors.js';
import { quoted } from '../input/text.js';
import { type BoardSize, type Hex, isOnBoard } from './geometry.js';

export type Numbering = 'letters' | 'digits';

/** Lettered unless it says otherwise. */
export interface LabelledBoard extends BoardSize {
  readonly numbering?: Numbering;
}

const ALPHABET = 26;
const LETTER_A = 65;

export function columnLabel(column: number): string {
  return String.fromCharCode(LETTER_A + (column % ALPHABET)).repeat(Math.floor(column / ALPHABET) + 1);
}

export function hexLabel({ column, row }: Hex): string {
  return `${columnLabel(column)}${row + 1}`;
}

const twoDigits = (index: number): string => String(index + 1).padStart(2, '0');

export function columnLabelOn({ numbering }: LabelledBoard, column: number): string {
  return numbering === 'digits' ? twoDigits(column) : columnLabel(column);
}

export function rowLabelOn({ numbering }: LabelledBoard, row: number): string {
  return numbering === 'digits' ? twoDigits(row) : String(row + 1);
}

export function labelOn(board: LabelledBoard, { column, row }: Hex): string {
  return columnLabelOn(board, column) + rowLabelOn(board, row);
}

function readLettered(label: string): Hex | undefined {
  const match = /^(([A-Z])\2*)(\d+)$/.exec(label.toUpperCase());
  if (!match) return undefined;
  return { column: match[2].charCodeAt(0) - LETTER_A + ALPHABET * (match[1].length - 1), row: Number(match[3]) - 1 };
}

/** People and spreadsheets drop the leading zero. */
function readNumbered(label: string): Hex | undefined {
  const match = /^(\d\d?)(\d\d)$/.exec(label);
  return match ? { column: Number(match[1]) - 1, row: Number(match[2]) - 1 } : undefined;
}

/** Ignores letter case. Gives nothing for text that names no hex of the board. */
export function readHex(label: string, board: LabelledBoard): Hex | undefined {
  const hex = (board.numbering === 'digits' ? readNumbered : readLettered)(label.trim());
  return hex && isOnBoard(hex, board) ? hex : undefined;
}

export function parseHex(label: string, board: LabelledBoard): Hex {
  const hex = readHex(label, board);
  if (hex) return hex;
  const corners = [
    { column: 0, row: 0 },
    { column: board.columns - 1, row: board.rows - 1 },
  ];
  const [first, last] = corners.map((corner) => labelOn(board, corner));
  throw new InputError(`${quoted(label)} is not a hex: they run from ${first} to ${last}`);
}
