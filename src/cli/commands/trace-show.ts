/** `tanktics trace-show`: part of a trace, the same in another format, or where its time went. */

import { type Command, Option } from 'commander';
import { grouped, percent } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import type { Sink } from '../../trace/events.js';
import { type Selection, TraceFilter } from '../../trace/filter.js';
import { FORMATTERS, formatOfPath, type TraceFormat } from '../../trace/formats/index.js';
import { jsonDocumentFormatter } from '../../trace/formats/jsonl-writer.js';
import type { Formatter } from '../../trace/formats/spelling.js';
import { textFormatter } from '../../trace/formats/text-writer.js';
import { type CallNode, Summariser, type Summary } from '../../trace/summary.js';
import { labelsOption } from '../files/raw-binary.js';
import { jsonOption, numberOption, withExamples } from '../options.js';
import { note, Progress, print, printJson } from '../process/output.js';
import { readTraceFile } from '../trace/input.js';
import { isStandardOutput, TraceOutput } from '../trace/output.js';
import { formatOption } from '../trace/tracing.js';

interface Flags extends Selection {
  readonly summary?: boolean;
  readonly labels?: string;
  readonly format?: TraceFormat;
  readonly out?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("filter, convert or summarise a trace: ours, Altirra's or atari800's")
    .argument('<file>', 'a trace')
    .option('--routine <routine>', 'only calls of this name or address, with all that they call')
    .addOption(numberOption('--call <n>', 'only the call numbered #n', 1, Number.MAX_SAFE_INTEGER))
    .option('--range <place>', 'only instructions that lie there')
    .option('--variable <place>', 'only instructions that read or write it')
    .option('--writes <place>', 'only instructions that write it')
    .option('--outline', 'the calls, without their instructions')
    .addOption(
      new Option('--summary', 'the call tree, cycles per routine and time on an Atari').conflicts([
        'out',
        'format',
        'outline',
      ]),
    )
    .addOption(labelsOption())
    .addOption(formatOption())
    .option('--out <file>', 'write to this file')
    .addOption(jsonOption().conflicts(['out', 'format']))
    .addHelpText('after', "\nA place is a name, an address, or a range such as '$0600-$06FF'.")
    .action(show);
  withExamples(command, 'trace-show game.jsonl --summary', 'trace-show game.jsonl --routine move --writes unitRow');
}

function formatterFor({ json, format, out = '', variable, writes }: Flags): Formatter {
  if (json) return jsonDocumentFormatter();
  const chosen = format ?? formatOfPath(out);
  return chosen === 'text' ? textFormatter((variable ?? writes) !== undefined) : FORMATTERS[chosen]();
}

function filterInto(sink: Sink, path: string, flags: Flags): void {
  const filter = new TraceFilter(flags, sink);
  const sharesTerminal = process.stdout.isTTY && !flags.summary && isStandardOutput(flags.out);
  const progress = sharesTerminal ? undefined : new Progress();
  try {
    for (const event of readTraceFile(path, flags.labels, progress)) filter.take(event);
  } finally {
    progress?.clear();
  }
  if (!filter.hasMatched) note('Nothing in the trace matches; --summary lists its routines, and --outline its calls.');
}

function show(path: string, flags: Flags): void {
  if (flags.summary) {
    const summariser = new Summariser();
    filterInto((event) => summariser.take(event), path, flags);
    if (flags.json) printJson(summariser.summary);
    else print(...summaryLines(summariser.summary));
    return;
  }
  const output = new TraceOutput(flags.out, formatterFor(flags), [path, flags.labels]);
  try {
    filterInto(output.sink, path, flags);
  } finally {
    output.discard();
  }
}

function treeRows(nodes: readonly CallNode[], indent: string): string[][] {
  return nodes.flatMap(({ name, calls, cycles, callees }) => [
    [indent + name, grouped(calls), grouped(cycles)],
    ...treeRows(callees, `${indent}  `),
  ]);
}

function duration(seconds: number): string {
  return seconds < 1 ? `${(seconds * 1000).toFixed(2)} ms` : `${seconds.toFixed(2)} s`;
}

function summaryLines({ instructions, cycles, seconds, calls, routines, tree, callsLeftOut }: Summary): string[] {
  const rows = routines.map((tally) => [
    tally.name,
    ...[tally.calls, tally.instructions, tally.cycles, tally.ownCycles].map(grouped),
    percent(tally.ownCycles / (cycles || 1)),
  ]);
  const treeTable = formatTable([['call tree', 'calls', 'cycles'], ...treeRows(tree, '')], 'lrr');
  return [
    ...(tree.length > 0 ? [...treeTable, ''] : []),
    ...formatTable([['routine', 'calls', 'instructions', 'cycles', 'own cycles', 'share'], ...rows], 'lrrrrr'),
    '',
    ...(callsLeftOut > 0 ? [`The tree is full: ${grouped(callsLeftOut)} calls are counted with their callers.`] : []),
    `Calls: ${grouped(calls)}. Instructions: ${grouped(instructions)}. Cycles: ${grouped(cycles)}, or ${duration(seconds)} on a 1.79 MHz Atari.`,
  ];
}
