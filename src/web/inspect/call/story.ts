/** What a call does on the board, as beats that each fall at a position, and the scene that they add up to there. */

import { hexLabel } from '../../../hex/labels.js';
import type { BoardLine, Mark } from '../../../hex/scene.js';
import type { RoutineName } from '../../../tanktics/routines/contracts/contract.js';
import type { Neighbour } from '../../../tanktics/routines/native/index.js';
import type { Workspace } from '../../../tanktics/routines/workspace.js';
import type { CallFrame } from './timeline.js';

export interface Beat {
  readonly position: number;
  /** Clears the board first. */
  readonly isFresh?: boolean;
  /** Each replaces an earlier mark on its hex. */
  readonly marks?: readonly Mark[];
  /** These replace the earlier lines. */
  readonly lines?: readonly BoardLine[];
  readonly note?: string;
  readonly neighbour?: Neighbour;
  /** The direction of the neighbour that scores best. */
  readonly winner?: number;
}

/** The routines' memory at a position. Each use moves the one before. */
export type MemoryAt = (position: number) => Workspace;
export type Narrator = (frame: CallFrame, memoryAt: MemoryAt) => Iterable<Beat>;

export interface StoryScene {
  readonly marks: readonly Mark[];
  readonly lines: readonly BoardLine[];
  readonly notes: readonly string[];
  readonly neighbours: readonly Neighbour[];
  readonly winner: number | undefined;
}

export const COMPASS_NAMES: readonly string[] = ['nowhere', 'N', 'NE', 'SE', 'S', 'SW', 'NW'];

export function callsTo(name: RoutineName, frame: CallFrame): CallFrame[] {
  return frame.children.filter(({ call }) => call.name === name);
}

export function sceneAt(story: readonly Beat[], position: number): StoryScene {
  const past = story.filter((beat) => beat.position <= position);
  const cleared = past.findLastIndex(({ isFresh }) => isFresh);
  const beats = past.slice(Math.max(0, cleared));
  const marks = new Map(beats.flatMap(({ marks = [] }) => marks).map((mark) => [hexLabel(mark.hex), mark]));
  return {
    marks: [...marks.values()],
    lines: beats.findLast(({ lines }) => lines)?.lines ?? [],
    winner: beats.findLast(({ winner }) => winner)?.winner,
    notes: beats.flatMap(({ note }) => note ?? []),
    neighbours: beats.flatMap(({ neighbour }) => neighbour ?? []).sort((one, other) => one.direction - other.direction),
  };
}
