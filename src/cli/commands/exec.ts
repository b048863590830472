/** `tanktics exec`: a raw binary on a bare 6502 with 64 KiB of RAM. */

import { setImmediate as breathe } from 'node:timers/promises';
import type { Command } from 'commander';
import { type BareRun, BRK, type Ending, runBare } from '../../cpu/bare-run.js';
import { Cpu } from '../../cpu/cpu.js';
import { ProgramError } from '../../input/errors.js';
import { formatAddress, formatByte, grouped, hexDigits } from '../../input/numbers.js';
import { spareOthers } from '../files/failed-outputs.js';
import { reserveOutputs, writeWhole } from '../files/index.js';
import { whileKeepingFiles } from '../files/keeping-files.js';
import { type Labels, labelsOption, loadOption, parsePlace, readBinary, readLabels } from '../files/raw-binary.js';
import { jsonOption, numberOption, withExamples } from '../options.js';
import { Progress, print, printJson } from '../process/output.js';
import { openTrace, type TraceFlags, traceFileOf, withTraceOptions } from '../trace/tracing.js';

interface Flags extends TraceFlags {
  load: number;
  start?: string;
  until?: string;
  maxCycles?: number;
  dump?: string;
  labels?: string;
}

const DEFAULT_CYCLES = 1_000_000_000;
/** A trace takes tens of bytes for each cycle. */
const DEFAULT_TRACED_CYCLES = 100_000_000;
const MOST_CYCLES = 1e15;
/** Between one chance for a signal and the next: a fraction of a second. */
const SLICE_CYCLES = 0x1000000;
const TRACED_SLICE_CYCLES = 0x40000;

export function define(command: Command): void {
  const limit = `the length of the run or, with --until, its limit (default: ${grouped(DEFAULT_CYCLES)})`;
  command
    .description('run a raw binary on a bare 6502 with 64 KiB of RAM')
    .argument('<file>', 'the bytes to load, with no header')
    .addOption(loadOption().makeOptionMandatory())
    .option('--start <addr>', 'the address or label to start at (default: the first byte)')
    .option('--until <addr>', 'the address or label to stop at, before its instruction runs')
    .addOption(numberOption('--max-cycles <n>', limit, 0, MOST_CYCLES))
    .option('--dump <file>', 'write all 65,536 bytes of memory when the run ends')
    .addOption(labelsOption())
    .addOption(jsonOption())
    .action(execute);
  withTraceOptions(command);
  withExamples(command, 'exec test.bin --load 0 --start 0x400 --until 0x3469 --json');
}

function placeName(address: number, labels: Labels): string {
  const label = labels.find((each) => each.address === address);
  return `${formatAddress(address)}${label ? ` (${label.name})` : ''}`;
}

/** What is wrong with the way a run ended, if anything is. */
function failureOf(ending: Ending, cpu: Cpu, flags: Flags, goal: string | undefined, here: string): string | undefined {
  const code = cpu.memory[cpu.pc];
  if (ending === 'unknown-opcode') return `unknown opcode ${formatByte(code)} at ${here}: check --load and --start`;
  if (ending === 'trap' && code === BRK) {
    return `the BRK at ${here} leads back to itself, so the program has run off its code, perhaps by an RTS with no caller: check --start and --until`;
  }
  if (ending === 'trap' && goal) return `the instruction at ${here} jumps to itself, so ${goal} is never reached`;
  if (ending !== 'budget' || (!goal && flags.maxCycles !== undefined)) return undefined;
  const remedy = goal ? `${goal} is not reached; raise --max-cycles` : 'give --until or --max-cycles';
  return `still running at ${here} after ${grouped(cpu.cycles)} cycles: ${remedy}`;
}

function report(cpu: Cpu, stop: Ending, here: string, asJson: boolean | undefined): void {
  const { pc, a, x, y, s, p, cycles, instructions } = cpu;
  if (asJson) {
    printJson({ pc, a, x, y, s, p, cycles, instructions, stop });
    return;
  }
  const registers = Object.entries({ A: a, X: x, Y: y, S: s, P: p });
  const how = { until: 'Reached', trap: 'Trapped at', budget: 'Out of cycles at', 'unknown-opcode': 'Stopped at' };
  print(
    `${how[stop]} ${here}. Instructions: ${grouped(instructions)}. Cycles: ${grouped(cycles)}.`,
    registers.map(([name, value]) => `${name}=${hexDigits(value, 2)}`).join(' '),
  );
}

/** Gives nothing if a signal stops it. */
async function runInSlices(cpu: Cpu, run: BareRun, signal?: AbortSignal): Promise<Ending | undefined> {
  const slice = run.observer ? TRACED_SLICE_CYCLES : SLICE_CYCLES;
  const progress = new Progress();
  try {
    while (!signal?.aborted) {
      const ending = runBare(cpu, { ...run, cycles: Math.min(slice, run.cycles - cpu.cycles) });
      if (ending !== 'budget' || cpu.cycles >= run.cycles) return ending;
      progress.show(`${grouped(cpu.cycles)} cycles`);
      await breathe();
    }
    return undefined;
  } finally {
    progress.clear();
  }
}

async function execute(path: string, flags: Flags): Promise<void> {
  const labels = readLabels(flags.labels);
  const until = flags.until === undefined ? undefined : parsePlace(flags.until, '--until', labels);
  const cpu = new Cpu();
  cpu.pc = flags.start === undefined ? flags.load : parsePlace(flags.start, '--start', labels);
  cpu.memory.set(readBinary(path, flags.load), flags.load);
  const { dump, maxCycles } = flags;
  const traceFile = traceFileOf(flags);
  reserveOutputs({ '--dump': dump, '--trace': traceFile });

  const ending = await whileKeepingFiles((dump ?? traceFile) !== undefined, async (signal) => {
    const trace = openTrace(flags, labels);
    const cycles = maxCycles ?? (trace ? DEFAULT_TRACED_CYCLES : DEFAULT_CYCLES);
    const stopsAtTrap = until !== undefined || maxCycles === undefined;
    const stop = await runInSlices(cpu, { cycles, until, stopsAtTrap, observer: trace?.observer }, signal);
    trace?.close(cpu);
    if (dump !== undefined) spareOthers(() => writeWhole(dump, cpu.memory));
    return stop;
  });
  if (ending === undefined) return;

  const here = placeName(cpu.pc, labels);
  report(cpu, ending, here, flags.json);
  const failure = failureOf(ending, cpu, flags, until === undefined ? undefined : placeName(until, labels), here);
  if (failure) throw new ProgramError(failure);
}
