/** The fifteen kinds of unit. A type's number is its place in its side's list, from 1. */

export interface UnitType {
  readonly name: string;
  /** Front, side, rear. */
  readonly armour: readonly [number, number, number];
  readonly gun: number;
  readonly moves: number;
}

export const GERMAN_TYPES: readonly UnitType[] = [
  { name: 'Panzer IIIj', armour: [3, 2, 3], gun: 40, moves: 8 },
  { name: 'Panzer IVh', armour: [4, 2, 1], gun: 60, moves: 7 },
  { name: 'Panzer V', armour: [7, 2, 2], gun: 100, moves: 11 },
  { name: 'Panzer VIe', armour: [5, 4, 3], gun: 80, moves: 8 },
  { name: 'Panzer VIb', armour: [9, 4, 3], gun: 130, moves: 7 },
  { name: '50mm AT gun', armour: [3, 3, 3], gun: 60, moves: 0 },
  { name: '75mm AT gun', armour: [3, 3, 3], gun: 100, moves: 0 },
  { name: '88mm AT gun', armour: [3, 3, 3], gun: 130, moves: 0 },
];

export const SOVIET_TYPES: readonly UnitType[] = [
  { name: 'T34/76c', armour: [4, 3, 2], gun: 60, moves: 11 },
  { name: 'T34/85', armour: [5, 3, 2], gun: 80, moves: 11 },
  { name: 'KV-I', armour: [4, 4, 4], gun: 60, moves: 6 },
  { name: 'KV/85', armour: [4, 4, 4], gun: 80, moves: 6 },
  { name: 'JS-I', armour: [7, 5, 3], gun: 100, moves: 6 },
  { name: 'JS-II', armour: [7, 5, 3], gun: 130, moves: 6 },
  { name: '76mm AT gun', armour: [3, 3, 3], gun: 80, moves: 0 },
];

export const GERMAN_TANK_TYPES = 5;
export const SOVIET_TANK_TYPES = 6;
export const SOVIET_GUN_TYPE = 7;

const LETTER_A = 65;

/** Units are numbered from 0 within their side, and lettered from A. */
export function unitLetter(index: number): string {
  return String.fromCharCode(LETTER_A + index);
}

export function unitOfLetter(letter: string): number {
  return letter.charCodeAt(0) - LETTER_A;
}
