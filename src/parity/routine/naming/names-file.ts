/** The names file: what a user knows of a program's routines and variables that a recording cannot show. */

import * as v from 'valibot';
import { MEMORY_SIZE } from '../../../cpu/bus.js';
import { InputError } from '../../../input/errors.js';
import { parseJson, validate, versionOf, wholeNumber } from '../../../input/json.js';
import { formatAddress, readNumber } from '../../../input/numbers.js';
import { quoted } from '../../../input/text.js';
import { overlap, type Span } from '../../spans.js';
import { type ContractValue, CPU_FIELDS, type CpuField, type ValueRange } from '../recorded-routine.js';
import { isIdentifier, LONGEST_IDENTIFIER } from './identifiers.js';

export interface DeclaredValue {
  readonly name?: string;
  readonly shape?: ContractValue['shape'];
  readonly domain?: ValueRange;
}

export interface DeclaredVariable extends DeclaredValue, Span {
  readonly name: string;
  readonly shape: ContractValue['shape'];
  readonly scratch?: boolean;
}

export interface DeclaredRoutine {
  readonly name: string;
  readonly address: number;
  readonly arguments?: readonly DeclaredValue[];
  readonly registers?: Readonly<Partial<Record<CpuField, DeclaredValue>>>;
}

export interface DeclaredNames {
  readonly routines: readonly DeclaredRoutine[];
  readonly variables: readonly DeclaredVariable[];
}

export const NO_NAMES: DeclaredNames = { routines: [], variables: [] };
export const NAMES_VERSION: number = 1;

function numberUpTo(most: number): v.GenericSchema<number | string, number> {
  const message = `expected a whole number from 0 to ${most}, written like 200 or "$C8"`;
  return v.pipe(
    v.union([v.number(), v.string()], message),
    v.transform((value) => readNumber(String(value)) ?? -1),
    v.check((value) => value >= 0 && value <= most, message),
  );
}

function domainUpTo(most: number): v.GenericSchema<unknown, ValueRange> {
  return v.pipe(
    v.strictTuple([numberUpTo(most), numberUpTo(most)], 'expected [least, most]'),
    v.check(([least, greatest]) => least <= greatest, 'expected the least value first'),
    v.transform(([least, greatest]) => ({ least, most: greatest })),
  );
}

/** An object with no other keys, or just the value of its key `main`. */
function entry<Entries extends v.ObjectEntries>(
  entries: Entries,
  main?: keyof Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const message = `expected an object with only these keys: ${Object.keys(entries).join(', ')}`;
  const expand = (value: unknown): unknown => (main && typeof value !== 'object' ? { [main]: value } : value);
  return v.pipe(v.unknown(), v.transform(expand), v.strictObject(entries, message));
}

const NAME = v.pipe(
  v.string(),
  v.check(isIdentifier, `a name must be up to ${LONGEST_IDENTIFIER} letters, digits or _, and no keyword or number`),
);
const ADDRESS = numberUpTo(0xffff);

const ARGUMENT = entry(
  {
    name: v.optional(NAME),
    shape: v.optional(v.picklist(['byte', 'word', 'pointer'])),
    domain: v.optional(domainUpTo(0xffff)),
  },
  'name',
);
const REGISTERS = entry(
  Object.fromEntries(
    CPU_FIELDS.map((field) => {
      const domain = v.optional(domainUpTo(field.length === 1 ? 0xff : 1));
      return [field, v.optional(entry({ name: v.optional(NAME), domain }, 'name'))];
    }),
  ),
);
const ROUTINE = entry(
  { address: ADDRESS, arguments: v.optional(v.array(ARGUMENT)), registers: v.optional(REGISTERS) },
  'address',
);
const VARIABLE = entry(
  {
    address: ADDRESS,
    shape: v.optional(v.picklist(['byte', 'word', 'pointer', 'bytes'])),
    bytes: v.optional(wholeNumber(1, MEMORY_SIZE)),
    domain: v.optional(domainUpTo(0xffff)),
    scratch: v.optional(v.boolean()),
  },
  'address',
);

function byName<Value>(value: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Map<string, Value>> {
  const isObject = (data: unknown): boolean => typeof data === 'object' && data !== null && !Array.isArray(data);
  return v.pipe(
    v.custom<object>(isObject, 'expected an object with a key for each name'),
    v.transform((data) => new Map(Object.entries(data))),
    v.map(NAME, value),
  );
}

const FILE = entry({
  format: v.string(),
  version: v.number(),
  routines: v.optional(byName(ROUTINE)),
  variables: v.optional(byName(VARIABLE)),
});

function variableOf(name: string, given: v.InferOutput<typeof VARIABLE>): DeclaredVariable {
  const shape = given.shape ?? ((given.bytes ?? 1) > 1 ? 'bytes' : 'byte');
  const isWord = shape === 'word' || shape === 'pointer';
  const bytes = shape === 'bytes' ? given.bytes : isWord ? 2 : 1;
  const refuse = (cause: string): InputError => new InputError(`at variables.${name}: ${cause}`);
  if (bytes === undefined) throw refuse('say how many "bytes" it has');
  if (bytes !== (given.bytes ?? bytes)) throw refuse(`a ${shape} cannot have ${given.bytes} bytes`);
  if (given.address + bytes > MEMORY_SIZE) throw refuse('it runs past $FFFF');
  if (!isWord && (given.domain?.most ?? 0) > 0xff) throw refuse('the domain of a byte ends at 255');
  return { ...given, name, shape, bytes };
}

function checkDistinct<Item>(items: readonly Item[], clash: (first: Item, second: Item) => string | false): void {
  for (const [index, item] of items.entries()) {
    const complaint = index > 0 && clash(items[index - 1], item);
    if (complaint) throw new InputError(complaint);
  }
}

function checkNames(names: readonly (string | undefined)[]): void {
  const sorted = names.flatMap((name) => name ?? []).sort();
  checkDistinct(sorted, (first, second) => first === second && `the name ${quoted(first)} is given twice`);
}

export function parseNames(text: string): DeclaredNames {
  const data = parseJson(text);
  versionOf(data, 'names', NAMES_VERSION);
  const file = validate(FILE, data);
  const inOrder = (first: { address: number }, second: { address: number }): number => first.address - second.address;
  const routines = [...(file.routines ?? [])].map(([name, given]) => ({ name, ...given })).sort(inOrder);
  const variables = [...(file.variables ?? [])].map(([name, given]) => variableOf(name, given)).sort(inOrder);
  checkDistinct(variables, (a, b) => overlap(a, b) && `${a.name} and ${b.name} share ${formatAddress(b.address)}`);
  checkDistinct(
    routines,
    (a, b) => a.address === b.address && `${a.name} and ${b.name} are both at ${formatAddress(a.address)}`,
  );
  checkNames([...routines, ...variables].map(({ name }) => name));
  for (const routine of routines) {
    checkNames([...(routine.arguments ?? []), ...Object.values(routine.registers ?? {})].map((value) => value?.name));
  }
  return { routines, variables };
}
