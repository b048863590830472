/** A recorded routine's contract as plain data for JSON, and as lines for people. */

import { counted, formatAddress } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { describeAddress, type NamedSpan, nameOf } from '../names.js';
import type { CallKind } from '../recording/call.js';
import { formatSpan, type Span } from '../spans.js';
import type { ContractValue, InferredContract, RecordedRoutine, ValueRange } from './recorded-routine.js';

export interface ContractReport extends InferredContract {
  readonly address: number;
  readonly kind: CallKind;
  readonly name: string;
  readonly calls: number;
  readonly lines: readonly number[];
  /** All that can run from the entry, callees included. */
  readonly instructions: number;
  readonly callees: readonly { readonly address: number; readonly name?: string }[];
  readonly services: readonly string[];
  readonly deadEnds: readonly { readonly address: number; readonly reason: string }[];
}

const KINDS = { usr: 'called by USR', jsr: 'a subroutine', interrupt: "an interrupt's handler" } as const;
const MOST_SPANS_SHOWN = 4;

export function headingOf({ name, address, kind, callCount }: RecordedRoutine): string {
  return `${name} (${formatAddress(address)}): ${KINDS[kind]}, ${counted(callCount, 'call')} recorded`;
}

export function contractReportOf(routine: RecordedRoutine, names: readonly NamedSpan[]): ContractReport {
  const { address, kind, name, callCount, lines, code, contract } = routine;
  return {
    address,
    kind,
    name,
    calls: callCount,
    lines,
    instructions: code.instructions.size,
    ...contract,
    callees: code.callees.map((callee) => ({ address: callee, name: nameOf(names, callee) })),
    services: [...code.services.values()],
    deadEnds: [...code.deadEnds].map(([at, reason]) => ({ address: at, reason })),
  };
}

function rangeText({ least, most }: ValueRange, { shape }: ContractValue): string {
  const format = shape === 'pointer' ? formatAddress : String;
  return least === most ? format(least) : `${format(least)}-${format(most)}`;
}

function valueRow(value: ContractValue): string[] {
  const { name, place, shape, seen, domain } = value;
  const ranges = [seen && `seen ${rangeText(seen, value)}`, domain && `domain ${rangeText(domain, value)}`];
  const remark = ranges.filter(Boolean).join(', ');
  if ('argument' in place) return [name, `argument ${place.argument + 1}`, shape, remark];
  if ('address' in place)
    return [name, formatSpan(place), shape === 'bytes' ? counted(place.bytes, 'byte') : shape, remark];
  return place.field.length === 1
    ? [name, place.field.toUpperCase(), 'register', remark]
    : [name, place.field, 'flag', remark];
}

function accessText(reads: readonly string[], writes: readonly string[]): string {
  const few = (verb: string, places: readonly string[]): string[] => {
    const more = places.length > MOST_SPANS_SHOWN ? ` (+${places.length - MOST_SPANS_SHOWN})` : '';
    return places.length > 0 ? [`${verb} ${places.slice(0, MOST_SPANS_SHOWN).join(' ')}${more}`] : [];
  };
  return [...few('reads', reads), ...few('writes', writes)].join('; ');
}

/** Where calls reached scattered bytes, the stretch that holds them all says more than the first few. */
function reachOf(spans: readonly Span[]): string[] {
  if (spans.length <= MOST_SPANS_SHOWN) return spans.map(formatSpan);
  const [first, last] = [spans[0], spans[spans.length - 1]];
  return [`within ${formatSpan({ address: first.address, bytes: last.address + last.bytes - first.address })}`];
}

function titled<Row>(title: string, rows: readonly Row[]): [string, Row][] {
  return rows.map((row, index) => [index === 0 ? title : '', row]);
}

export function contractLines(routine: RecordedRoutine, names: readonly NamedSpan[]): string[] {
  const { inputs, outputs, scratch, tables, pointed, hardware, callees, services, deadEnds, lines } = contractReportOf(
    routine,
    names,
  );
  const values = Object.entries({ In: inputs, Out: outputs, Scratch: scratch, Tables: tables }).flatMap(
    ([title, group]) => titled(title, group.map(valueRow)),
  );
  const table = formatTable(values.map(([, row]) => row));
  const registers = (addresses: readonly number[]): string[] => addresses.map((at) => describeAddress(at, names));
  const notes = {
    Pointers: pointed.map(
      ({ pointer, reads, writes }) =>
        `${pointer} ${accessText(reachOf(reads), reachOf(writes)) || 'was never followed'}`,
    ),
    Hardware: [accessText(registers(hardware.reads), registers(hardware.writes))],
    Calls: [[...callees.map(({ name, address }) => name ?? formatAddress(address)), ...services].join(' ')],
    Lines: [lines.join(' ')],
    Unknown: deadEnds.map(({ address, reason }) => `the code at ${formatAddress(address)}: ${reason}`),
  };
  const rows = [
    ...values.map(([title], index) => [title, table[index]]),
    ...Object.entries(notes).flatMap(([title, texts]) => titled(title, texts.filter(Boolean))),
  ];
  return [headingOf(routine), ...rows.map(([title, text]) => `  ${title.padEnd(9)}${text}`)];
}
