/** Recorded routines as source, each with its contract above it and the tables that it reads. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { composeListing, type Listing, type Section } from '../../cpu/listing/listing.js';
import { nameProgram } from '../../cpu/listing/local-labels.js';
import type { CodeImage, ListingSymbol } from '../../cpu/listing/program.js';
import { OS_NAMES } from '../../firmware/os-names.js';
import { formatAddress } from '../../input/numbers.js';
import type { NamedSpan } from '../names.js';
import { addressesIn, contains, spansOf } from '../spans.js';
import { headingOf } from './contract-report.js';
import type { ContractValue, RecordedProgram, RecordedRoutine } from './recorded-routine.js';

function headerOf(routine: RecordedRoutine): string[] {
  const { contract, code } = routine;
  const namesOf = (values: readonly ContractValue[]): string[] => values.map((value) => value.name);
  const rows = { In: namesOf(contract.inputs), Out: namesOf(contract.outputs), Calls: [...code.services.values()] };
  return [
    headingOf(routine),
    ...Object.entries(rows).flatMap(([title, names]) =>
      names.length > 0 ? `  ${title.padEnd(5)} ${names.join(' ')}` : [],
    ),
  ];
}

/** Nothing if other code lay at one of its addresses in a routine that is already there. */
function addBytes({ code, contract, samples }: RecordedRoutine, held: Map<number, number>): boolean {
  const { memory, system } = samples[0].state;
  const own = [...code.instructions].flatMap(([address, { opcode }]) => addressesIn({ address, bytes: opcode.length }));
  if ([...code.instructions.keys()].some((at) => (held.get(at) ?? memory.at(at)) !== memory.at(at))) return false;
  const tables = contract.tables.flatMap(({ place }) => ('address' in place ? addressesIn(place) : []));
  for (const address of [...own, ...tables]) {
    const isListed = address < MEMORY_SIZE && !held.has(address) && !system.some((span) => contains(span, address));
    if (isListed) held.set(address, memory.at(address));
  }
  return true;
}

/** A register that has one name for reading and another for writing needs its own symbol back. */
function symbolsOf(names: readonly NamedSpan[], hasOsNames: boolean): ListingSymbol[] {
  return names.flatMap((span) => {
    const system = OS_NAMES.find(({ name, address }) => name === span.name && address === span.address);
    if (!system) return span;
    return hasOsNames ? system : [];
  });
}

export function listRoutines(
  program: RecordedProgram,
  wanted: readonly RecordedRoutine[],
  hasOsNames: boolean,
): Listing {
  const held = new Map<number, number>();
  const listed = wanted.filter((routine) => addBytes(routine, held));
  const bytes = new Uint8Array(MEMORY_SIZE);
  for (const [address, value] of held) bytes[address] = value;
  const code = new Map(listed.toReversed().flatMap((routine) => [...routine.code.instructions]));
  const others = wanted.filter((routine) => !listed.includes(routine));
  // Places within a routine get labels of their own.
  const atEntryOnly = (span: NamedSpan): NamedSpan => (code.has(span.address) ? { ...span, bytes: 1 } : span);
  const image: CodeImage = {
    address: 0,
    bytes,
    entries: listed.map(({ address }) => address),
    title: [
      'From a recording: all the code that can run, and the tables that it reads',
      ...others.map(({ name }) => `${name} lay where other code does here: list it by itself`),
    ],
    symbols: symbolsOf(program.names.map(atEntryOnly), hasOsNames),
    headers: new Map(listed.map((routine) => [routine.address, headerOf(routine)])),
    holds: (address) => held.has(address),
  };
  const sections = spansOf(held.keys()).map(
    (part): Section => ({ program: image, part, code, opening: ['', `org ${formatAddress(part.address)}`] }),
  );
  return composeListing(image.title, nameProgram(image, code), [], sections);
}
