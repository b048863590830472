/** What a key brought about. Events tell only what the screen tells, so none gives away a hidden tank. */

import type { Hex } from '../../hex/geometry.js';
import type { Side } from './scenarios.js';
import type { Contact, Result } from './state.js';

export type GameEvent =
  /** A line added to the scrolling part of the screen. */
  | { readonly type: 'report'; readonly text: string }
  /** The key or order did nothing, and this is why. */
  | { readonly type: 'refused'; readonly text: string }
  | { readonly type: 'prompt'; readonly text: string; readonly hint: string }
  /** Where the Atari waits a moment, for the player to read. */
  | { readonly type: 'pause' }
  | { readonly type: 'turn'; readonly turn: number; readonly score: number }
  | { readonly type: 'placed'; readonly unit: number; readonly hex: Hex; readonly facing: number }
  | { readonly type: 'moved'; readonly unit: number; readonly route: readonly Hex[]; readonly facing: number }
  | { readonly type: 'looked'; readonly unit: number; readonly contacts: readonly Contact[] }
  | { readonly type: 'fired'; readonly unit: number; readonly enemy: number; readonly hit: boolean }
  | { readonly type: 'firedOn'; readonly unit: number; readonly direction: number; readonly hit: boolean }
  | {
      readonly type: 'rammed';
      readonly by: Side;
      readonly unit: number;
      readonly enemy: number;
      readonly survivor: Side;
    }
  | { readonly type: 'lost'; readonly side: Side; readonly unit: number; readonly hex: Hex; readonly facing: number }
  | {
      readonly type: 'ended';
      readonly result: Result;
      readonly text: string;
      readonly turns: number;
      readonly score: number;
    };
