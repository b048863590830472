/** `tanktics lift`: writes a recording's routines as TypeScript, once that has been verified. */

import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../input/errors.js';
import { counted } from '../../input/numbers.js';
import { printable, within } from '../../input/text.js';
import { isAsLifted, isVerified } from '../../lift/verified-port.js';
import { inferProgram } from '../../parity/routine/infer.js';
import { USUAL_CASES, USUAL_SEED } from '../../parity/verify/verdict.js';
import { peekBytes, reserveOutputs, writeWhole } from '../files/index.js';
import { noteInput } from '../files/ledger.js';
import { makePort, portReport, portReportLines } from '../lift/lifting.js';
import { jsonOption, numberOption, seedOption, withExamples } from '../options.js';
import { print, printJson } from '../process/output.js';
import { type NamingFlags, openCalls, readNaming, withNamingOptions } from '../verify/program.js';

interface LiftFlags extends NamingFlags {
  readonly calls: string;
  readonly out: string;
  readonly cases: number;
  readonly seed: number;
  readonly json?: boolean;
}

const REPORT_VERSION = 1;

export function define(command: Command): void {
  command
    .description("translate a recording's 6502 routines into TypeScript, and verify the result")
    .requiredOption('--calls <file>', 'a recording from run --record')
    .requiredOption('--out <file>', 'the port to write, such as port.ts; one that you have edited is kept as NAME.old')
    .addOption(numberOption('--cases <n>', 'generated cases for each routine', 0, 100_000_000).default(USUAL_CASES))
    .addOption(seedOption('decides the cases').default(USUAL_SEED));
  withNamingOptions(command).addOption(jsonOption()).action(run);
  withExamples(command, 'lift --calls calls.jsonl --out port.ts --labels game.lab');
}

/** Copies what is there to a free name, unless `lift` could write it again. */
function keepEdited(path: string): string | undefined {
  const bytes = existsSync(path) && statSync(path).isFile() ? peekBytes(path) : undefined;
  if (!bytes?.length || isAsLifted(new TextDecoder().decode(bytes))) return undefined;
  let copy = `${path}.old`;
  for (let count = 2; existsSync(copy); count++) copy = `${path}.old${count}`;
  writeWhole(copy, bytes);
  return copy;
}

async function run(flags: LiftFlags): Promise<void> {
  const { out, cases, seed } = flags;
  const naming = readNaming(flags);
  noteInput(flags.calls);
  reserveOutputs({ '--out': out });
  if (/\.[cm]?js$/i.test(out))
    throw new InputError(`the port is TypeScript, so ${printable(out)} would not load: end its name in .ts`);
  const calls = openCalls(flags.calls);
  const program = within(flags.calls, () => inferProgram(calls, naming));
  if (program.routines.length === 0) {
    throw new InputError(
      `${printable(flags.calls)} holds no calls: record again, with --routine for code that USR does not call`,
    );
  }
  const port = await makePort(calls, { program, cases, seed, title: basename(flags.calls) });
  const count = port.verdicts.filter(isVerified).length;
  const kept = count > 0 ? keepEdited(out) : undefined;
  if (count > 0) writeWhole(out, port.text);
  if (count < port.verdicts.length) process.exitCode = 1;
  if (flags.json) {
    return printJson({
      version: REPORT_VERSION,
      seed,
      out: count > 0 ? out : undefined,
      kept,
      addresses: portReport(port),
    });
  }
  print(
    ...portReportLines(port, cases > 0 ? seed : undefined),
    ...(kept ? [printable(`Kept your edited file as ${kept}.`)] : []),
    count > 0 ? printable(`Wrote ${counted(count, 'routine')} to ${out}.`) : 'Nothing was written.',
  );
}
