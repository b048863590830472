/** Someone's own routines, to be checked in place of our twins. */

import { ROUTINE_NAMES, type RoutineName } from '../routines/contracts/contract.js';
import type { Routine } from '../routines/routine-memory.js';

export type Port = Readonly<Partial<Record<RoutineName, Routine>>>;

export function camelCase(name: string): string {
  return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** Picks the routines out of a module's exports, named as `find-player` or as `findPlayer`. */
export function portOf(exports: Readonly<Record<string, unknown>>): Port {
  const found = ROUTINE_NAMES.map((name) => [name, exports[name] ?? exports[camelCase(name)]]);
  return Object.fromEntries(found.filter(([, routine]) => typeof routine === 'function'));
}
