/** Sorts the variables that one routine uses into those that it takes, those that it writes, and its constants. */

import { addressesIn, contains } from '../../spans.js';
import type { ProgramEvidence } from '../evidence/program-evidence.js';
import { readFirst } from './data-flow.js';
import type { ProgramVariable, ProgramVariables, StudiedRoutine } from './variables.js';

export interface Roles {
  /** A mask of the registers and flags that it takes. */
  readonly fields: number;
  readonly inputs: Set<ProgramVariable>;
  readonly tables: Set<ProgramVariable>;
  readonly read: Set<ProgramVariable>;
  readonly written: Set<ProgramVariable>;
}

export function rolesIn(
  { evidence, code, use }: StudiedRoutine,
  variables: ProgramVariables,
  program: ProgramEvidence,
): Roles {
  const { fields, addresses } = readFirst(code, evidence.first.address);
  const roles: Roles = { fields, inputs: new Set(), tables: new Set(), read: new Set(), written: new Set() };
  const indexed = new Set<ProgramVariable>();
  // The code alone does not show which bytes a loop stores.
  const isSetByLoop = (address: number): boolean =>
    evidence.after.has(address) && [...use.indexed.values()].some(({ writes }) => writes.has(address));
  for (const [base, { reads, writes }] of [[undefined, use.fixed] as const, ...use.indexed]) {
    for (const address of writes) addTo(roles.written, variables.at(address, base));
    for (const address of reads) {
      const variable = variables.at(address, base);
      // Of an array's element the code alone cannot tell, so it is an input unless it was only seen to be written first.
      const mayComeFirst =
        base === undefined ? addresses.has(address) && !isSetByLoop(address) : !evidence.after.has(address);
      addTo(roles.read, variable);
      if (mayComeFirst || evidence.before.has(address)) addTo(roles.inputs, variable);
      if (base !== undefined) addTo(indexed, variable);
    }
  }
  const { readOnly } = evidence.first.state;
  for (const variable of roles.inputs) {
    const mayBeTable = indexed.has(variable) || readOnly.some((span) => contains(span, variable.address));
    if (!mayBeTable || roles.written.has(variable) || variable.declared?.domain) continue;
    if (!addressesIn(variable).every((address) => program.isConstantFor(evidence, address))) continue;
    roles.inputs.delete(variable);
    roles.tables.add(variable);
  }
  return roles;
}

function addTo(set: Set<ProgramVariable>, variable: ProgramVariable | undefined): void {
  if (variable) set.add(variable);
}
