/** The lines of a recording, each one JSON: a header, a line for each call, and an end that counts them. */

import { bytesToHex, hexToBytes } from '@noble/hashes/utils';
import * as v from 'valibot';
import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { InputError } from '../../input/errors.js';
import { validate, versionOf, wholeNumber } from '../../input/json.js';
import { addressesIn, type Span, spansOf } from '../spans.js';
import type { ByteMap, CallState, RecordedCall, WholeCall } from './call.js';
import { MemorySnapshot } from './memory-snapshot.js';

const CALLS_VERSION = 2;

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
const CPU = v.object({ ...REGISTERS.entries, s: BYTE, pc: WORD });
const SPANS = v.array(
  v.pipe(
    v.strictTuple([WORD, wholeNumber(1, MEMORY_SIZE)]),
    v.check(([address, bytes]) => address + bytes <= MEMORY_SIZE, 'these bytes run past $FFFF'),
    v.transform(([address, bytes]): Span => ({ address, bytes })),
  ),
);
/** `memory` is what differs from the call before, and `rom` is given only when it does. */
const STATE = v.object({
  kind: v.picklist(['usr', 'jsr', 'interrupt']),
  entry: CPU,
  exit: CPU,
  memory: BYTES,
  rom: v.optional(v.object({ system: SPANS, readOnly: SPANS })),
  hardwareWrites: v.optional(v.array(v.strictTuple([WORD, BYTE])), []),
});
const WHOLE_CALL = v.object({ ...v.omit(CALL, ['memory']).entries, line: wholeNumber(-1, 0xffff), state: STATE });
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

function withoutEmpty(lists: Record<string, readonly unknown[]>): object {
  return Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0));
}

/** Writes the calls of one recording, in order. */
export class CallWriter {
  #lastRom = '';

  /** `memory` is how the call's memory differs from that of the one before. */
  line({ number, hardware, changes, services, state, ...rest }: WholeCall, memory: ByteMap): string {
    const { kind, entry, exit, hardwareWrites } = state;
    const pairs = (spans: readonly Span[]): number[][] => spans.map(({ address, bytes }) => [address, bytes]);
    const layout = { system: pairs(state.system), readOnly: pairs(state.readOnly) };
    const rom = JSON.stringify(layout) === this.#lastRom ? undefined : layout;
    this.#lastRom = JSON.stringify(layout);
    return lineOf({
      call: number,
      ...rest,
      ...withoutEmpty({ hardware, changes, services }),
      state: { kind, entry, exit, rom, ...withoutEmpty({ hardwareWrites }), memory },
    });
  }
}

export function endLine(calls: number): string {
  return lineOf({ end: calls });
}

/** Reads the lines of one recording, in order. */
export class CallParser {
  readonly #version: number;
  #memory = MemorySnapshot.blank;
  #rom: Pick<CallState, 'system' | 'readOnly'> | undefined;

  constructor(header: unknown) {
    this.#version = versionOf(header, 'calls', CALLS_VERSION);
  }

  /** A call, or the count that ends the recording. */
  parse(data: unknown): RecordedCall | { end: number } {
    if (v.is(END, data)) return data;
    if (this.#version === 1) {
      const { call, ...rest } = validate(CALL, data);
      return { number: call, ...rest };
    }
    const { call, state, ...rest } = validate(WHOLE_CALL, data);
    const { memory, rom = this.#rom, ...others } = state;
    if (!rom) throw new InputError('at state.rom: it is missing');
    if (state.entry.pc !== rest.address) throw new InputError("at state.entry.pc: expected the call's address");
    this.#rom = rom;
    this.#memory = this.#memory.with(memory);
    return { number: call, ...rest, state: { ...others, ...rom, memory: this.#memory } };
  }
}
