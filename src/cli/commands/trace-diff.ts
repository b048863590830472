/** `tanktics trace-diff`: where two traces first part. */

import { type Command, Option } from 'commander';
import { InputError } from '../../input/errors.js';
import { grouped, parseAddress } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable, quoted } from '../../input/text.js';
import {
  type DiffOptions,
  diffTraces,
  type SideReport,
  STEP_PARTS,
  type StepPart,
  type TraceDiff,
} from '../../trace/diff.js';
import { labelsOption } from '../files/raw-binary.js';
import { jsonOption, numberOption, withExamples } from '../options.js';
import { Progress, print, printJson } from '../process/output.js';
import { readTraceFile } from '../trace/input.js';

interface Flags extends DiffOptions {
  readonly labels?: string;
  readonly json?: boolean;
}

const USUAL_CONTEXT = 3;
const MOST_CONTEXT = 1000;

function parseParts(text: string): StepPart[] {
  return text.split(',').map((word) => {
    const part = STEP_PARTS.find((name) => name === word.trim().toLowerCase());
    if (part) return part;
    throw new InputError(`--ignore takes some of ${STEP_PARTS.join(',')}, not ${quoted(word)}`);
  });
}

export function define(command: Command): void {
  command
    .description("find the first divergence of two traces: ours, Altirra's or atari800's")
    .argument('<first>', 'a trace')
    .argument('<second>', 'another, in any of those formats')
    .addOption(
      numberOption('--context <n>', 'lines to show before and after it', 0, MOST_CONTEXT).default(USUAL_CONTEXT),
    )
    .option('--from <address>', 'start each trace where it first reaches this address', (text) =>
      parseAddress(text, '--from'),
    )
    .addOption(new Option('--ignore <parts>', `leave out some of ${STEP_PARTS.join(',')}`).argParser(parseParts))
    .addOption(
      new Option('--calls', "compare the outermost calls' inputs and outputs, not instructions").conflicts([
        'from',
        'ignore',
      ]),
    )
    .addOption(labelsOption())
    .addOption(jsonOption())
    .action(diff);
  withExamples(
    command,
    'trace-diff before.jsonl after.jsonl',
    'trace-diff ours.jsonl altirra.log --from 1024 --ignore s',
  );
}

function diff(first: string, second: string, flags: Flags): void {
  const progress = new Progress();
  let report: TraceDiff;
  try {
    report = diffTraces(readTraceFile(first, flags.labels, progress), readTraceFile(second, flags.labels), flags);
  } finally {
    progress.clear();
  }
  if (flags.json) printJson(report);
  else print(...reportLines(report, printable(first), printable(second)), ...caveatLines(report));
  if (report.result !== 'same') process.exitCode = 1;
}

function caveatLines({ unknown }: TraceDiff): string[] {
  return unknown ? [`Not compared, since a trace does not show them: ${unknown.join(', ').toUpperCase()}.`] : [];
}

function sideLines({ within, lines }: SideReport, name: string, mark: string): string[] {
  if (lines.length === 0) return [];
  const calls = within.map(
    (call) => `${call.name} #${call.number}${call.line === undefined ? '' : ` from line ${call.line}`}`,
  );
  return ['', `${name}${calls.length > 0 ? `, in ${calls.join(' > ')}` : ''}:`, ...lines.map((line) => mark + line)];
}

function reportLines(report: TraceDiff, first: string, second: string): string[] {
  const { result, unit, matched, differences, before } = report;
  const count = `${grouped(matched)} ${unit}${matched === 1 ? '' : 's'}`;
  if (result === 'same') return [`The traces agree: ${count}.`];
  const rows = differences.map((difference) => ['', difference.what, difference.first, difference.second]);
  const headline =
    result === 'diverged'
      ? [`The traces diverge at ${unit} ${grouped(matched + 1)}:`, ...formatTable([['', '', first, second], ...rows])]
      : [`No divergence, but ${result === 'first-ends' ? first : second} ends first, after ${count}.`];
  return [
    ...headline,
    ...(before.length > 0 ? ['', 'Before, in both:', ...before.map((line) => ` ${line}`)] : []),
    ...sideLines(report.first, first, '-'),
    ...sideLines(report.second, second, '+'),
  ];
}
