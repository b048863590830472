/** Tells scratch from outputs. It can only be a guess, since BASIC, the display or code not recorded may read a byte. */

import type { NamedSpan } from '../../names.js';
import { addressesIn, overlap } from '../../spans.js';
import type { Roles } from './roles.js';
import type { ProgramVariable, StudiedRoutine } from './variables.js';

type Routine = StudiedRoutine & { readonly roles: Roles };

/** For each routine, what it writes and then reads, and no routine outside it takes as an input. */
export function scratchIn(routines: readonly Routine[], systemNames: readonly NamedSpan[]): Set<ProgramVariable>[] {
  const takers = new Map<number, Set<number>>();
  for (const { roles, evidence } of routines) {
    for (const address of [...roles.inputs, ...roles.tables].flatMap(addressesIn)) {
      takers.set(address, (takers.get(address) ?? new Set<number>()).add(evidence.first.address));
    }
  }
  return routines.map(({ roles, code }) => {
    const isTakenOutside = (address: number): boolean =>
      [...(takers.get(address) ?? [])].some((entry) => !code.instructions.has(entry));
    const looksLikeScratch = (variable: ProgramVariable): boolean =>
      roles.read.has(variable) &&
      !roles.inputs.has(variable) &&
      !systemNames.some((span) => overlap(span, variable)) &&
      !addressesIn(variable).some(isTakenOutside);
    return new Set([...roles.written].filter((variable) => variable.declared?.scratch ?? looksLikeScratch(variable)));
  });
}
