/** The bytes that a routine may leave with any value. They are derived, so that none can be masked by hand. */

import { addressesIn } from '../../parity/spans.js';
import type { RoutineName } from './contracts/contract.js';
import type { Field } from './contracts/fields.js';
import { CONTRACTS, reachableFrom } from './contracts/index.js';
import type { Layout } from './layout.js';
import type { Variable } from './variables.js';

export function parametersOf(name: RoutineName): Field[] {
  return [...new Set([...CONTRACTS[name].inputs, ...CONTRACTS[name].outputs])];
}

/** Where the layout puts these fields' variables; registers, and what lies behind a pointer, are left out. */
export function variableAddresses(fields: readonly Field[], layout: Layout): number[] {
  return fields.flatMap(({ storage }) =>
    storage.flatMap((part) => {
      if (!('variable' in part)) return [];
      const address = layout.variables[part.variable];
      return address === undefined ? [] : addressesIn({ address: address + part.start, bytes: part.bytes });
    }),
  );
}

/** The temporaries of the routine and its callees, and its callees' parameters, less its own and the game's state. */
export function clobbersOf(name: RoutineName, layout: Layout): number[] {
  const reached = reachableFrom(name);
  const parameters = reached.flatMap(parametersOf);
  const temporaries = reached.flatMap((callee) =>
    Object.values(layout.entries[callee].temporaries).flatMap(addressesIn),
  );
  const kept = new Set(
    variableAddresses([...parametersOf(name), ...parameters.filter((field) => field.lasting)], layout),
  );
  return [...new Set([...temporaries, ...variableAddresses(parameters, layout)])].filter(
    (address) => !kept.has(address),
  );
}

/** The variables that a layout must name before the routine, and what it calls, can be checked. */
export function missingVariables(name: RoutineName, layout: Layout): Variable[] {
  const needed = reachableFrom(name)
    .flatMap(parametersOf)
    .flatMap(({ storage }) =>
      storage.flatMap((part) => ('register' in part ? [] : ['variable' in part ? part.variable : part.pointer])),
    );
  return [...new Set(needed)].filter((variable) => layout.variables[variable] === undefined);
}
