/** `verify --mutate`: changes each instruction in turn, and lists the changes that went unnoticed. */

import { grouped } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable } from '../../input/text.js';
import type { MutationReport, Survivor } from '../../parity/verify/mutation.js';
import { mutantsFor } from '../../tanktics/parity/verify/mutation.js';
import type { Settings } from '../../tanktics/parity/verify/verify.js';
import { job } from '../jobs/mutate-job.js';
import { runTasks } from '../jobs/pool.js';
import { Progress, print } from '../process/output.js';
import type { VerifyFlags } from './flags.js';

export async function checkMutants(settings: Settings, flags: VerifyFlags): Promise<MutationReport> {
  const mutants = mutantsFor(settings);
  const survivors: Survivor[] = [];
  const progress = new Progress();
  const { port: _, ...plain } = settings;
  await runTasks(job, { ...plain, portPath: flags.port }, mutants, flags.jobs, (survivor, mutant) => {
    if (survivor) survivors.push(survivor);
    progress.show(`change ${mutants.indexOf(mutant) + 1} of ${mutants.length}, in ${mutant.routine}`);
  });
  progress.clear();
  const instructions = new Set(mutants.map(({ offset }) => offset)).size;
  return { instructions, mutants: mutants.length, noticed: mutants.length - survivors.length, survivors };
}

function finding({ secondLook, cases }: Survivor): string {
  if (secondLook === 'differs') return 'DIFFERS, given more cases';
  return secondLook === 'proved the same' ? 'the same for every input' : `the same in ${grouped(cases)} cases`;
}

export function printMutants({ instructions, mutants, noticed, survivors }: MutationReport): void {
  const rows = survivors.map((survivor) =>
    [survivor.at, survivor.was, survivor.became, finding(survivor)].map(printable),
  );
  const share = (Math.floor((1000 * noticed) / Math.max(1, mutants)) / 10).toFixed(1);
  print(
    '',
    ...(rows.length > 0 ? [...formatTable([['unnoticed at', 'was', 'became', 'on a second look'], ...rows]), ''] : []),
    `${noticed} of ${mutants} changes to ${instructions} instructions were noticed (${share}%).`,
  );
}
