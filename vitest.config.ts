import { defineConfig } from 'vitest/config';

// Generous, because a time-out here only catches a hang: speed is the benchmarks' business.
const testTimeout = 120_000;

/** The unit tests that use `casesOf`. */
const SWEEPS = [
  'tests/basic/interpreter-properties.test.ts',
  'tests/machine/machine.test.ts',
  'tests/parity/search/rare-faults.test.ts',
  'tests/run/machine/suspended-machine.test.ts',
  'tests/tabletop/properties.test.ts',
];

/** Too slow for `npm test`, though they need nothing more. */
const SLOW = [
  'tests/cli/originals.test.ts',
  'tests/cli/outputs.test.ts',
  'tests/cli/porting.test.ts',
  'tests/cli/run-limits.test.ts',
  'tests/cli/signals.test.ts',
  'tests/cli/trace.test.ts',
  'tests/cli/verify-ports.test.ts',
  'tests/cli/verify.test.ts',
  'tests/debug/time-travel.test.ts',
  'tests/library/examples.test.ts',
  'tests/lift/idioms.test.ts',
  'tests/lift/random-programs.test.ts',
  'tests/tanktics/export.test.ts',
  'tests/tanktics/import/import.test.ts',
  'tests/web/inspect-sources.test.ts',
];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'unit',
          isolate: false,
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/conformance/**', 'tests/browser/**', ...SLOW],
          testTimeout,
        },
      },
      {
        test: {
          name: 'conformance',
          include: ['tests/conformance/**/*.test.ts', ...SWEEPS, ...SLOW],
          env: { LONG_SWEEPS: '1' },
          testTimeout,
        },
      },
      { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], testTimeout, hookTimeout: testTimeout } },
    ],
  },
});
