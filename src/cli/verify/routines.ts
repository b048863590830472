/** `verify` proper: a row for each routine. */

import { grouped } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable } from '../../input/text.js';
import { formatShare } from '../../parity/verify/coverage.js';
import { formatMismatch } from '../../tanktics/parity/mismatch-report.js';
import type { RoutineBatch } from '../../tanktics/parity/verify/verify.js';
import { batchesFor, RoutineLedger, type RoutineVerdict, type Settings } from '../../tanktics/parity/verify/verify.js';
import { runTasks } from '../jobs/pool.js';
import { job } from '../jobs/verify-job.js';
import { Progress, print } from '../process/output.js';
import { colours } from '../terminal/colours.js';
import type { VerifyFlags } from './flags.js';
import { loadingOptions } from './mismatches.js';

const LONGEST_SHARED_REASON = 80;
const MANY_NAMES_MISSING = 'the layout lacks many of their variables (verify one alone to see which)';
const MOST_UNCOVERED_SHOWN = 3;

export async function checkRoutines(settings: Settings, flags: VerifyFlags): Promise<RoutineVerdict[]> {
  const ledgers = new Map(settings.routines.map((routine) => [routine, new RoutineLedger(routine, settings)]));
  function* batches(): Generator<RoutineBatch> {
    for (const [routine, ledger] of ledgers) {
      for (const batch of batchesFor(routine, settings)) {
        if (ledger.hasFailed) break;
        yield batch;
      }
    }
  }
  const progress = new Progress();
  await runTasks(job, { rom: settings.rom, portPath: flags.port }, batches(), flags.jobs, (result, batch) => {
    ledgers.get(batch.routine)?.add(result);
    progress.show(`${batch.routine}: ${grouped(batch.start + batch.count)} cases`);
  });
  progress.clear();
  return [...ledgers.values()].map((ledger) => ledger.verdict);
}

function row({
  address,
  name,
  status,
  cases,
  mismatches,
  instructionCoverage,
  branchCoverage,
  cycles,
}: RoutineVerdict): (string | number)[] {
  if (!cycles) return [address, name, status];
  const figures = [...[cases, mismatches].map(grouped), ...[instructionCoverage, branchCoverage].map(formatShare)];
  return [address, name, status, ...figures, ...[cycles.least, cycles.mean, cycles.most].map(grouped)];
}

/** What a walk left out stands in its row, so that `proved` is never read without it. */
function provisos({ sampled = [], fixed = [] }: RoutineVerdict): string {
  const parts = Object.entries({ sampled, fixed }).filter(([, names]) => names.length > 0);
  const text = parts.map(([how, names]) => `${how}: ${names.join(', ')}`).join('; ');
  return text && `  (${printable(text)})`;
}

function remarks(verdicts: readonly RoutineVerdict[], flags: VerifyFlags): string[] {
  const reasonOf = ({ uncheckedBecause: reason = '' }: RoutineVerdict): string =>
    verdicts.length > 1 && reason.length > LONGEST_SHARED_REASON ? MANY_NAMES_MISSING : reason;
  const reasons = new Set(verdicts.map(reasonOf).filter((reason) => reason !== ''));
  const namesOf = (reason: string): string =>
    verdicts.flatMap((verdict) => (reasonOf(verdict) === reason ? [verdict.name] : [])).join(', ');
  const gaps = verdicts.flatMap(({ status, uncovered }) => {
    if (status === 'failed' || uncovered.length === 0) return [];
    const more = uncovered.length > MOST_UNCOVERED_SHOWN ? `, and ${uncovered.length - MOST_UNCOVERED_SHOWN} more` : '';
    return [`Not covered: ${uncovered.slice(0, MOST_UNCOVERED_SHOWN).join(', ')}${more}`];
  });
  return [
    ...verdicts.flatMap(({ mismatch }) => (mismatch ? [formatMismatch(mismatch, loadingOptions(flags)), ''] : [])),
    ...[...reasons].map((reason) => `Unchecked, because ${reason}: ${namesOf(reason)}`),
    ...gaps,
  ];
}

export function printVerdicts(verdicts: readonly RoutineVerdict[], flags: VerifyFlags): void {
  const heading = ['USR', 'routine', 'status', 'cases', 'wrong', 'instr', 'branch', 'least', 'mean', 'most'];
  const [first, ...rows] = formatTable([heading, ...verdicts.map(row)], 'lllrrrrrrr');
  const paints = { proved: colours.green, sampled: colours.reset, failed: colours.red, unchecked: colours.yellow };
  const count = (status: string): number => verdicts.filter((verdict) => verdict.status === status).length;
  const tally = Object.keys(paints).flatMap((status) => (count(status) > 0 ? [`${count(status)} ${status}`] : []));
  print(
    `${'coverage'.padStart(first.indexOf('branch') + 'branch'.length)}${'cycles'.padStart(first.length - first.indexOf('branch') - 'branch'.length)}`,
    first,
    ...rows.map((line, index) => paints[verdicts[index].status](line + provisos(verdicts[index]))),
    '',
    ...remarks(verdicts, flags),
    `${count('proved') + count('sampled')} of ${verdicts.length} agree (${tally.join(', ')}; seed ${flags.seed}).`,
  );
}
