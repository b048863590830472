/** What `lift` and `import` share: making a verified port, and reporting on it. */

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatAddress } from '../../input/numbers.js';
import { isVerified, type LiftOptions, liftAndVerify, type VerifiedPort } from '../../lift/verified-port.js';
import type { RecordedCall } from '../../parity/recording/call.js';
import type { PortExports } from '../../parity/replay/port-lookup.js';
import { formatRecordingReport } from '../../parity/search/report-text.js';
import { attempt } from '../files/index.js';
import { timedDriver } from '../verify/calls.js';
import { timedCall } from '../verify/port-clock.js';
import { importModule } from '../verify/port-loading.js';

/** Through a file, so that it is loaded just as `verify` will load it. */
async function load(text: string): Promise<PortExports> {
  const folder = attempt('make a folder in', tmpdir(), () => mkdtempSync(join(tmpdir(), 'tanktics-')));
  try {
    const path = join(folder, 'port.mts');
    attempt('write', path, () => writeFileSync(path, text));
    return await importModule(path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function makePort(calls: Iterable<RecordedCall>, options: Omit<LiftOptions, 'load'>): Promise<VerifiedPort> {
  return liftAndVerify(calls, { ...options, load, guard: timedCall, driverFor: timedDriver });
}

export function portReportLines({ verdicts, routines }: VerifiedPort, seed: number | undefined): string[] {
  const remarks = (title: string, texts: readonly string[]): string[] =>
    [...new Set(texts)].map((text) => `${title}: ${text}`);
  const leftOut = verdicts.filter((verdict) => !isVerified(verdict)).map(({ address }) => formatAddress(address));
  return [
    formatRecordingReport(verdicts, seed),
    ...remarks(
      'Unstructured',
      routines.flatMap(({ unstructured }) => unstructured),
    ),
    ...remarks(
      'Throws',
      routines.flatMap(({ throws }) => throws),
    ),
    ...(leftOut.length > 0 ? [`Left out, since it could not be verified: ${leftOut.join(', ')}`] : []),
  ];
}

/** For `--json`. */
export function portReport({ verdicts, routines }: VerifiedPort): object[] {
  return verdicts.map((verdict) => {
    const here = routines.filter(({ address }) => address === verdict.address);
    return {
      ...verdict,
      function: here.at(0)?.function,
      unstructured: here.flatMap(({ unstructured }) => unstructured),
      throws: here.flatMap(({ throws }) => throws),
    };
  });
}
