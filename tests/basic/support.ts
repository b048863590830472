import { BuiltInRunner } from '../../src/run/built-in-runner.js';

/** A listing started from a disk that holds only it. */
export function started(listing, keys = '') {
  const bytes = typeof listing === 'string' ? new TextEncoder().encode(listing) : listing;
  const run = new BuiltInRunner({ kind: 'disk', description: 'a test disk', files: [{ name: 'MAIN.LST', bytes }] });
  run.type(keys);
  return run;
}
