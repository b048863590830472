/** The lines of a recording, each one JSON: a header, a line for each call, and an end that counts them. */

import { bytesToHex, hexToBytes } from '@noble/hashes/utils';
import * as v from 'valibot';
import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { validate, versionOf, wholeNumber } from '../../input/json.js';
import { addressesIn, spansOf } from '../spans.js';
import type { ByteMap, RecordedCall } from './call.js';

const CALLS_VERSION = 1;

const BYTE = wholeNumber(0, 0xff);
const WORD = wholeNumber(0, 0xffff);
const COUNT = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const ORDINAL = wholeNumber(1, Number.MAX_SAFE_INTEGER);
const HEX = v.pipe(
  v.string(),
  v.check((text) => text.length % 2 === 0 && /^[0-9a-f]+$/i.test(text), 'expected pairs of hex digits'),
);
const RUN = v.pipe(
  v.strictTuple([WORD, HEX]),
  v.check(([address, hex]) => address + hex.length / 2 <= MEMORY_SIZE, 'these bytes run past $FFFF'),
);
const BYTES = v.pipe(v.array(RUN), v.transform(bytesOfRuns));
const REGISTERS = v.object({ a: BYTE, x: BYTE, y: BYTE, p: BYTE });
const SERVICE = v.object({ name: v.string(), prepared: BYTES, entry: REGISTERS, changed: BYTES, exit: REGISTERS });
const CALL = v.object({
  call: ORDINAL,
  line: WORD,
  address: WORD,
  args: v.array(WORD),
  reads: BYTES,
  hardware: v.optional(v.array(v.strictTuple([WORD, BYTE, ORDINAL])), []),
  changes: v.optional(v.array(v.strictTuple([WORD, ORDINAL, BYTE])), []),
  services: v.optional(v.array(SERVICE), []),
  writes: BYTES,
  overwritten: BYTES,
  memory: v.optional(BYTES),
  incomplete: v.optional(v.boolean()),
  result: WORD,
  cycles: COUNT,
});
const END = v.object({ end: COUNT });

function bytesOfRuns(runs: [number, string][]): ByteMap {
  const bytes = new Map<number, number>();
  for (const [address, hex] of runs) {
    for (const [offset, value] of hexToBytes(hex).entries()) bytes.set(address + offset, value);
  }
  return bytes;
}

function runsOfBytes(bytes: ByteMap): [number, string][] {
  return spansOf(bytes.keys()).map((span) => [
    span.address,
    bytesToHex(Uint8Array.from(addressesIn(span), (address) => bytes.get(address) ?? 0)),
  ]);
}

function lineOf(document: object): string {
  return `${JSON.stringify(document, (_key, value) => (value instanceof Map ? runsOfBytes(value) : value))}\n`;
}

export function headerLine(): string {
  return lineOf({ format: 'tanktics-calls', version: CALLS_VERSION });
}

export function callLine({ number, hardware, changes, services, ...rest }: RecordedCall): string {
  const lists = Object.entries({ hardware, changes, services }).filter(([, list]) => list.length > 0);
  return lineOf({ call: number, ...rest, ...Object.fromEntries(lists) });
}

export function endLine(calls: number): string {
  return lineOf({ end: calls });
}

export function checkHeader(data: unknown): void {
  versionOf(data, 'calls', CALLS_VERSION);
}

/** A call, or the count that ends the recording. */
export function parseLine(data: unknown): RecordedCall | { end: number } {
  if (v.is(END, data)) return data;
  const { call, ...rest } = validate(CALL, data);
  return { number: call, ...rest };
}
