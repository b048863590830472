/** `--port MODULE`: checks a port at every call as the program runs, or with `--engine native` runs on it. */

import type { UsrWatcher } from '../../basic/interpreter/index.js';
import { InputError } from '../../input/errors.js';
import { counted, formatAddress, grouped } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable } from '../../input/text.js';
import { LiveCheck } from '../../parity/live/live-check.js';
import { type LivePort, type LiveTally, routineAddresses } from '../../parity/live/live-port.js';
import { NativePort } from '../../parity/live/native-port.js';
import { describeAddress } from '../../parity/names.js';
import type { Runner } from '../../run/runner.js';
import { portOf } from '../../tanktics/parity/port.js';
import { namedRoutines } from '../../tanktics/parity/recording/named-routines.js';
import { loadRom } from '../options.js';
import { timedCall } from '../verify/port-clock.js';
import { loadExports } from '../verify/port-loading.js';
import type { RunFlags } from './flags.js';
import type { RunNames } from './naming.js';

export interface PortSummary {
  readonly engine: 'lockstep' | 'native';
  readonly routines: readonly LiveTally[];
  /** The port's functions that no call came to. */
  readonly unused: readonly string[];
}

export interface Porting {
  /** For the run's `usr` observer. */
  readonly watcher?: UsrWatcher;
  readonly canSuspend: boolean;
  close(): void;
  summary(): PortSummary;
  lines(): string[];
  /** Throws if the port had no part in any call, which must not pass for success. */
  checkUsed(): void;
}

const WORDS = {
  lockstep: { ported: 'agreed', some: 'agreed with the port', others: 'unchecked' },
  native: { ported: 'on the port', some: 'ran on the port', others: 'on the 6502' },
} as const;

function summaryLines({ engine, routines, unused }: PortSummary): string[] {
  const words = WORDS[engine];
  const rows = routines.map(({ address, kind, name = '', calls, ported, otherwise }) => [
    `${kind} ${kind === 'usr' ? address : formatAddress(address)}`,
    printable(name),
    grouped(calls),
    grouped(ported),
    otherwise === undefined ? '' : `${grouped(calls - ported)} ${words.others}: ${otherwise}`,
  ]);
  const total = (key: 'calls' | 'ported'): number => routines.reduce((sum, each) => sum + each[key], 0);
  const rest = engine === 'native' ? 'ran on the 6502' : 'was not checked';
  return [
    ...(rows.length > 0 ? formatTable([['routine', '', 'calls', words.ported, ''], ...rows], 'llrr') : []),
    ...(unused.length > 0 ? [`No call came to ${printable(unused.join(', '))}.`] : []),
    `${grouped(total('ported'))} of ${counted(total('calls'), 'call')} ${words.some}. Other machine code ${rest}.`,
  ];
}

function unusedOf({ exports, named, symbols = [] }: LivePort, routines: readonly LiveTally[]): string[] {
  const usrAddresses = Object.keys(exports).flatMap((name) => /^usr(\d+)$/.exec(name)?.[1] ?? []);
  const addresses = [...new Set([...routineAddresses(exports), ...usrAddresses.map(Number)])];
  return [
    ...addresses
      .filter((at) => !routines.some(({ address }) => address === at))
      .map((at) => describeAddress(at, symbols)),
    ...[...(named?.entries.values() ?? [])].filter((each) => !routines.some(({ name }) => name === each)),
  ];
}

async function loadLivePort(path: string, run: Runner, rom: string | undefined): Promise<LivePort> {
  const exports = await loadExports(path);
  const named = namedRoutines(run.cpu, await loadRom(rom), portOf(exports));
  const hasUsr = Object.keys(exports).some((name) => /^(usr\d*|line\d+)$/.test(name));
  if (hasUsr || named.entries.size > 0 || routineAddresses(exports).length > 0) {
    return { exports, named, guard: timedCall };
  }
  throw new InputError(
    `${printable(path)} exports no routine: export usr1536, jsr1536, interrupt1536 or a table of routines, as lift does`,
  );
}

export async function openPorting(
  path: string,
  run: Runner,
  { engine = 'lockstep', rom }: RunFlags,
  names: RunNames,
): Promise<Porting> {
  const port = { ...(await loadLivePort(path, run, rom)), ...names };
  const live = engine === 'native' ? new NativePort(run, port) : new LiveCheck(run, port);
  const summary = (): PortSummary => ({ engine, routines: live.tallies.all, unused: unusedOf(port, live.tallies.all) });
  return {
    watcher: live instanceof LiveCheck ? live.usr : undefined,
    get canSuspend(): boolean {
      return live instanceof LiveCheck || !live.isInCall;
    },
    close: () => (live instanceof LiveCheck ? live.finish() : undefined),
    summary,
    lines: () => summaryLines(summary()),
    checkUsed(): void {
      if (live.tallies.all.some(({ ported }) => ported > 0)) return;
      throw new InputError(`no call ${engine === 'native' ? 'ran on' : 'could be checked against'} ${printable(path)}`);
    },
  };
}
