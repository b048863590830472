/** `layout.json`, which owners of another build write by hand: addresses may be numbers or strings like "$0600". */

import * as v from 'valibot';
import { InputError } from '../../input/errors.js';
import { parseJson, validate, versionOf, wholeNumber } from '../../input/json.js';
import { formatAddress, readNumber } from '../../input/numbers.js';
import type { Span } from '../../parity/spans.js';
import { ROUTINE_NAMES, type RoutineName } from './contracts/contract.js';
import type { Entry, Layout } from './layout.js';
import { VARIABLES } from './variables.js';

const LAYOUT_VERSION = 1;

const ADDRESS = v.pipe(
  v.union([v.number(), v.string()]),
  v.transform((value) => (typeof value === 'string' ? (readNumber(value) ?? -1) : value)),
  v.check(
    (value) => Number.isInteger(value) && value >= 0 && value <= 0xffff,
    'expected an address such as 1536 or "$0600"',
  ),
);
const SPANS = v.optional(
  v.record(v.string(), v.object({ address: ADDRESS, bytes: v.optional(wholeNumber(1, 0xffff), 1) })),
  {},
);
const PLACES = v.optional(v.array(v.string()), []);
const SEEN = v.object({ runs: v.optional(v.number(), 0), reads: PLACES, writes: PLACES, peeked: PLACES });
const ENTRY = v.object({
  offset: wholeNumber(0, 0xffff),
  bytes: wholeNumber(0, 0xffff),
  temporaries: SPANS,
  seen: v.optional(SEEN),
});

const LAYOUT = v.object({
  name: v.string(),
  entries: v.record(
    v.picklist(ROUTINE_NAMES, (issue) => `there is no routine ${issue.received}`),
    ENTRY,
  ),
  variables: v.record(
    v.picklist(VARIABLES, (issue) => `no contract has a variable ${issue.received}`),
    ADDRESS,
  ),
  tables: SPANS,
  files: v.optional(v.record(v.pipe(v.string(), v.regex(/^\w[\w.-]*$/, 'expected a plain file name')), ADDRESS), {}),
  jumps: v.optional(v.array(wholeNumber(0, 0xffff)), []),
});

export function parseLayout(text: string): Layout {
  const data = parseJson(text);
  versionOf(data, 'layout', LAYOUT_VERSION);
  const layout = validate(LAYOUT, data);
  const missing = ROUTINE_NAMES.find((name) => !layout.entries[name]);
  if (missing) throw new InputError(`at entries.${missing}: it is missing`);
  return { ...layout, entries: layout.entries as Record<RoutineName, Entry> };
}

function mapValues<From, To>(record: Readonly<Record<string, From>>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function formatSpans(spans: Readonly<Record<string, Span>>): object {
  return mapValues(spans, ({ address, bytes }) => ({ address: formatAddress(address), bytes }));
}

export function formatLayout(layout: Layout): string {
  const document = {
    format: 'tanktics-layout',
    version: LAYOUT_VERSION,
    name: layout.name,
    entries: mapValues(layout.entries, (entry) => ({ ...entry, temporaries: formatSpans(entry.temporaries) })),
    variables: mapValues(layout.variables, formatAddress),
    tables: formatSpans(layout.tables),
    files: mapValues(layout.files, formatAddress),
    jumps: layout.jumps,
  };
  const spanOnOneLine = /\{\s+("address": "[^"]+",)\s+("bytes": \d+)\s+\}/g;
  const placesOnOneLine = /(?<="(?:reads|writes|peeked)": \[)[^\]]+/g;
  const text = JSON.stringify(document, null, 2).replace(spanOnOneLine, '{ $1 $2 }');
  return `${text.replace(placesOnOneLine, (places) => places.trim().replace(/\s+/g, ' '))}\n`;
}
