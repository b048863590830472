/** The comment above each function. */

import { counted, formatAddress } from '../../input/numbers.js';
import type { ContractValue, RecordedRoutine } from '../../parity/routine/recorded-routine.js';
import { docComment } from './literals.js';

const MOST_LISTED = 12;

function listed(items: readonly (string | number)[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function contractRows({ contract }: RecordedRoutine): string[] {
  const groups: Record<string, readonly ContractValue[]> = {
    In: contract.inputs,
    Out: contract.outputs,
    Tables: contract.tables,
  };
  return Object.entries(groups).flatMap(([title, values]) =>
    values.length > 0 ? [title.padEnd(8) + listed(values.map(({ name }) => name))] : [],
  );
}

export function entryHeading({ kind, address, lines }: RecordedRoutine): string {
  if (kind !== 'usr')
    return `${kind === 'jsr' ? 'The subroutine' : "The interrupt's handler"} at ${formatAddress(address)}`;
  const known = lines.filter((line) => line >= 0);
  return `USR(${address})${known.length > 0 ? `, from ${counted(known.length, 'line').replace(/^\S+ /, '')} ${listed(known)}` : ''}`;
}

/** `routine` is the recorded one that the function is the body of, if any. */
export function functionHeading(
  address: number,
  routine: RecordedRoutine | undefined,
  tangledAt: number | undefined,
): string[] {
  const entry = routine?.kind === 'usr' ? `: ${entryHeading(routine)}` : '';
  const tangle =
    tangledAt === undefined
      ? []
      : [`Unstructured: the loop at ${formatAddress(tangledAt)} has several ways in, so \`next\` says which.`];
  return docComment([formatAddress(address) + entry, ...(routine ? contractRows(routine) : []), ...tangle]);
}
