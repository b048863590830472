/** What the editor and the screen device must know of the computer that they run on. */

import { RAM_END } from '../locations.js';

export interface ScreenHost {
  /** Nothing from here up can be written. */
  readonly ramEnd: number;
  /** The XL has GRAPHICS 12 to 15. */
  readonly isXl: boolean;
  /** For what must be done to the chips. */
  screenOpened?(): void;
}

export const ATARI_800_WITH_BASIC: ScreenHost = { ramEnd: RAM_END, isXl: false };
