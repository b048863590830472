/** Reads our JSONL trace a line at a time, checking every value. */

import * as v from 'valibot';
import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { InputError } from '../../input/errors.js';
import { validate, versionOf, wholeNumber } from '../../input/json.js';
import {
  ARRIVALS,
  isWholeInstruction,
  REGISTER_NAMES,
  type Sink,
  STANDARDS,
  type Step,
  TRACE_VERSION,
} from '../events.js';
import { SymbolTable, safeSymbolName } from '../symbol-table.js';
import type { LineReader } from './line-reader.js';

const BYTE = wholeNumber(0, 0xff);
const ADDRESS = wholeNumber(0, 0xffff);
const COUNT = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const FIELDS = v.optional(v.record(v.string(), v.union([v.string(), v.number()])));
const REGISTERS = v.optional(v.object({ pc: ADDRESS, a: BYTE, x: BYTE, y: BYTE, s: BYTE, p: BYTE }));

/** Symbols may overlap, but not so much that naming their addresses takes long. */
const MOST_NAMED_BYTES = 16 * MEMORY_SIZE;

const HEADER = v.object({
  imported: v.optional(v.boolean(), false),
  unknown: v.optional(v.array(v.picklist(REGISTER_NAMES))),
  television: v.optional(v.picklist(STANDARDS)),
  symbols: v.pipe(
    v.array(v.object({ name: v.string(), address: ADDRESS, bytes: wholeNumber(0, MEMORY_SIZE) })),
    v.check((list) => list.reduce((sum, { bytes }) => sum + bytes, 0) <= MOST_NAMED_BYTES, 'they overlap too much'),
  ),
});

const OTHER_EVENT = v.variant('type', [
  v.object({
    type: v.literal('call'),
    cycle: COUNT,
    number: COUNT,
    name: v.pipe(v.string(), v.transform(safeSymbolName)),
    address: ADDRESS,
    via: v.picklist(ARRIVALS),
    line: v.optional(COUNT),
    inputs: FIELDS,
  }),
  v.object({
    type: v.literal('return'),
    cycle: COUNT,
    outputs: FIELDS,
    unfinished: v.optional(v.literal(true)),
    registers: REGISTERS,
  }),
  v.object({ type: v.literal('poke'), address: ADDRESS, bytes: v.array(BYTE), previous: v.array(BYTE) }),
  v.object({ type: v.literal('end'), instructions: COUNT, registers: REGISTERS }),
]);

function fits(value: unknown, mask: number): boolean {
  return typeof value === 'number' && (value & mask) === value;
}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

function isAccessList(list: unknown, length: number): boolean {
  const isAccess = (access: unknown): boolean =>
    Array.isArray(access) &&
    access.length === length &&
    access.every((value, index) => fits(value, index === 0 ? 0xffff : 0xff));
  return list === undefined || (Array.isArray(list) && list.length > 0 && list.every(isAccess));
}

/** Checked without a schema, which would take several times as long over millions of lines. */
function checkedStep({ cycle, cycles, pc, a, x, y, s, p, bytes, reads, writes }: Step): Step {
  const refuse = (what: string): never => {
    throw new InputError(`this step has no proper ${what}`);
  };
  if (!isCount(cycle) || !isCount(cycles)) refuse('"cycle" and "cycles"');
  if (!(fits(pc, 0xffff) && fits(a, 0xff) && fits(x, 0xff) && fits(y, 0xff) && fits(s, 0xff) && fits(p, 0xff))) {
    refuse('"pc", "a", "x", "y", "s" and "p"');
  }
  if (!(Array.isArray(bytes) && bytes.every((byte) => fits(byte, 0xff)) && isWholeInstruction(bytes)))
    refuse('"bytes"');
  if (!isAccessList(reads, 2)) refuse('"reads"');
  if (!isAccessList(writes, 3)) refuse('"writes"');
  return { type: 'step', cycle, cycles, pc, a, x, y, s, p, bytes, reads, writes };
}

function parseLine(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError('this is not valid JSON');
  }
}

export function jsonlReader(firstLine: string, sink: Sink): LineReader {
  const header = parseLine(firstLine);
  versionOf(header, 'trace', TRACE_VERSION);
  const { imported, unknown, television, symbols } = validate(HEADER, header);
  sink({ type: 'header', imported, unknown, television, symbols: new SymbolTable(symbols) });
  return {
    line(text: string): void {
      const data = parseLine(text) as Step | null;
      const event = data?.type === 'step' ? checkedStep(data) : validate(OTHER_EVENT, data);
      if (event.type === 'poke') {
        const { address, bytes, previous } = event;
        if (bytes.length !== previous.length || address + bytes.length > MEMORY_SIZE) {
          throw new InputError('a poke needs as many "previous" as "bytes", all within memory');
        }
      }
      sink(event);
    },
  };
}
