import { expect, it } from 'vitest';
import { CaseDice } from '../../src/parity/cases/case-dice.js';
import { expectStrictTypeScript, liftAndExpectParity } from '../support/lifting.js';
import { recordCalls } from '../support/recording.js';
import { ORIGIN, randomCall, randomProgram } from './random-programs.js';

async function liftPrograms(count, isTangled, first = 1) {
  const ports = [];
  for (let seed = first; seed < first + count; seed++) {
    const dice = new CaseDice(seed);
    const below = (bound) => dice.roll(bound);
    const { bytes, source } = randomProgram(below, isTangled);
    const { calls } = recordCalls({ bytes, origin: ORIGIN, calls: [0, 1, 2].map(() => randomCall(below)) });
    ports.push(await liftAndExpectParity(calls, { cases: 150, source: `seed ${seed}\n${source}` }));
  }
  expectStrictTypeScript(ports.map(({ text }) => text));
  return ports.flatMap(({ routines }) => routines);
}

it('lifts random structured programs with no mismatch, and no unstructured flow', async () => {
  const routines = await liftPrograms(150, false);
  expect(
    routines.flatMap(({ unstructured, throws }) => [...unstructured, ...throws.filter((why) => !/jump/.test(why))]),
  ).toEqual([]);
});

it('lifts programs that jump into their loops with no mismatch, and reports the worst', async () => {
  const routines = await liftPrograms(60, true);
  expect(routines.flatMap(({ unstructured }) => unstructured).length).toBeGreaterThan(0);
});

it('sets aside a case whose changed jump table leads to just after a JSR', async () => {
  expect(await liftPrograms(1, false, 489)).not.toEqual([]);
});
