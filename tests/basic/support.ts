import { startRun } from '../../src/run/start-run.js';

/** A listing started from a disk that holds only it. */
export function started(listing, keys = '') {
  const bytes = typeof listing === 'string' ? new TextEncoder().encode(listing) : listing;
  const run = startRun({ kind: 'disk', description: 'a test disk', files: [{ name: 'MAIN.LST', bytes }] });
  run.type(keys);
  return run;
}
