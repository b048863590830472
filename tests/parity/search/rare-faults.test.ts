import { expect, it } from 'vitest';
import { checkRecording } from '../../../src/library/parity.js';
import { recordCalls } from '../../support/recording.js';
import { casesOf } from '../../support/sweeps.js';
import { BUFFER, RARE_FAULTS } from './rare-faults.js';

const memory = { [BUFFER]: [...'SOME PLAIN TEXT'].map((letter) => letter.charCodeAt(0)) };
const SUBJECTS = Object.entries(RARE_FAULTS).map(([name, [source, recorded, port]]) => {
  const { calls } = recordCalls({ kind: 'usr', source, calls: recorded.map((args) => ({ args, memory })) });
  const statusOf = (bug, plan) =>
    checkRecording(calls, { usr: (call) => port(call, bug) }, { ...plan, source: `${port}` })[0].status;
  return { name, statusOf };
});
const SEEDS = casesOf([1981], [1981, 1, 2, 3, 4]);
const namesWhere = (test) => SUBJECTS.filter(test).map(({ name }) => name);

it('has twenty wrong ports that the recorded calls do not catch', () => {
  expect(namesWhere(({ statusOf }) => statusOf(true, {}) === 'agreed')).toHaveLength(20);
});

it.each(SEEDS)('finds at least nineteen of them within 5,000 cases, with seed %i', (seed) => {
  const missed = namesWhere(({ statusOf }) => statusOf(true, { cases: 5000, seed }) !== 'failed');
  expect(missed.length, `${missed}`).toBeLessThanOrEqual(1);
});

it.each(SEEDS)('fails none of the right ones, with seed %i', (seed) => {
  expect(namesWhere(({ statusOf }) => statusOf(false, { cases: 5000, seed }) !== 'sampled')).toEqual([]);
});
