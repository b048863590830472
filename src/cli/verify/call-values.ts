/** A recorded call's inputs and outputs by name, as `call` and `trace` show them. */

import type { Cpu } from '../../cpu/cpu.js';
import { readWord } from '../../cpu/words.js';
import { formatAddress } from '../../input/numbers.js';
import { type NamedSpan, nameOf } from '../../parity/names.js';
import type { WholeCall } from '../../parity/recording/call.js';
import { fieldOf } from '../../parity/replay/locations.js';
import { type ContractValue, CPU_FIELDS, type RecordedRoutine } from '../../parity/routine/recorded-routine.js';
import { addressesIn, contains, type Span, spansOf } from '../../parity/spans.js';
import type { Fields } from '../../trace/events.js';

const MOST_BYTES_SHOWN = 16;

function bytesText(span: Span, at: (address: number) => number | undefined): string | number {
  if (span.bytes === 1) return at(span.address) ?? 0;
  const shown = addressesIn({ ...span, bytes: Math.min(span.bytes, MOST_BYTES_SHOWN) }).map(at);
  return `${shown.join(',')}${span.bytes > MOST_BYTES_SHOWN ? `,...(${span.bytes})` : ''}`;
}

export function valuesOf(values: readonly ContractValue[], cpu: Cpu, args: readonly number[]): Fields {
  const shown = ({ place, shape }: ContractValue): string | number => {
    if ('field' in place) return fieldOf(cpu, CPU_FIELDS.indexOf(place.field));
    if ('argument' in place) return args[place.argument] ?? '';
    if (shape === 'pointer') return formatAddress(readWord(cpu.memory, place.address));
    return shape === 'word' ? readWord(cpu.memory, place.address) : bytesText(place, (at) => cpu.memory[at]);
  };
  return Object.fromEntries(values.map((value) => [value.name, shown(value)]));
}

/** The contract's outputs, and then whatever else the call wrote that is not scratch, as through a pointer. */
export function outputsOf(
  { contract }: RecordedRoutine,
  call: WholeCall,
  cpu: Cpu,
  names: readonly NamedSpan[],
): Fields {
  const known = [...contract.outputs, ...contract.scratch].flatMap(({ place }) => ('address' in place ? [place] : []));
  const others = [...call.writes.keys()].filter((address) => !known.some((span) => contains(span, address)));
  const written = spansOf(others).map((span) => [
    nameOf(names, span.address) ?? formatAddress(span.address),
    bytesText(span, (address) => call.writes.get(address)),
  ]);
  return {
    ...(call.state.kind === 'usr' && { result: call.result }),
    ...valuesOf(contract.outputs, cpu, call.args),
    ...Object.fromEntries(written),
  };
}
