/** Everything that a person's hands can hold down, as plain data. A set bit is a closed switch. */

export interface Inputs {
  /** Four joysticks: bits 0-3 are up, down, left and right. */
  readonly sticks: readonly number[];
  /** A bit for each joystick's trigger. */
  readonly triggers: number;
  /** Eight paddles: the count at which each has charged, up to 228. */
  readonly paddles: readonly number[];
  /** Bits 0-2 are START, SELECT and OPTION. */
  readonly consoleKeys: number;
  /** The key's place in the matrix, 0-63. */
  readonly key: number | null;
  readonly shift: boolean;
  readonly control: boolean;
  readonly break: boolean;
}

export const PADDLE_UNPLUGGED: number = 228;

export const NO_INPUTS: Inputs = {
  sticks: [0, 0, 0, 0],
  triggers: 0,
  paddles: new Array<number>(8).fill(PADDLE_UNPLUGGED),
  consoleKeys: 0,
  key: null,
  shift: false,
  control: false,
  break: false,
};
