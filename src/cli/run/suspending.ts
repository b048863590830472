/** Keeps a run on disk, and opens one again. */

import { basename } from 'node:path';
import { LARGEST_RUN_FILE } from '../../input/sizes.js';
import type { Runner } from '../../run/runner.js';
import { resumeRun } from '../../run/start-run.js';
import { spareOthers } from '../files/failed-outputs.js';
import { isSameFile, readText, shellWord } from '../files/index.js';
import { checkHoldsOnly, existingText, setAside, writeSomewhere } from '../files/kept-work.js';
import { LAUNCHER, note } from '../process/output.js';
import type { RunFlags } from './flags.js';

export function readSuspendedRun(path: string): Runner {
  return readText(path, resumeRun, LARGEST_RUN_FILE);
}

export function checkSuspendPath(path: string): void {
  checkHoldsOnly('suspended run', '--suspend', path, resumeRun);
}

/** Gives the path that is free for `content`, once any other run there has been set aside. */
function placeFor(content: string, { suspend: wanted, resume }: RunFlags): string | undefined {
  if (wanted === undefined || (resume !== undefined && isSameFile(resume, wanted))) return resume;
  const isFree = spareOthers(() => {
    if (!['', content].includes(existingText(wanted))) setAside(wanted, 'run');
  });
  return isFree ? wanted : undefined;
}

/** A resumed run goes back to its own file, unless another is named. Gives the path that took it. */
export function suspend(run: Runner, flags: RunFlags): string {
  const stem = basename(run.source.name).toLowerCase().replace(/\W+/g, '-').slice(0, 32);
  const name = `tanktics-${stem || 'atari'}.run.json`;
  const content = run.suspend();
  const path = writeSomewhere(content, placeFor(content, flags), name);
  note(`Suspended. To go on: ${LAUNCHER} run --resume ${shellWord(path)}`);
  return path;
}
