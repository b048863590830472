/** The shape of a contract, and the link block's fixed addresses. */

import type { RoutineMemory } from '../routine-memory.js';
import type { Field } from './fields.js';

/** In the order of their link entries. */
export const ROUTINE_NAMES = [
  'path',
  'stagger',
  'random',
  'terrain',
  'step',
  'sight',
  'cover',
  'find-player',
  'find-computer',
  'move',
  'move-commit',
  'move-choose',
  'split',
  'flank',
  'reverse',
  'scroll',
] as const;
export type RoutineName = (typeof ROUTINE_NAMES)[number];

export const LINK_BLOCK = 1023;
/** `PLA`, `JMP routine`. BASIC enters at the `PLA`, which drops the argument count; code enters one byte on. */
export const LINK_ENTRY_BYTES = 4;

export function linkAddress(name: RoutineName): number {
  return LINK_BLOCK + LINK_ENTRY_BYTES * ROUTINE_NAMES.indexOf(name);
}

export interface Requirement {
  readonly text: string;
  holds(memory: RoutineMemory): boolean;
}

export interface Contract {
  readonly name: RoutineName;
  readonly summary: string;
  /** Paragraphs of Markdown, exact enough to write the routine from. */
  readonly behaviour: readonly string[];
  readonly inputs: readonly Field[];
  readonly outputs: readonly Field[];
  /** The precondition, beyond each input being in its range. */
  readonly requires: readonly Requirement[];
  readonly calls: readonly RoutineName[];
  /** A call that takes longer has failed. */
  readonly cycleLimit: number;
}
