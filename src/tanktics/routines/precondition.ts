/** Checks a contract's precondition, and shows a routine's inputs and outputs by name. */

import type { RoutineName } from './contracts/contract.js';
import type { Shown } from './contracts/field-types.js';
import type { Field } from './contracts/fields.js';
import { CONTRACTS } from './contracts/index.js';
import type { Workspace } from './workspace.js';

/** The first need of the routine's that memory does not meet. */
export function unmetNeed(routine: RoutineName, workspace: Workspace): string | undefined {
  const { inputs, requires } = CONTRACTS[routine];
  for (const field of inputs) {
    if (!field.type.isValid(workspace.read(field))) return `\`${field.name}\` is ${field.type.syntax}`;
  }
  return requires.find((requirement) => !requirement.holds(workspace))?.text;
}

export function showFields(fields: readonly Field[], workspace: Workspace): Record<string, Shown> {
  return Object.fromEntries(fields.map((field) => [field.name, field.type.format(workspace.read(field))]));
}
