/** `verify --calls`: replays a recording against a port, or with no port says what is in it. */

import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../input/errors.js';
import { formatAddress, formatByte, grouped } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable, within } from '../../input/text.js';
import type { RecordedCall } from '../../parity/recording/call.js';
import type { CallMismatch } from '../../parity/recording/outcome.js';
import { readCalls } from '../../parity/recording/reader.js';
import type { AddressVerdict } from '../../tanktics/parity/recording/verify-calls.js';
import { verifyCalls } from '../../tanktics/parity/recording/verify-calls.js';
import { readChunks } from '../files/index.js';
import { loadRom } from '../options.js';
import { Progress, print, printJson } from '../process/output.js';
import { REPORT_VERSION, type VerifyFlags } from './flags.js';
import { timedCall as guard } from './port-clock.js';
import { loadExports } from './port-loading.js';

const MOST_ITEMS_SHOWN = 4;
const MOST_DIFFERENCES_SHOWN = 12;

function* withProgress(calls: Iterable<RecordedCall>): Generator<RecordedCall> {
  const progress = new Progress();
  try {
    for (const call of calls) {
      progress.show(`${grouped(call.number)} calls`);
      yield call;
    }
  } finally {
    progress.clear();
  }
}

export async function checkCalls(path: string, flags: VerifyFlags): Promise<void> {
  const rom = await loadRom(flags.rom);
  const port = flags.port === undefined ? undefined : await loadExports(flags.port);
  const addresses = within(path, () => verifyCalls(withProgress(readCalls(readChunks(path))), { port, rom, guard }));
  // A failure that the port left behind in a promise comes before any report.
  await setImmediate();
  if (flags.json) printJson({ version: REPORT_VERSION, addresses });
  else if (addresses.length === 0) print('The recording holds no calls.');
  else print(...(port ? verdictLines(addresses) : summaryLines(addresses)));

  if (addresses.some(({ status }) => status === 'failed')) process.exitCode = 1;
  else if (port && addresses.every(({ status }) => status === 'unchecked')) {
    throw new InputError('no call could be checked: without --port, verify says what to export');
  }
}

function few(items: readonly (string | number)[]): string {
  const more = items.length - MOST_ITEMS_SHOWN;
  return `${items.slice(0, MOST_ITEMS_SHOWN).join(' ')}${more > 0 ? ` (+${more})` : ''}` || '-';
}

function titleOf({ address, routine }: AddressVerdict): string {
  return `${address} ${routine ?? formatAddress(address)}`;
}

function total(verdicts: readonly AddressVerdict[], key: 'calls' | 'agreed'): number {
  return verdicts.reduce((sum, verdict) => sum + verdict[key], 0);
}

function summaryLines(verdicts: readonly AddressVerdict[]): string[] {
  const details = verdicts.flatMap((verdict) => {
    const { address, calls, lines, cycles, reads, writes, services } = verdict;
    const rows = [
      ['calls', `${grouped(calls)}, of ${[...new Set([cycles.least, cycles.most])].map(grouped).join(' to ')} cycles`],
      ['lines', few(lines)],
      ['reads', few(reads)],
      ['writes', few(writes)],
      ...(services.length > 0 ? [['system', printable(few(services))]] : []),
      ['export', `function usr${address}(call)`],
    ];
    return [`USR ${titleOf(verdict)}`, ...formatTable(rows).map((row) => `  ${row}`)];
  });
  return [...details, '', 'Nothing was checked. Give --port a module with those exports, or with usr(call) for all.'];
}

function mismatchLines(address: number, { call, line, args, fault, result, differences }: CallMismatch): string[] {
  const byte = (value: number | undefined): string => (value === undefined ? '-' : formatByte(value));
  const rows = differences
    .slice(0, MOST_DIFFERENCES_SHOWN)
    .map((each) => [formatAddress(each.address), ...[each.before, each.recorded, each.port].map(byte)]);
  const details = [
    ...(fault === undefined ? [] : [fault]),
    ...(result ? [`the result was ${result.recorded}, and the port gave ${result.port}`] : []),
    ...(rows.length > 0 ? formatTable([['address', 'before', 'recorded', 'port'], ...rows]) : []),
    ...(differences.length > rows.length ? [`and ${differences.length - rows.length} more bytes`] : []),
  ];
  const title = `Call ${call}, USR(${[address, ...args].join(',')}) in line ${line}, differs`;
  return [title, ...details.map((detail) => `  ${detail}`), ''];
}

function uncheckedLines(verdicts: readonly AddressVerdict[]): string[] {
  const reasons = new Set(verdicts.flatMap(({ uncheckedBecause }) => uncheckedBecause ?? []));
  return [...reasons].map((reason) => {
    const addresses = verdicts.filter((each) => each.uncheckedBecause === reason).map(({ address }) => address);
    return `Unchecked at ${addresses.join(', ')}: ${reason}`;
  });
}

function verdictLines(verdicts: readonly AddressVerdict[]): string[] {
  const rows = verdicts.map((each) => [
    titleOf(each),
    each.status,
    grouped(each.calls),
    grouped(each.agreed),
    few(each.scratch),
  ]);
  const [calls, agreed] = [total(verdicts, 'calls'), total(verdicts, 'agreed')];
  const failed = verdicts.filter(({ mismatch }) => mismatch).length;
  const rest = Object.entries({ failed, unchecked: calls - agreed - failed }).flatMap(([what, count]) =>
    count > 0 ? [`${grouped(count)} ${what}`] : [],
  );
  return [
    ...formatTable([['USR', 'status', 'calls', 'agreed', 'scratch'], ...rows], 'llrr'),
    '',
    ...verdicts.flatMap(({ address, mismatch }) => (mismatch ? mismatchLines(address, mismatch) : [])),
    ...uncheckedLines(verdicts),
    `${grouped(agreed)} of ${grouped(calls)} calls agree${rest.length > 0 ? ` (${rest.join(', ')})` : ''}.`,
  ];
}
