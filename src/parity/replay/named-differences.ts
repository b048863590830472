/** Puts names to the bytes of a mismatch, and marks those that the user may want to declare scratch. */

import { hexDigits } from '../../input/numbers.js';
import { type NamedSpan, nameOf } from '../names.js';
import type { Disagreement } from '../recording/outcome.js';
import type { RecordedRoutine } from '../routine/recorded-routine.js';
import { contains } from '../spans.js';

/** A made-up name ends in its address, and so adds nothing where that stands beside it. */
function tellingName(names: readonly NamedSpan[], address: number): string | undefined {
  const span = names.find((each) => contains(each, address));
  return span?.name.endsWith(hexDigits(span.address, span.address > 0xff ? 4 : 2)) ? undefined : nameOf(names, address);
}

export function nameDifferences<Found extends Disagreement>(
  found: Found,
  { contract }: RecordedRoutine,
  names: readonly NamedSpan[],
): Found {
  const differences = found.differences.map((difference) => {
    const { address } = difference;
    const isScratch = contract.scratch.some(({ place }) => 'address' in place && contains(place, address));
    return { ...difference, name: tellingName(names, address), looksScratch: isScratch || undefined };
  });
  return { ...found, differences };
}
