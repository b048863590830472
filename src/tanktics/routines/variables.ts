/** The names by which TypeScript reaches the routines' memory. A ROM set's layout says where each one is. */

/** Units have slots: the player's first, then the computer's. */
export const PLAYER_SLOTS = 8;
export const COMPUTER_SLOTS = 16;
export const UNIT_SLOTS: number = PLAYER_SLOTS + COMPUTER_SLOTS;
export const GENERATOR_BYTES = 17;

/** Each variable's size in bytes. */
export const VARIABLE_BYTES = {
  mapPointer: 2,
  screenPointer: 2,
  fromColumn: 1,
  fromRow: 1,
  toColumn: 1,
  toRow: 1,
  atColumn: 1,
  atRow: 1,
  objectiveColumn: 1,
  objectiveRow: 1,
  direction1: 1,
  length1: 1,
  direction2: 1,
  length2: 1,
  distance: 1,
  direction: 1,
  offMap: 1,
  ground: 1,
  roll: 1,
  observer: 1,
  target: 1,
  visible: 1,
  placed: 1,
  current: 1,
  found: 1,
  computerCount: 1,
  half: 1,
  bearing: 1,
  allowance: 1,
  spent: 1,
  rammed: 1,
  choice: 1,
  price: 1,
  costs: 6,
  generator: GENERATOR_BYTES,
  unitColumn: UNIT_SLOTS,
  unitRow: UNIT_SLOTS,
  unitAlive: UNIT_SLOTS,
  facing: COMPUTER_SLOTS,
  goalColumn: COMPUTER_SLOTS,
  goalRow: COMPUTER_SLOTS,
} as const;

export type Variable = keyof typeof VARIABLE_BYTES;
export const VARIABLES: readonly Variable[] = Object.keys(VARIABLE_BYTES) as Variable[];

/** The pairs of variables that hold a hex. `unit` is indexed by slot, `goal` by computer tank. */
export const HEX_VARIABLES = {
  from: ['fromColumn', 'fromRow'],
  to: ['toColumn', 'toRow'],
  at: ['atColumn', 'atRow'],
  objective: ['objectiveColumn', 'objectiveRow'],
  unit: ['unitColumn', 'unitRow'],
  goal: ['goalColumn', 'goalRow'],
} as const satisfies Record<string, readonly [Variable, Variable]>;

export type HexVariable = keyof typeof HEX_VARIABLES;
